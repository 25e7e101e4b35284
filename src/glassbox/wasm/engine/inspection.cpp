#include "glassbox/wasm/engine/inspection.h"

#include <algorithm>
#include <utility>

#include "glassbox/inspect/invisible.h"
#include "glassbox/inspect/picking.h"
#include "glassbox/inspect/pixel_history.h"
#include "glassbox/wasm/engine/enum_names.h"
#include "glassbox/wasm/engine/json_numbers.h"

namespace glassbox {
namespace {

Json describeTap(const Tap& tap, glm::vec4 value) {
  return JsonObject()
      .add("name", tap.name)
      .add("type", tap.type)
      .add("line", tap.line)
      .add("value", value == glm::vec4(notReached) ? Json() : numbers(value, tap.size));
}

// One question about the frame as it is now, with what is needed to answer it. The point chooses
// the camera, where the picture has two.
class Question {
 public:
  Question(const Request& request, glm::vec2 point)
      : view_(request.view),
        question_(request),
        inputs_(view_.frameInputs()),
        placements_(view_.placements()),
        point_(point),
        viewport_(viewportAt(view_.viewports(), point_)) {
    if (view_.graphics() != nullptr)
      tapped_.emplace(*view_.graphics(), inputs_, viewport_, placements_);
  }

  static Viewport viewportAt(const std::vector<Viewport>& viewports, glm::vec2 point) {
    return viewports.back().contains(point) ? viewports.back() : viewports.front();
  }

  bool isFlat() const { return placements_.empty(); }

  bool readsShaders() const { return tapped_ && view_.graphics()->renderer->drawsFloats(); }

  // Null if there is no such object, or if its shaders cannot be read.
  const Placement* namedPlacement() {
    if (!readsShaders()) return nullptr;
    for (const Placement& each : placements_) {
      if (each.object->name == question_["object"].text() && tapped_->programOf(each) != nullptr)
        return &each;
    }
    return nullptr;
  }

  Json scene() {
    Json::List objects;
    for (const Placement& placement : placements_) {
      const Object& object = *placement.object;
      if (!object.mesh) continue;
      objects.push_back(JsonObject()
                            .add("name", object.name)
                            .add("vertices", object.mesh->vertexCount())
                            .add("corners", cornersPerPrimitive(object.mesh->mode))
                            .add("cullsFront", object.material.culling.cull == Cull::Front)
                            .add("model", numbers(placement.worldFromModel)));
    }
    return JsonObject()
        .add("flat", isFlat())
        .add("objects", std::move(objects))
        .add("viewport", numbers({viewport_.corner(), viewport_.size()}))
        .add("view", numbers(viewport_.eyeFromWorld()))
        .add("projection", numbers(viewport_.clipFromEye()));
  }

  Json pixel() {
    if (isFlat()) return bodiesAtPixel();
    if (!readsShaders()) return {};
    std::vector<Fragment> found;
    glm::ivec2 at(0);
    if (viewport_.contains(point_)) {
      at = inputs_.canvas.pixelAt(point_);
      if (question_["snap"].flag()) at = pickObject(*tapped_, at).pixel;
      found = fragmentsAt(*tapped_, at);
    }
    Json::List fragments;
    for (const Fragment& each : found) fragments.push_back(fragment(each, at));
    at.y = inputs_.canvas.pixels.y - 1 - at.y;  // The page counts rows from the top.
    return JsonObject()
        .add("pixel", wholes({&at.x, 2}))
        .add("fragments", std::move(fragments))
        .add("color", numbers(colorAfter(found, view_.scene().background)));
  }

  Json fragment(const Fragment& fragment, glm::ivec2 at) {
    const Object& object = *fragment.placement->object;
    Json::List corners;
    for (int i = 0; i < fragment.clip.count; ++i)
      corners.push_back(static_cast<int>(fragment.primitive.corners[i]));

    Json::List outline;
    ClipPolygon seen = fragment.clip;
    if (seen.count > 1) clipToView(seen);
    for (int i = 0; i < seen.count; ++i) outline.push_back(numbers(seen.corners[i]));

    Json::List taps;
    if (fragment.fate == Fragment::Fate::Shown) {
      for (const Tap& tap : tapped_->programOf(*fragment.placement)->taps.fragment) {
        const int number = static_cast<int>(taps.size());
        taps.push_back(describeTap(tap, readFragment(*tapped_, fragment, at, number)));
      }
    }
    return JsonObject()
        .add("object", object.name)
        .add("fate", nameOf(fragment.fate))
        .add("color", numbers(fragment.color))
        .add("primitive", fragment.number)
        .add("corners", std::move(corners))
        .add("weights", numbers(&fragment.weights.x, fragment.clip.count))
        .add("outline", std::move(outline))
        .add("depth", static_cast<double>(fragment.depth))
        .add("taps", std::move(taps));
  }

  Json bodiesAtPixel() {
    const glm::vec2 center =
        (glm::floor(point_ * inputs_.canvas.pixelRatio()) + 0.5F) / inputs_.canvas.pixelRatio();
    Json::List names;
    for (const CoordinateSystem* system :
         systemsAt(view_.mobile().root(), viewport_.rayThrough(center).origin)) {
      if (viewport_.contains(point_)) names.push_back(system->objectName);
    }
    return JsonObject().add("bodies", std::move(names));
  }

