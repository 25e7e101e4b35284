// What only the frame as a whole shows: that it draws nothing, or nothing that stays on the canvas.
#include <algorithm>
#include <set>

#include "glassbox/capture/checks.h"
#include "glassbox/webgl/calls.h"

namespace glassbox::capture {
namespace {

class FrameCheck {
 public:
  FrameCheck(const webgl::Context& context, const CapturedFrame& frame, Suspects& suspects)
      : context_(context), list_(frame.list), capture_(frame.capture), suspects_(suspects) {}

  void checkEmpty() {
    const PageFacts& page = capture_.page;
    if (!context_.buildFailures.empty())
      return add(suspectFor(context_, *context_.buildFailures[0]));
    if (page.exception.starts_with("Script error")) {
      return add({Slip::NoDraw, "", page.exceptionAt,
                  concatenated(
                      {"Nothing is drawn, because the page's script stopped with an exception",
                       page.exceptionAt != 0 ? ", after its WebGL call" : "", at(page.exceptionAt),
                       ". The browser's console has its message and its line. Mend that first."})});
    }
    // A page may mean only to clear, and a promise that fails elsewhere does not stop it.
    const bool isAside = page.exception.starts_with("(in promise)") && !context_.hasLinked &&
                         !capture_.passes.empty();
    if (!page.exception.empty() && !isAside) {
      return add({Slip::NoDraw, "", page.exceptionAt,
                  concatenated({"Nothing is drawn, because the page's script stopped",
                                at(page.exceptionAt), " with ", code(page.exception),
                                ". Mend that first."})});
    }
    // A page with no vertices yet may be waiting for a click, or for its model.
    const bool awaitsClick = page.listensOnCanvas && !page.isAnimated;
    const bool isReady =
        context_.hasLinked && context_.firstVertexData >= 0 && !page.awaitsTimer && !awaitsClick;
    if (page.isLoading) {
      add({Slip::NoDraw, "", 0, "Nothing is drawn yet. The page is still loading a picture.",
           Proof::Never});
    } else if (!page.failedPicture.empty()) {
      add({Slip::NoDraw, "", page.failedPictureAt,
           concatenated({"Nothing is drawn, and ", code(page.failedPicture),
                         " did not load. If the page waits for it, check its name",
                         at(page.failedPictureAt), "."}),
           context_.hasDrawn ? Proof::Never : Proof::None});
    } else if (isReady && !context_.hasDrawn) {
      add({Slip::NoDraw, "", context_.firstVertexData,
           concatenated({"The page links a program and fills a buffer",
                         at(context_.firstVertexData),
                         ", but never draws. Call `gl.drawArrays` or `gl.drawElements`, and check "
                         "that the function which does so is itself called."}),
           ifShown()});
    } else if (context_.hasDrawn && !capture_.passes.empty()) {
      const PassSource& wipe = capture_.passes.back();
      add({Slip::ClearedAfter, "", wipe.clearedAt,
           concatenated(
               {wiperOf(wipe), " wipes what the page drew earlier, and no draw follows it."}),
           page.hasHadInput || context_.framesWithDraws > 2 ? Proof::Never : ifShown()});
    } else {
      add({Slip::NoDraw, "", 0, "The page has not called `gl.drawArrays` or `gl.drawElements` yet.",
           Proof::Never});
    }
  }

  void checkOffScreen() {
    for (const Pass& pass : list_.passes) {
      if (pass.target.isCanvas() && pass.draws.count > 0) return;
    }
    const DrawSource& last = capture_.draws.back();
    Suspect suspect{
        Slip::OffScreen, "", last.site,
        concatenated({"Every draw goes into a framebuffer, and none onto the canvas. One "
                      "is still bound from `gl.bindFramebuffer`",
                      at(last.state.framebuffer),
                      ". Call `gl.bindFramebuffer(gl.FRAMEBUFFER, null)` before the draw",
                      at(last.site), "."}),
        capture_.onlyComputes || capture_.page.isLoading ? Proof::Never : ifShown()};
    if (suspects_.errors == 0) add(std::move(suspect));
  }

