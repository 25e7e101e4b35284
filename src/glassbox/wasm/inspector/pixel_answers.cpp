// Questions about one pixel or one vertex.
#include <algorithm>

#include "glassbox/base/json_numbers.h"
#include "glassbox/inspect/matrix_chain.h"
#include "glassbox/inspect/readings.h"
#include "glassbox/wasm/inspector/answers.h"
#include "glassbox/wasm/inspector/enum_names.h"

namespace glassbox::inspect {
namespace {

Json describeRegion(Region region) {
  return Json::List{region.corner.x, region.corner.y, region.size.x, region.size.y};
}

Json describeNamed(const NamedNumbers& each) {
  return JsonObject().add("name", each.name).add("value", numbers(each.numbers));
}

Json describeVertex(const VertexReading& vertex) {
  return JsonObject()
      .add("clip", numbers(vertex.clip))
      .add("attributes", listOf(vertex.attributes, describeNamed))
      .add("varyings", listOf(vertex.varyings, describeNamed));
}

Json describeFragment(const Frame& frame, const Fragment& fragment, Outcome outcome) {
  const Draw& draw = frame.list.draws[fragment.draw];
  const int count = cornersPerPrimitive(draw.range.mode);
  return JsonObject()
      .add("object", draw.label)
      .add("camera", frame.passOf(fragment.draw).label)
      .add("outcome", nameOf(outcome))
      .add("color", numbers(fragment.color))
      .add("blends", draw.state.blend.has_value())
      .add("instance", draw.instances > 1 ? Json(fragment.instance) : Json())
      .add("primitive", frame.numberInObject(fragment))
      .add("corners", listOf(std::span(fragment.vertices).first(count),
                             [](double each) { return Json(each); }))
      .add("weights", numbers(&fragment.weights.x, count))
      .add("depth", anyNumber(fragment.depth));
}

Json describePixel(Session& session) {
  Frame& frame = session.frame;
  const std::span<const Fragment> fragments = session.history->at(session.pixel);
  const std::vector<Outcome> outcomes = outcomesOf(frame, fragments);
  Json::List all;
  for (std::size_t i = 0; i < fragments.size(); ++i)
    all.push_back(describeFragment(frame, fragments[i], outcomes[i]));

  Json shown;
  Color color = colorFrom(frame, session.pixel, fragments);
  if (const Fragment* top = shownAmong(fragments)) {
    color.a = pipeline::saturated(top->color).a;
    const PrimitiveReading reading = readPrimitive(frame, *top);
    shown =
        JsonObject()
            .add("vertices", listOf(reading.vertices, describeVertex))
            .add("varyings", listOf(reading.varyings, describeNamed))
            .add("viewport", describeRegion(frame.passOf(top->draw).viewport))
            .add("outline", listOf(reading.outline, [](glm::vec4 each) { return numbers(each); }));
  }
  Json stopped;
  std::vector<int> draws = session.history->stoppedDraws();
  for (std::size_t i = 0; i < fragments.size(); ++i) {
    const bool counts = outcomes[i] == Outcome::Shown || outcomes[i] == Outcome::Blended ||
                        outcomes[i] == Outcome::Discarded;
    if (counts && frame.list.draws[fragments[i].draw].unknown != nullptr)
      draws.push_back(fragments[i].draw);
  }
  if (!draws.empty()) {
    stopped = JsonObject()
                  .add("object", frame.list.draws[draws[0]].label)
                  .add("message", whyStopped(frame, draws[0], fragments))
                  .add("isUnknown", frame.list.draws[draws[0]].unknown != nullptr);
  }
  return JsonObject()
      .add("pixel", wholes({&session.pixel.x, 2}))
      .add("fragments", std::move(all))
      .add("color", numbers(color))
      .add("primitive", shown)
      .add("stopped", stopped);
}

}  // namespace

Json readPixel(const Request& request) {
  return request.inSlices([&request] {
    Session& session = *request.session;
    const glm::ivec2 asked(request.whole("x"), request.whole("y"));
    const int reach = std::clamp(request.whole("reach"), 0, 64);
    const bool closely = request["closely"].flag();
    const int radius = reach + (closely ? 1 : 0);
    session.history = std::make_unique<History>(
        session.frame, pipeline::PixelSet(Region{asked - radius, glm::ivec2(2 * radius + 1)}),
        closely);
    return [&session, asked, reach](std::int64_t& work) {
      if (!session.history->advance(work)) return Json();
      session.pixel = snappedToLine(session.frame, *session.history, asked, reach);
      return describePixel(session);
    };
  });
}

Json compare(const Request& request) {
  const Json::List& rgb = request["color"].items();
  const Session& session = *request.session;
  if (!session.history || rgb.size() < 3) return {};
  const std::optional<Disagreement> found =
      compareWithGpu(request.frame(), *session.history, session.pixel,
                     {rgb[0].number(), rgb[1].number(), rgb[2].number(), 1});
  return found ? nameOf(*found) : Json();
}

Json readVertex(const Request& request) {
  Frame& frame = request.frame();
  const int object = frame.objectNamed(request.text("object"), request.text("camera"));
  if (object == noObject) return {};
  const std::optional<VertexReading> reading =
      readVertex(frame, frame.vertexOf(object, request.whole("index"), request.whole("instance")));
  return reading ? describeVertex(*reading) : Json();
}

Json describeObject(const Request& request) {
  Frame& frame = request.frame();
  const int object = frame.objectNamed(request.text("object"), request.text("camera"));
  if (object == noObject) return {};
  const VertexPlace vertex =
      frame.vertexOf(object, request.whole("index"), request.whole("instance"));
  const std::optional<MatrixChain> chain = matrixChainOf(frame, vertex);
  const auto describeLink = [](const MatrixChain::Link& each) {
    return Json(JsonObject().add("name", each.name).add("matrix", numbers(each.matrix)));
  };
  return JsonObject()
      .add("vertices", static_cast<double>(frame.list.draws[vertex.draw].verticesRead()))
      .add("instances", frame.list.draws[vertex.draw].instances)
      .add("camera", frame.passOf(vertex.draw).label)
      .add("viewport", describeRegion(frame.passOf(vertex.draw).viewport))
      .add("chain", chain ? JsonObject()
                                .add("attribute", chain->attribute)
                                .add("position", numbers(chain->position))
                                .add("links", listOf(chain->links, describeLink))
                          : Json());
}

Json readEdges(const Request& request) {
  const int object = request.frame().objectNamed(request.text("object"), request.text("camera"));
  Frame& frame = request.frame();
  // Those of another camera would be in another clip space.
  const bool isSeen = object != noObject && frame.list.passes[frame.objects()[object].pass].label ==
                                                request.text("camera");
  const std::vector<glm::vec4> ends = isSeen ? edgesOf(frame, object) : std::vector<glm::vec4>();
  const auto* first = reinterpret_cast<const std::uint8_t*>(ends.data());
  return request.withBytes({first, first + ends.size() * sizeof(glm::vec4)});
}

}  // namespace glassbox::inspect
