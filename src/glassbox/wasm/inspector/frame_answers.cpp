// Questions about the whole frame.
#include <algorithm>

#include <set>
#include "glassbox/base/json_numbers.h"
#include "glassbox/inspect/frame_stages.h"
#include "glassbox/inspect/gl_names.h"
#include "glassbox/inspect/invisible.h"
#include "glassbox/wasm/inspector/answers.h"
#include "glassbox/wasm/inspector/enum_names.h"

namespace glassbox::inspect {
namespace {

// They count from 1.
std::optional<FrameStage> stageAt(const DrawList& list, int number) {
  const std::vector<FrameStage> stages = stagesOf(list);
  return number >= 1 && number <= std::ssize(stages) ? std::optional(stages[number - 1])
                                                     : std::nullopt;
}

std::string siteOf(const Session& session, FrameStage stage) {
  const capture::Capture* capture = session.capture.get();
  const DrawList& list = session.frame.list;
  if (capture == nullptr) return "";
  return (*capture->names)[stage.draw != nullptr
                               ? capture->draws[stage.draw - list.draws.data()].site
                               : capture->passes[stage.pass - list.passes.data()].clearedAt];
}

}  // namespace

Json describeInvisible(const Frame& frame, const Invisible& found) {
  const Draw& draw = frame.list.draws[found.draw];
  const glm::ivec2 viewport = frame.passOf(found.draw).viewport.size;
  JsonObject object;
  object.add("object", draw.label)
      .add("cause", nameOf(found.cause))
      .add("blame", found.blame.message);
  if (found.pixels > 0) {
    return object.add("pixels", found.pixels)
        .add("pixel", wholes({&found.pixel.x, 2}))
        .add("color", numbers(found.color))
        .add("blends", found.isBlended)
        .add("failedTest",
             found.fate == pipeline::Fate::FailedDepth ? glName(draw.state.depth->passes) : "")
        .add("hiddenBy", found.hiddenBy ? frame.list.draws[*found.hiddenBy].label : "");
  }
  return object.add("primitives", found.primitives)
      .add("camera", frame.passOf(found.draw).label)
      .add("corners", cornersPerPrimitive(draw.range.mode))
      .add("count", draw.range.count)
      .add("cullsFront", draw.state.culling.cull == Cull::Front)
      .add("viewport", wholes({&viewport.x, 2}))
      .add("instance", found.vertices.empty() ? 0 : found.vertices[0].instance)
      .add("affected", found.affected)
      .add("clipLow", numbers(found.clipLow))
      .add("clipHigh", numbers(found.clipHigh))
      .add("ndcLow", numbers(found.ndcLow))
      .add("ndcHigh", numbers(found.ndcHigh))
      .add("vertices", listOf(found.vertices, [](const Invisible::Vertex& each) {
             return Json(JsonObject()
                             .add("index", static_cast<double>(each.index))
                             .add("clip", numbers(each.clip)));
           }));
}

Json listObjects(const Request& request) {
  const Frame& frame = request.frame();
  Json::List names;
  std::set<std::string_view> listed;
  for (int object = 0; object < std::ssize(frame.objects()); ++object) {
    if (!frame.list.passes[frame.objects()[object].pass].isOverlay &&
        listed.insert(frame.nameOf(object)).second)
      names.push_back(frame.nameOf(object));
  }
  return names;
}

Json findInvisible(const Request& request) {
  return request.inSlices([&request] {
    std::vector<std::string> names;
    for (const Json& each : request["names"].items()) names.push_back(each.text());
    Frame& frame = request.frame();
    const auto search = std::make_shared<InvisibleSearch>(
        frame, names, request["limit"].isNumber() ? request.whole("limit") : INT32_MAX);
    return [search, &frame](std::int64_t& work) -> Json {
      if (!search->advance(work)) return {};
      return JsonObject()
          .add("found",
               listOf(search->found,
                      [&frame](const Invisible& each) { return describeInvisible(frame, each); }))
          .add("more", search->more)
          .add("unknown", search->unknown);
    };
  });
}

Json listStages(const Request& request) {
  const std::vector<FrameStage> stages = stagesOf(request.frame().list);
  const int count = static_cast<int>(stages.size());
  const int first = std::clamp(request.whole("from") - 1, 0, count);
  return JsonObject()
      .add("count", count)
      .add("titles", listOf(std::span(stages).subspan(
                                first, std::clamp(request.whole("count"), 0, count - first)),
                            [](const FrameStage& each) { return Json(each.title()); }));
}

Json describeStage(const Request& request) {
  const DrawList& list = request.frame().list;
  const std::optional<FrameStage> stage = stageAt(list, request.whole("number"));
  if (!stage) return {};
  Json::List uniforms;
  if (stage->draw != nullptr) {
    list.forEachUniform(
        *stage->draw, [&uniforms](const ProgramInput& uniform, std::span<const double> value) {
          if (uniform.isDropped) return;
          uniforms.push_back(JsonObject()
                                 .add("name", uniform.shownName())
                                 .add("value", numbers(value))
                                 .add("columns", uniform.count == 1 ? uniform.type.columns() : 1));
        });
  }
  return JsonObject()
      .add("calls", texts(callsOf(list, *stage)))
      .add("state", listOf(stateOf(*stage),
                           [](const auto& each) {
                             return Json(Json::List{each.first, each.second});
                           }))
      .add("uniforms", std::move(uniforms))
      .add("site", siteOf(*request.session, *stage))
      .add("vertices", stage->draw != nullptr ? stage->draw->range.count : Json());
}

Json drawPicture(const Request& request) {
  struct Drawing {
    Drawing(DrawList drawn, pipeline::Caches& caches)
        : list(std::move(drawn)),
          pipeline(list, caches, pipeline::PixelSet(list.canvas.region())) {}

    DrawList list;
    pipeline::Pipeline pipeline;
  };
  return request.inSlices([&request] {
    const DrawList& list = request.frame().list;
    const std::optional<FrameStage> stage = stageAt(list, request.whole("stage"));
    const auto drawing = std::make_shared<Drawing>(
        stage ? upTo(list, *stage, request.whole("vertices")) : list, request.frame().caches);
    return [drawing, &bytes = request.session->bytes](std::int64_t& work) {
      if (!drawing->pipeline.advance(work)) return Json();
      bytes = Frame::imageOf(drawing->pipeline.canvas);
      return bytesAt(bytes.data(), bytes.size());
    };
  });
}

}  // namespace glassbox::inspect