  void checkWiped() {
    const int wipe = lastWipe();
    std::set<std::pair<Site, const void*>> kept;
    std::vector<int> lost;
    for (int pass = std::ssize(list_.passes) - 1; pass >= 0; --pass) {
      // What the page has read, as for picking, has served its purpose.
      if (pass < wipe && (capture_.passes[pass].isRead || list_.passes[pass].copy)) break;
      const auto [first, count] = list_.passes[pass].draws;
      for (int draw = first; draw < first + count && list_.passes[pass].target.isCanvas(); ++draw) {
        const std::span<const Attribute> inputs = list_.draws[draw].attributes.of(list_.attributes);
        const std::pair key(capture_.draws[draw].site,
                            inputs.empty() ? nullptr : inputs[0].buffer.bytes.get());
        if (pass >= wipe) kept.insert(key);
        if (pass < wipe && !kept.contains(key)) lost.push_back(draw);
      }
    }
    if (lost.empty()) return;
    const PassSource& source = capture_.passes[wipe];
    const bool isResize = source.clearCall == "resize";
    // To draw a whole frame twice over is only wasteful.
    const bool isRedrawn = std::any_of(kept.begin(), kept.end(), [&](const auto& each) {
      return each.first == capture_.draws[lost[0]].site;
    });
    const Suspect suspect{
        Slip::ClearedAfter, "", source.clearedAt,
        concatenated({wiperOf(source), " wipes the draw", at(capture_.draws[lost[0]].site),
                      lost.size() > 1 ? ", and " + grouped(std::ssize(lost) - 1) + " more" : "",
                      isResize ? ". Set the size before drawing."
                               : ". Clear once, at the start of the frame, before any draw."}),
        isRedrawn ? Proof::Never : ifShown()};
    for (const int draw : lost) suspects_.add(draw, suspect);
  }

  // The browser clears the canvas's depth for each frame, unless it is asked to keep the picture.
  void checkStaleDepth() {
    std::set<int> cleared;
    std::map<int, Site> repainted;
    for (std::size_t number = 0; number < list_.passes.size(); ++number) {
      const Pass& pass = list_.passes[number];
      const Target& target = pass.target;
      const int id = target.depth ? target.depth->texture.id : 0;
      if (target.isCanvas() ? !context_.preservesDrawingBuffer || !list_.canvas.hasDepth : id == 0)
        continue;
      if (pass.clear.depth) cleared.insert(id);
      if (pass.clear.color) repainted[id] = capture_.passes[number].clearedAt;
      const bool isStale =
          context_.hasDrawnBefore && repainted.contains(id) && !cleared.contains(id);
      for (int draw = pass.draws.first; draw < pass.draws.first + pass.draws.count && isStale;
           ++draw) {
        const std::optional<DepthTest>& test = list_.draws[draw].state.depth;
        if (!test || !test->write || test->passes == Comparison::Always) continue;
        const Site site = repainted[id];
        suspects_.add(
            draw,
            {Slip::DepthTest, "stale", site,
             concatenated({"The colour is cleared", at(site),
                           " but the depth never is, so what earlier frames drew can hide what is "
                           "drawn now. Clear with `gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT`."}),
             // Flat shapes at one depth pass LEQUAL for ever.
             test->passes == Comparison::LessOrEqual ? Proof::Never : Proof::None});
      }
    }
  }

  void checkViewport() {
    const auto [corner, size] = context_.state.viewport;
    if (context_.state.sites.viewportsSet > 0 || size == list_.canvas.size) return;
    add({Slip::EmptyViewport, "", capture_.draws[0].site,
         concatenated({"The canvas is now ", sizeInWords(list_.canvas.size),
                       ", but the viewport is still the ", sizeInWords(size),
                       " that it began with. Call `gl.viewport(0, 0, canvas.width, canvas.height)` "
                       "before the draw",
                       at(capture_.draws[0].site), "."}),
         ifShown()});
  }

  // The viewport belongs to the context, and not to a framebuffer.
  void checkLeftViewport() {
    for (std::size_t i = 1; i < list_.passes.size(); ++i) {
      const Pass& pass = list_.passes[i];
      const Pass& before = list_.passes[i - 1];
      if (!pass.target.isCanvas() || before.target.isCanvas() || pass.draws.count == 0 ||
          before.draws.count == 0 || pass.viewport != Region{{0, 0}, before.target.size()} ||
          pass.viewport == list_.canvas.region())
        continue;
      const DrawSource& draw = capture_.draws[pass.draws.first];
      if (draw.state.viewportsSet != capture_.draws[before.draws.first].state.viewportsSet)
        continue;
      add({Slip::EmptyViewport, "", draw.site,
           concatenated({"The viewport is still the render target's ",
                         sizeInWords(pass.viewport.size), ", set", at(draw.state.viewport),
                         ". Call `gl.viewport(0, 0, canvas.width, canvas.height)` before the draw",
                         at(draw.site), "."}),
           ifShown()});
    }
  }

