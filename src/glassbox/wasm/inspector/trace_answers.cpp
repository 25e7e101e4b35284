// Questions about one run of a shader.
#include <algorithm>

#include "glassbox/base/json_numbers.h"
#include "glassbox/inspect/blame.h"
#include "glassbox/inspect/moment_view.h"
#include "glassbox/inspect/painting.h"
#include "glassbox/inspect/render_targets.h"
#include "glassbox/inspect/source_text.h"
#include "glassbox/inspect/stepping.h"
#include "glassbox/inspect/texture_view.h"
#include "glassbox/wasm/inspector/answers.h"
#include "glassbox/wasm/inspector/enum_names.h"

namespace glassbox::inspect {
namespace {

Json describeShown(const Shown& shown) {
  return JsonObject()
      .add("name", shown.name)
      .add("type", builtinNameOf(shown.type))
      .add("value",
           listOf(shown.numbers,
                  [](std::optional<double> each) { return each ? anyNumber(*each) : Json(); }))
      .add("isColor", shown.looksLikeColor());
}

// If a lookup reads a render target: the pass that drew it, and the texel that counts most.
Json describeSource(const Frame& frame, const Trace& trace, const Trace::Read& read) {
  pipeline::SampleReport report;
  trace.textures.read(read.lookup, &report);
  if (report.texels.empty()) return {};
  const auto texel =
      std::max_element(report.texels.begin(), report.texels.end(),
                       [](const auto& a, const auto& b) { return a.weight < b.weight; });
  const glm::ivec2 pixel = glm::ivec2(texel->place) << texel->level;
  for (const TextureUnit& unit : frame.list.draws[trace.draw].textures.of(frame.list.textures)) {
    if (unit.number != read.lookup.unit) continue;
    if (const std::optional<int> pass = passThatDrew(frame.list, frame.passNumberOf(trace.draw),
                                                     unit.texture, report.face + texel->place.z)) {
      return JsonObject()
          .add("code", textOf(*trace.code, read.node))
          .add("pass", *pass)
          .add("pixel", wholes({&pixel.x, 2}));
    }
  }
  return {};
}

// One for each unit.
Json describeSources(const Frame& frame, const Trace& trace) {
  Json::List sources;
  std::set<int> units;
  for (const Trace::Read& read : trace.reads) {
    const Json source =
        units.insert(read.lookup.unit).second ? describeSource(frame, trace, read) : Json();
    if (!source.isNull()) sources.push_back(source);
  }
  return sources;
}

Json describeRead(const Frame& frame, const Trace& trace, const Trace::Read& read) {
  pipeline::SampleReport report;
  trace.textures.read(read.lookup, &report);
  const glm::ivec3 size = report.texture != nullptr ? report.texture->size() : glm::ivec3(0);
  const bool isCube = read.lookup.sampler.shape == glsl::SamplerType::Shape::Cube;
  return JsonObject()
      .add("code", textOf(*trace.code, read.node))
      .add("size", wholes({&size.x, 2}))
      .add("face", isCube ? report.face : Json())
      .add("place", numbers(&report.place.x, 2))
      .add("detail", anyNumber(report.detail))
      .add("source", describeSource(frame, trace, read))
      .add("texels", listOf(report.texels, [](const pipeline::SampleReport::Texel& each) {
             return Json(JsonObject()
                             .add("level", each.level)
                             .add("place", wholes({&each.place.x, 2}))
                             .add("color", numbers(each.value))
                             .add("weight", anyNumber(each.weight)));
           }));
}

// Without textureSize(), which reads no texel.
std::vector<Trace::Read> readsAt(const Trace& trace, const MomentView& view) {
  constexpr std::size_t most = 8;
  std::vector<Trace::Read> reads;
  for (const Trace::Read& each : view.statement().reads.of(trace.reads)) {
    if (each.lookup.mode != glsl::TextureLookup::Mode::Size && reads.size() < most)
      reads.push_back(each);
  }
  return reads;
}

Json startTrace(Session& session, const Invocation& run, const Fragment* fragment) {
  session.job = nullptr;
  session.trace = run.machine != nullptr ? record(run) : Trace();
  const Trace& trace = session.trace;
  if (trace.code == nullptr) return {};
  const Blame blame =
      fragment != nullptr ? blameColor(session.frame, *fragment, trace) : blamePosition(trace);
  return JsonObject()
      .add("object", session.frame.list.draws[run.draw].label)
      .add("camera", session.frame.passOf(run.draw).label)
      .add("isVertex", trace.code->shader.isVertex())
      .add("source", trace.code->source)
      .add("moments", static_cast<int>(trace.moments.size()))
      .add("stopped", trace.stopped)
      .add("targetsRead", describeSources(session.frame, trace))
      .add("hazards", listOf(trace.hazards,
                             [](const Hazard& each) {
                               return Json(JsonObject()
                                               .add("line", each.line)
                                               .add("kind", nameOf(each.kind))
                                               .add("message", each.message)
                                               .add("moment", each.moment));
                             }))
      .add("blame", JsonObject()
                        .add("message", blame.message)
                        .add("line", blame.line)
                        .add("moment", blame.moment)
                        .add("corner", blame.isInVertexShader ? blame.corner : Json()));
}

// Nothing if the trace has no such moment.
std::optional<int> momentAsked(const Request& request) {
  const int at = request.whole("at");
  return at >= 0 && at < std::ssize(request.session->trace.moments) ? std::optional(at)
                                                                    : std::nullopt;
}

}  // namespace

Json traceFragment(const Request& request) {
  Session& session = *request.session;
  if (!session.history) return {};
  const std::span<const Fragment> fragments = session.history->at(session.pixel);
  const int index = request.whole("fragment");
  if (index < 0 || index >= std::ssize(fragments)) return {};
  const Fragment& fragment = fragments[index];
  if (!request["corner"].isNumber())
    return startTrace(session, Invocation(session.frame, fragment), &fragment);
  const std::uint32_t vertex = fragment.vertices.at(std::clamp(request.whole("corner"), 0, 2));
  return startTrace(
      session, Invocation(session.frame, VertexPlace{fragment.draw, fragment.instance, vertex}),
      nullptr);
}

Json traceVertex(const Request& request) {
  Frame& frame = request.frame();
  const int object = frame.objectNamed(request.text("object"), request.text("camera"));
  if (object == noObject) return {};
  return startTrace(
      *request.session,
      Invocation(frame, frame.vertexOf(object, request.whole("index"), request.whole("instance"))),
      nullptr);
}

Json listSteps(const Request& request) {
  const Trace& trace = request.session->trace;
  Json::List steps;
  for (const Trace::Moment& moment : trace.moments) {
    if (trace.isCall(moment)) continue;
    JsonObject writes;
    for (const Trace::Write& write : moment.writes.of(trace.writes)) {
      const glsl::Variable& variable = trace.code->variables[write.variable];
      const auto first = trace.unknown.begin() + write.first;
      if (std::count(first, first + variable.type.size(), true) > 0) continue;
      Json::List whole;
      for (const Shown& part : shownParts(trace, write, glsl::Split::Structs)) {
        for (const std::optional<double> each : part.numbers)
          whole.push_back(anyNumber(each.value_or(0)));
      }
      writes.add(variable.name, std::move(whole));
    }
    steps.push_back(JsonObject().add("line", moment.line).add("writes", writes));
  }
  return steps;
}

Json describeMoment(const Request& request) {
  const std::optional<int> at = momentAsked(request);
  if (!at) return {};
  const Trace& trace = request.session->trace;
  const Trace::Moment& moment = trace.moments[*at];
  const MomentView view(trace, *at);
  const Times times = timesOf(trace, *at);
  return JsonObject()
      .add("line", moment.line)
      .add("turn", moment.turn)
      .add("endsLoop", trace.endsLoop(moment))
      .add("calling",
           trace.isCall(moment) ? trace.code->functions[trace.noteOf(moment).subject].name : "")
      .add("stack", texts(view.callStack()))
      .add("time", times.soFar)
      .add("times", times.inAll)
      .add("lines", listOf(view.lines(),
                           [](const LineView& each) {
                             return Json(JsonObject()
                                             .add("line", each.line)
                                             .add("isAhead", each.isAhead)
                                             .add("turn", each.turn)
                                             .add("endsLoop", each.endsLoop)
                                             .add("values", listOf(each.values, describeShown)));
                           }))
      .add("variables", listOf(view.variables(),
                               [](const VariableView& each) {
                                 return Json(JsonObject()
                                                 .add("name", each.variable->name)
                                                 .add("storage", nameOf(each.variable->storage))
                                                 .add("parts", listOf(each.parts, describeShown)));
                               }))
      .add("expressions", listOf(view.expressions(), describeShown))
      .add("reads", listOf(readsAt(trace, view), [&](const Trace::Read& each) {
             return describeRead(request.frame(), trace, each);
           }));
}

Json move(const Request& request) {
  const std::optional<int> at = momentAsked(request);
  if (!at) return 0;
  constexpr std::array names{"over", "back", "into", "out", "run", "run-back"};
  const auto* const how = std::find(names.begin(), names.end() - 1, request.text("how"));
  std::vector<int> breakpoints;
  for (const Json& each : request["breakpoints"].items()) breakpoints.push_back(whole(each));
  return moved(request.session->trace, *at, static_cast<Move>(how - names.begin()), breakpoints);
}

Json seek(const Request& request) {
  const Trace& trace = request.session->trace;
  if (trace.moments.empty()) return 0;
  return std::max(request["variable"].isText()
                      ? lastWriteOf(trace, request.text("variable"))
                      : momentOnLine(trace, request.whole("line"), request.whole("time")),
                  0);
}

Json hover(const Request& request) {
  const std::optional<int> at = momentAsked(request);
  const auto found = at ? MomentView(request.session->trace, *at)
                              .hover({request.whole("line"), request.whole("column")})
                        : std::nullopt;
  if (!found) return {};
  const auto [begin, end] = found->span;
  return JsonObject()
      .add("from", Json::List{begin.line, begin.column})
      .add("to", Json::List{end.line, end.column})
      .add("shown", describeShown(found->value));
}

Json paint(const Request& request) {
  return request.inSlices([&request] {
    const Trace& trace = request.session->trace;
    const std::optional<int> at = momentAsked(request);
    std::shared_ptr<Painting> painting;
    for (const VariableView& variable :
         at ? MomentView(trace, *at).variables() : std::vector<VariableView>()) {
      for (const Shown& part : variable.parts) {
        if (part.name == request.text("variable"))
          painting =
              std::make_shared<Painting>(request.frame(), trace, *at, part, request.whole("time"));
      }
    }
    return [painting, &bytes = request.session->bytes](std::int64_t& work) -> Json {
      if (painting && !painting->advance(work)) return {};
      FalseColor picture = painting ? painting->picture() : FalseColor();
      bytes = std::move(picture.image);
      return JsonObject()
          .add("finished", !painting || painting->isFinished())
          .add("stopped", painting && painting->wasStopped())
          .add("image", bytesAt(bytes.data(), bytes.size()))
          .add("least", anyNumber(picture.least))
          .add("most", anyNumber(picture.most))
          .add("low", anyNumber(picture.low))
          .add("high", anyNumber(picture.high))
          .add("nan", picture.nan)
          .add("infinite", picture.infinite)
          .add("unreached", picture.unreached);
    };
  });
}

Json showTexture(const Request& request) {
  const std::optional<int> at = momentAsked(request);
  const Trace& trace = request.session->trace;
  const std::vector<Trace::Read> reads =
      at ? readsAt(trace, MomentView(trace, *at)) : std::vector<Trace::Read>();
  const int index = request.whole("read");
  if (index < 0 || index >= std::ssize(reads)) return {};
  Thumbnail thumbnail = thumbnailOf(trace.textures, reads[index].lookup);
  if (thumbnail.image.empty()) return {};
  return JsonObject()
      .add("width", thumbnail.width)
      .add("image", request.withBytes(std::move(thumbnail.image)));
}

}  // namespace glassbox::inspect
