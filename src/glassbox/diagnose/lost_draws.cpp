#include "glassbox/diagnose/lost_draws.h"

#include "glassbox/capture/sentences.h"
#include "glassbox/inspect/gl_names.h"
#include "glassbox/inspect/matrix_chain.h"
#include "glassbox/inspect/pixel_history.h"
#include "glassbox/inspect/source_text.h"

namespace glassbox::diagnose {
namespace {

using capture::Site;
using capture::Slip;
using inspect::Cause;
using inspect::glName;

std::string inWords(Region region) {
  return concatenated({sizeInWords(region.size), " pixels from (", inspect::brief(region.corner.x),
                       ", ", inspect::brief(region.corner.y), ")"});
}

class StateCheck {
 public:
  StateCheck(const inspect::Frame& frame, const capture::Capture& capture,
             const inspect::Invisible& lost, int number)
      : frame_(frame),
        capture_(capture),
        lost_(lost),
        number_(number),
        pass_(frame.passOf(number)),
        state_(frame.list.draws[number].state),
        sites_(capture.draws[number].state) {}

  std::optional<Finding> rectangles() const {
    const Region whole = frame_.list.canvas.region();
    const Region seen = pass_.viewport.overlap(whole);
    // Its primitives are inside the view volume, but cover no pixel.
    const bool isCutOut = lost_.cause == Cause::TooSmall && lost_.pixels == 0;
    const glm::vec2 extent = glm::vec2(lost_.ndcHigh - lost_.ndcLow) / 2.0F;
    const bool isLarge = extent.x * whole.size.x > 4 && extent.y * whole.size.y > 4;
    const bool isMostlyOff = 2 * seen.area() < pass_.viewport.area() || seen.area() <= 4;
    if (seen.area() == 0 || (isCutOut && isLarge && isMostlyOff)) {
      return found(Slip::EmptyViewport, sites_.viewport,
                   {"The viewport", at(sites_.viewport), " is ", inWords(pass_.viewport),
                    ", which leaves nothing to see of ", theDraw(), " in ", sizeInWords(whole.size),
                    ". Use `gl.viewport(0, 0, canvas.width, canvas.height)`, "
                    "and check that neither is `undefined`."});
    }
    if (!pass_.scissor || pass_.scissor->overlap(seen) == seen) return std::nullopt;
    if (pass_.scissor->overlap(seen).area() > 0 && !(isCutOut && isLarge)) return std::nullopt;
    return found(Slip::EmptyViewport, sites_.scissor,
                 {"The scissor box", at(sites_.scissor), " is ", inWords(*pass_.scissor),
                  ", which cuts off all of ", theDraw(),
                  ". Make it larger, or call `gl.disable(gl.SCISSOR_TEST)`."});
  }

  std::optional<Finding> tests() const {
    if (lost_.cause != Cause::Hidden || lost_.fate == pipeline::Fate::Written) return std::nullopt;
    if (lost_.fate == pipeline::Fate::FailedStencil) {
      return found(Slip::Masked, sites_.stencil,
                   {"The stencil test, set up", at(sites_.stencil), " as `gl.",
                    glName(state_.stencil->front.passes), "` against ",
                    grouped(state_.stencil->reference), ", fails for every pixel of ", theDraw(),
                    ". Write the stencil buffer first, or call `gl.disable(gl.STENCIL_TEST)`."});
    }
    if (lost_.fate != pipeline::Fate::FailedDepth || lost_.hiddenBy) return std::nullopt;
    float cleared = 1;
    Site chosenAt = 0;
    for (int i = 0; i <= frame_.passNumberOf(number_); ++i) {
      const Pass& pass = frame_.list.passes[i];
      if (!pass.target.isCanvas() || !pass.clear.depth) continue;
      cleared = *pass.clear.depth;
      chosenAt = capture_.passes[i].depthChosenAt;
    }
    const Comparison test = state_.depth->passes;
    const bool isUsualTest = test == Comparison::Less || test == Comparison::LessOrEqual;
    const Site site = !isUsualTest ? sites_.depth : cleared < 1 ? chosenAt : 0;
    return found(
        Slip::DepthTest, site,
        {"Every pixel of ", theDraw(),
         " fails the depth test, though nothing is in front: "
         "its depth is ",
         inspect::brief(lost_.depth), ", the buffer is cleared to ", inspect::brief(cleared),
         ", and the test is `gl.", glName(test), "`. ",
         !isUsualTest  ? "Use `gl.depthFunc(gl.LESS)`"
         : cleared < 1 ? "Use `gl.clearDepth(1)`"
                       : "Use `gl.depthFunc(gl.LEQUAL)`, or bring it in from the far plane",
         at(site), "."});
  }