  // GLSL leaves the size undefined. Some GPUs take it for 1, and others draw nothing.
  void checkPointSize() {
    for (int number = 0; number < std::ssize(list_.draws); ++number) {
      const Draw& draw = list_.draws[number];
      if (draw.range.mode != Mode::Points || draw.isRefused || !draw.program ||
          draw.range.count == 0 ||
          draw.program->source.vertex.find("gl_PointSize") != std::string::npos)
        continue;
      const Site site = capture_.draws[number].site;
      suspects_.add(
          number,
          {Slip::TooSmall, "", site,
           concatenated({"The draw", at(site),
                         " makes points, but its vertex shader never sets `gl_PointSize`, so they "
                         "may have no size. Add a line such as `gl_PointSize = 10.0;`."}),
           capture_.page.isFlat == true ? ifShown() : Proof::Never});
    }
  }

  void checkRefusals() {
    for (const webgl::Refusal& each : context_.refusals) {
      const bool lasts =
          isAmong(each.call,
                  "cullFace frontFace depthFunc depthRange blendFunc "
                  "blendFuncSeparate blendEquation stencilFunc stencilOp") ||
          (each.call == "enable" && each.reason == webgl::isUndefined && lacksAnEnable());
      const bool recurs =
          each.frame == context_.frame && isAmong(each.call, "clear viewport scissor");
      add({Slip::GlError, concatenated({each.call, context_.names[each.site]}), each.site,
           wordsFor(context_.names, each), lasts || recurs ? Proof::None : Proof::Never});
    }
    for (const auto& failure : context_.buildFailures) {
      Suspect suspect = suspectFor(context_, *failure);
      suspect.proof = Proof::Never;
      add(std::move(suspect));
    }
  }

 private:
  std::string at(Site site) const { return capture::at(context_.names, site); }
  void add(Suspect suspect) { suspects_.add(Suspects::noDraw, std::move(suspect)); }
  Proof ifShown() const { return capture_.page.isShown ? Proof::None : Proof::Never; }

  // It clears depth and never tests it, or sets a blend function and never blends.
  bool lacksAnEnable() const {
    const auto anyDraw = [this](auto has) {
      return std::any_of(list_.draws.begin(), list_.draws.end(), has);
    };
    const bool clearsDepth =
        std::any_of(capture_.passes.begin(), capture_.passes.end(), [this](const PassSource& each) {
          return each.clearCall == "clear" &&
                 list_.passes[&each - capture_.passes.data()].clear.depth;
        });
    return (clearsDepth &&
            !anyDraw([](const Draw& each) { return each.state.depth.has_value(); })) ||
           (context_.state.blend.color != BlendFunction() &&
            !anyDraw([](const Draw& each) { return each.state.blend.has_value(); }));
  }

  std::string wiperOf(const PassSource& pass) const {
    return (pass.clearCall == "resize" ? "Setting the canvas's size" : "`gl.clear`") +
           at(pass.clearedAt);
  }

  // The last pass that clears every pixel of the canvas, or 0.
  int lastWipe() const {
    for (int number = std::ssize(list_.passes) - 1; number > 0; --number) {
      const Pass& pass = list_.passes[number];
      const Region whole = list_.canvas.region();
      if (pass.target.isCanvas() && pass.clear.color &&
          glm::all(glm::bvec3(pass.clear.colorMask)) &&
          pass.scissor.value_or(whole).overlap(whole).area() == whole.area())
        return number;
    }
    return 0;
  }

  const webgl::Context& context_;
  const DrawList& list_;
  const Capture& capture_;
  Suspects& suspects_;
};

}  // namespace

void checkFrame(const webgl::Context& context, const CapturedFrame& frame, Suspects& suspects) {
  FrameCheck check(context, frame, suspects);
  if (frame.list.draws.empty()) {
    check.checkEmpty();
  } else if (!frame.capture.isCutOff) {
    check.checkOffScreen();
    check.checkWiped();
    check.checkStaleDepth();
    check.checkViewport();
    check.checkLeftViewport();
    check.checkPointSize();
  }
  check.checkRefusals();
  explainEmptyTextures(context, frame.capture.page, suspects);
}

}  // namespace glassbox::capture
