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

// One question, with what is needed to answer it.
class Question {
 public:
  Question(View& view, const Json& question, std::vector<glm::vec4>& bulk)
      : view_(view),
        question_(question),
        bulk_(bulk),
        inputs_(view.frameInputs()),
        placements_(view.placements()),
        point_(std::clamp(question["x"].number(), -1e9, 1e9),
               std::clamp(question["y"].number(), -1e9, 1e9)),
        viewport_(viewportAt(view.viewports(), point_)) {
    if (view.graphics() != nullptr)
      tapped_.emplace(*view.graphics(), inputs_, viewport_, placements_);
  }

  Json answer() {
    const std::string& about = question_["about"].text();
    if (about == "scene") return scene();
    if (about == "draws") return draws();
    if (about == "release" && tapped_) view_.graphics()->renderer->releaseFloatTarget();
    if (about == "release") return {};
    if (isFlat())
      return about == "pixel" ? bodiesAtPixel() : about == "invisible" ? invisible() : Json();

    if (!tapped_ || !view_.graphics()->renderer->drawsFloats()) return {};
    if (about == "pixel") return pixel();
    if (about == "invisible") return invisible();
    const Placement* placement = namedPlacement();
    if (placement == nullptr) return {};
    if (about == "vertex") return vertex(*placement);
    if (about == "edges") return edges(*placement);
    if (about == "watch") bulk_ = watchObject(*tapped_, *placement, whole(question_["tap"]));
    return static_cast<int>(bulk_.size());
  }

 private:
  static Viewport viewportAt(const std::vector<Viewport>& viewports, glm::vec2 point) {
    return viewports.back().contains(point) ? viewports.back() : viewports.front();
  }

  bool isFlat() const { return placements_.empty(); }

  const Placement* namedPlacement() {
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

  // What each of the frame's draw calls is for, in order.
  Json draws() {
    Json::List labels;
    view_.compose([&labels](const DrawList& list) {
      for (const Draw& draw : list.draws) {
        if (draw.range.count > 0)
          labels.push_back(JsonObject().add("label", draw.isGuide ? "Guides" : draw.label));
      }
    });
    return labels;
  }

  Json pixel() {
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

  Json vertex(const Placement& placement) {
    const Object& object = *placement.object;
    const int index = whole(question_["index"]);
    if (index < 0 || index >= object.mesh->vertexCount()) return {};
    const TappedProgram& program = *tapped_->programOf(placement);

    Json::List attributes;
    for (const Variable& input : program.inputs.attributes) {
      const Attribute& attribute = *tapped_->attributeAt(placement, input.location);
      if (attribute.buffer.size == 0) continue;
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
  Json edges(const Placement& placement) {
    constexpr std::size_t mostPrimitives = 4000;
    const std::vector<glm::vec4> clips = tapped_->clipPositions(placement);
    const std::vector<Primitive> primitives = tapped_->primitivesOf(placement);
    for (std::size_t i = 0; i < primitives.size(); i += 1 + primitives.size() / mostPrimitives) {
      const int corners = primitives[i].cornerCount();
      for (int end = 1; end <= 2 * corners; ++end)
        bulk_.push_back(clips[primitives[i].corners[end / 2 % corners]]);
    }
    return JsonObject()
        .add("count", static_cast<int>(bulk_.size()))
        .add("formula", nameOf(formulaOf(placement, viewport_, clips)));
  }

  Json invisible() {
    InvisibleSearch search;
    if (question_["limit"].isNumber()) search.limit = whole(question_["limit"]);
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

  View& view_;
  const Json& question_;
  std::vector<glm::vec4>& bulk_;
  const FrameInputs inputs_;
  const std::vector<Placement> placements_;
  const glm::vec2 point_;
  const Viewport viewport_;
  // Empty while the GL context is lost.
  std::optional<TappedScene> tapped_;
};

}  // namespace

Json inspect(View& view, const Json& question, std::vector<glm::vec4>& bulk) {
  bulk = std::vector<glm::vec4>();
  if (!question["later"].isNumber()) return Question(view, question, bulk).answer();

  // "later" asks what would be so that many seconds on, had the user not moved the camera, nor
  // turned or held anything with a button.
  const Clock clock = view.clock;
  const Navigation navigation = std::exchange(view.navigation, {});
  Animator animator = std::exchange(view.animator, {});
  view.clock.seek(clock.time() + question["later"].number());
  Json answer = Question(view, question, bulk).answer();
  view.clock = clock;
  view.navigation = navigation;
  view.animator = std::move(animator);
  return answer;
}

}  // namespace glassbox