  std::optional<Finding> merging() const {
    if (lost_.pixels == 0 || lost_.cause < Cause::Hidden) return std::nullopt;
    if (!glm::any(glm::bvec3(state_.colorMask))) {
      return found(
          Slip::Masked, sites_.colorMask,
          {"`gl.colorMask`", at(sites_.colorMask), " keeps ", theDraw(),
           " from writing any colour. Call `gl.colorMask(true, true, true, true)` first."});
    }
    if (lost_.cause != Cause::SameAsBackground) return std::nullopt;
    const DrawingBuffer& canvas = frame_.list.canvas;
    const Color background = canvas.onPage(inspect::colorFrom(frame_, lost_.pixel, {}));
    if (inspect::looksSame(canvas.onPage(lost_.color), background)) return std::nullopt;
    if (!glm::all(state_.colorMask)) {
      return found(
          Slip::Masked, sites_.colorMask,
          {"`gl.colorMask`", at(sites_.colorMask), " keeps ", theDraw(),
           " from writing the channels that would show. Call `gl.colorMask(true, true, true, "
           "true)` first."});
    }
    if (!state_.blend || !(lost_.color.a > 0.01F)) return std::nullopt;
    return found(
        Slip::Masked, sites_.blend,
        {"Blending with `", glName(state_.blend->color), "`", at(sites_.blend),
         " leaves the pixels of ", theDraw(),
         " as they were. The usual is `gl.blendFunc(gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA)`."});
  }

 private:
  std::string at(Site site) const { return capture::at(*capture_.names, site); }
  std::string theDraw() const { return "the draw" + at(capture_.draws[number_].site); }
  Finding found(Slip cause, Site site, std::initializer_list<std::string_view> message) const {
    return {cause,   concatenated(message),
            false,   site != 0 ? site : capture_.draws[number_].site,
            number_, 1};
  }

  const inspect::Frame& frame_;
  const capture::Capture& capture_;
  const inspect::Invisible& lost_;
  int number_;
  const Pass& pass_;
  const RenderState& state_;
  const webgl::StateSites& sites_;
};

}  // namespace

Finding findingFor(inspect::Frame& frame, const capture::Capture& capture,
                   const inspect::Invisible& lost) {
  const int number = lost.draw;
  const StateCheck check(frame, capture, lost, number);
  for (const auto look : {&StateCheck::rectangles, &StateCheck::tests, &StateCheck::merging}) {
    if (const std::optional<Finding> found = (check.*look)()) return *found;
  }
  const Culling& culling = frame.list.draws[number].state.culling;
  const bool isCullingOdd = culling.cull != Cull::Back || culling.frontFace == FrontFace::Clockwise;
  const capture::DrawSource& source = capture.draws[number];
  Finding finding{.cause = lost,
                  .site = lost.cause == Cause::Culled && isCullingOdd && source.state.culling != 0
                              ? source.state.culling
                              : source.site,
                  .draw = number,
                  .draws = 1};
  if (!lost.vertices.empty()) {
    const auto chain = inspect::matrixChainOf(frame, {number, 0, lost.vertices[0].index});
    finding.projectsTooEarly = chain && chain->projectsTooEarly();
  }
  return finding;
}

}  // namespace glassbox::diagnose