  Json vertex() {
    const Placement* named = namedPlacement();
    if (named == nullptr) return {};
    const Placement& placement = *named;
    const Object& object = *placement.object;
    const int index = question_.whole("index");
    if (index < 0 || index >= object.mesh->vertexCount()) return {};
    const TappedProgram& program = *tapped_->programOf(placement);

    Json::List attributes;
    for (const Variable& input : program.inputs.attributes) {
      const Attribute& attribute = *tapped_->attributeAt(placement, input.location);
      if (!attribute.enabled) continue;
      const float* row = &attribute.buffer.as<float>()[index * attribute.size];
      attributes.push_back(
          JsonObject().add("name", input.name).add("value", numbers(row, attribute.size)));
    }
    Json::List taps;
    for (const Tap& tap : program.taps.vertex) {
      const int number = static_cast<int>(taps.size());
      taps.push_back(describeTap(tap, tapped_->shadeVertices(placement, number, index, 1)[0]));
    }
    return JsonObject()
        .add("position", numbers({object.mesh->positions[index], 1}))
        .add("attributes", std::move(attributes))
        .add("taps", std::move(taps));
  }

  // The ends of an object's edges in clip coordinates, thinned out if there are very many.
  Json edges(std::vector<glm::vec4>& ends) {
    const Placement* named = namedPlacement();
    if (named == nullptr) return {};
    const Placement& placement = *named;
    ends.clear();
    constexpr std::size_t mostPrimitives = 4000;
    const std::vector<glm::vec4> clips = tapped_->clipPositions(placement);
    const std::vector<Primitive> primitives = tapped_->primitivesOf(placement);
    for (std::size_t i = 0; i < primitives.size(); i += 1 + primitives.size() / mostPrimitives) {
      const int corners = primitives[i].cornerCount();
      for (int end = 1; end <= 2 * corners; ++end)
        ends.push_back(clips[primitives[i].corners[end / 2 % corners]]);
    }
    return JsonObject()
        .add("count", static_cast<int>(ends.size()))
        .add("formula", nameOf(formulaOf(placement, viewport_, clips)));
  }

  Json watch(std::vector<glm::vec4>& values) {
    const Placement* named = namedPlacement();
    if (named == nullptr) return {};
    values = watchObject(*tapped_, *named, question_.whole("tap"));
    return static_cast<int>(values.size());
  }

  Json invisible() {
    if (!isFlat() && !readsShaders()) return {};
    InvisibleSearch search;
    if (question_["limit"].isNumber()) search.limit = question_.whole("limit");
    for (const Json& name : question_["names"].items()) search.names.push_back(name.text());
    const InvisibleObjects result =
        isFlat() ? InvisibleObjects{findInvisibleBodies(view_.scene().bodies, inputs_.time,
                                                        viewport_, view_.scene().background)}
                 : findInvisibleObjects(*tapped_, view_.scene().background, search);
    Json::List list;
    for (const Invisible& each : result.found) {
      list.push_back(JsonObject()
                         .add("object", each.object)
                         .add("cause", nameOf(each.cause))
                         .add("primitives", each.primitives)
                         .add("affected", each.affected)
                         .add("clipLow", numbers(each.clipLow))
                         .add("clipHigh", numbers(each.clipHigh))
                         .add("ndcLow", numbers(each.ndcLow))
                         .add("ndcHigh", numbers(each.ndcHigh))
                         .add("formula", nameOf(each.formula))
                         .add("pixels", each.pixels)
                         .add("color", numbers(each.color))
                         .add("hiddenBy", each.hiddenBy));
    }
    return JsonObject().add("found", std::move(list)).add("unchecked", result.unchecked);
  }

 private:
  View& view_;
  const Request& question_;
  const FrameInputs inputs_;
  const std::vector<Placement> placements_;
  const glm::vec2 point_;
  const Viewport viewport_;
  // Empty while the GL context is lost.
  std::optional<TappedScene> tapped_;
};

}  // namespace

Json inspectScene(const Request& request) { return Question(request, request.pixel()).scene(); }
Json inspectPixel(const Request& request) { return Question(request, request.pixel()).pixel(); }
Json inspectVertex(const Request& request) { return Question(request, request.pixel()).vertex(); }

Json inspectEdges(const Request& request) {
  return Question(request, {0, 0}).edges(request.engine.bulk);
}

Json inspectWatch(const Request& request) {
  return Question(request, request.pixel()).watch(request.engine.bulk);
}

Json inspectDraws(const Request& request) {
  Json::List labels;
  request.view.compose([&labels](const DrawList& list) {
    for (const Draw& draw : list.draws) {
      if (draw.range.count > 0)
        labels.push_back(JsonObject().add("label", draw.isOverlay ? "Guides" : draw.label));
    }
  });
  return labels;
}

Json releaseInspector(const Request& request) {
  request.engine.bulk = std::vector<glm::vec4>();
  if (request.view.graphics() != nullptr) request.view.graphics()->renderer->releaseFloatTarget();
  return {};
}

Json inspectInvisible(const Request& request) {
  View& view = request.view;
  if (!request["later"].isNumber()) return Question(request, {0, 0}).invisible();

  // "later" asks what would be so that many seconds on, had the user not moved the camera, nor
  // turned or held anything with a button.
  const Clock clock = view.clock;
  const Navigation navigation = std::exchange(view.navigation, {});
  Animator animator = std::exchange(view.animator, {});
  view.clock.seek(clock.time() + request["later"].number());
  Json answer = Question(request, {0, 0}).invisible();
  view.clock = clock;
  view.navigation = navigation;
  view.animator = std::move(animator);
  return answer;
}

}  // namespace glassbox
