#include "glassbox/wasm/engine/inspection.h"

#include <algorithm>
#include <cmath>
#include <glm/gtc/type_ptr.hpp>
#include <utility>

#include "glassbox/compose/binding.h"
#include "glassbox/compose/roles.h"
#include "glassbox/inspect/absence.h"
#include "glassbox/inspect/pixel_history.h"
#include "glassbox/inspect/scene_tree.h"

namespace glassbox {
namespace {

// A frame without the overlays, which the inspector looks through.
Frame objectsFrame(View& view) {
  Frame frame;
  frame.canvas = view.canvas;
  frame.time = view.clock.time();
  frame.pointer = view.pointer;
  frame.background = view.scene().background;
  frame.placements = view.placements();
  return frame;
}

int whole(const Json& number) { return static_cast<int>(std::clamp(number.number(), -1e9, 1e9)); }

// JSON has no NaN or infinity, so those go as text.
Json numbers(const float* values, int count) {
  Json::List list;
  for (const float value : std::span(values, count)) {
    const char* odd = std::isnan(value) ? "NaN" : value > 0 ? "Infinity" : "-Infinity";
    list.push_back(std::isfinite(value) ? Json(static_cast<double>(value)) : Json(odd));
  }
  return list;
}

Json numbers(const glm::vec4& vector, int count = 4) { return numbers(&vector.x, count); }
Json numbers(const glm::mat4& matrix) { return numbers(glm::value_ptr(matrix), 16); }

Json wholes(std::span<const int> values) {
  Json::List list;
  for (const int value : values) list.push_back(value);
  return list;
}

Json describeTap(const Tap& tap, glm::vec4 value) {
  return JsonObject()
      .add("name", tap.name)
      .add("type", tap.type)
      .add("line", tap.line)
      .add("value", value == glm::vec4(notReached) ? Json() : numbers(value, tap.size));
}

// One question, with what is needed to answer it.
class Inquiry {
 public:
  Inquiry(View& view, Instruments* gpu, const Json& question, std::vector<glm::vec4>& bulk)
      : view_(view),
        gpu_(gpu),
        question_(question),
        bulk_(bulk),
        frame_(objectsFrame(view)),
        point_(std::clamp(question["x"].number(), -1e9, 1e9),
               std::clamp(question["y"].number(), -1e9, 1e9)),
        viewport_(viewportAt(view.viewports(), point_)) {}

  Json answer() {
    const std::string& about = question_["about"].text();
    if (about == "edits") return view_.lesson().edits();
    if (about == "scene") return scene();
    if (about == "node") return node();
    if (about == "walk") return walk();
    if (about == "select") return select();
    if (about == "rest" && gpu_ != nullptr) gpu_->rest();
    if (about == "rest") return {};
    if (isFlat())
      return about == "pixel" ? bodiesAtPixel() : about == "absences" ? absences() : Json();

    if (gpu_ == nullptr || !gpu_->readsFloats()) return {};
    if (about == "pixel") return pixel();
    if (about == "absences") return absences();
    const Placement* placement = namedPlacement();
    if (placement == nullptr) return {};
    if (about == "vertex") return vertex(*placement);
    if (about == "edges") return edges(*placement);
    if (about == "watch") bulk_ = watchObject(subject(), *placement, whole(question_["tap"]));
    return static_cast<int>(bulk_.size());
  }

 private:
  static Viewport viewportAt(const std::vector<Viewport>& viewports, glm::vec2 point) {
    return viewports.back().contains(point) ? viewports.back() : viewports.front();
  }

  bool isFlat() const { return frame_.placements.empty(); }
  Subject subject() const { return {*gpu_, frame_, viewport_}; }
  TreeNode root() {
    return isFlat() ? TreeNode(view_.mobile().root()) : TreeNode(view_.scene().objects);
  }

  const Placement* namedPlacement() const {
    for (const Placement& each : frame_.placements) {
      if (each.object->name == question_["object"].text() && gpu_->tapped(*each.object) != nullptr)
        return &each;
    }
    return nullptr;
  }

  Json scene() {
    Json::List objects;
    for (const Placement& placement : frame_.placements) {
      const Object& object = *placement.object;
      if (!object.mesh) continue;
      int calls = 0;
      for (const DrawRange& range : drawRanges(*object.mesh, object.upTo)) {
        if (range.count > 0) ++calls;
      }
      objects.push_back(JsonObject()
                            .add("name", object.name)
                            .add("vertices", object.mesh->vertexCount())
                            .add("corners", cornersPerPrimitive(object.mesh->mode))
                            .add("calls", calls)
                            .add("cull", static_cast<int>(object.material.culling.cull))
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
    Json::List fragments;
    glm::ivec2 at(0);
    if (viewport_.contains(point_)) {
      at = pixelAt(point_, frame_.canvas);
      if (question_["snap"].flag()) at = pickDrawn(subject(), at).value_or(Pick{nullptr, at}).pixel;
      for (const Fragment& each : fragmentsAt(subject(), at))
        fragments.push_back(fragment(each, at));
    }
    at.y = frame_.canvas.pixels.y - 1 - at.y;  // The page counts rows from the top.
    return JsonObject().add("pixel", wholes({&at.x, 2})).add("fragments", std::move(fragments));
  }

  Json fragment(const Fragment& fragment, glm::ivec2 at) {
    const Object& object = *fragment.placement->object;
    Json::List corners;
    for (int i = 0; i < fragment.clip.count; ++i)
      corners.push_back(static_cast<int>(fragment.corners[i]));

    Json::List outline;
    ClipPolygon seen = fragment.clip;
    if (seen.count > 1) clipToView(seen);
    for (int i = 0; i < seen.count; ++i) outline.push_back(numbers(seen.corners[i]));

    Json::List taps;
    if (fragment.fate == Fragment::Fate::Shown) {
      for (const Tap& tap : gpu_->tapped(object)->taps.fragment) {
        const int number = static_cast<int>(taps.size());
        taps.push_back(describeTap(tap, readFragment(subject(), fragment, at, number)));
      }
    }
    return JsonObject()
        .add("object", object.name)
        .add("fate", static_cast<int>(fragment.fate))
        .add("color", numbers(fragment.color))
        .add("blends", object.material.color.a < 1)
        .add("primitive", fragment.primitive)
        .add("corners", std::move(corners))
        .add("weights", numbers(&fragment.weights.x, fragment.clip.count))
        .add("outline", std::move(outline))
        .add("depth", static_cast<double>(fragment.depth))
        .add("taps", std::move(taps));
  }

  Json bodiesAtPixel() {
    const glm::vec2 center =
        (glm::floor(point_ * frame_.canvas.pixelRatio()) + 0.5F) / frame_.canvas.pixelRatio();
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
    const TappedInterface& program = *gpu_->tapped(object);

    Json::List attributes;
    for (const Variable& attribute : program.attributes) {
      const std::optional<AttributeData> data =
          attributeData(*object.mesh, asBound(attribute, object.material, true));
      if (!data || data->values.empty()) continue;
      const float* row = &data->values[static_cast<std::size_t>(index) * data->size];
      attributes.push_back(
          JsonObject().add("name", attribute.name).add("value", numbers(row, data->size)));
    }
    Json::List taps;
    for (const Tap& tap : program.taps.vertex) {
      const int number = static_cast<int>(taps.size());
      taps.push_back(
          describeTap(tap, gpu_->shadeVertices(subject(), placement, number, index, 1)[0]));
    }
    return JsonObject()
        .add("position", numbers({object.mesh->positions[index], 1}))
        .add("attributes", std::move(attributes))
        .add("taps", std::move(taps));
  }

  // The ends of an object's edges in clip coordinates, thinned out if there are very many.
  Json edges(const Placement& placement) {
    constexpr std::size_t mostPrimitives = 4000;
    const Mesh& mesh = *placement.object->mesh;
    const std::vector<glm::vec4> clips = clipPositions(subject(), placement);
    const std::vector<Corners> primitives = assemble(mesh, placement.object->upTo);
    const int corners = cornersPerPrimitive(mesh.mode);
    for (std::size_t i = 0; i < primitives.size(); i += 1 + primitives.size() / mostPrimitives) {
      for (int end = 1; end <= 2 * corners; ++end)
        bulk_.push_back(clips[primitives[i][end / 2 % corners]]);
    }
    return JsonObject()
        .add("count", static_cast<int>(bulk_.size()))
        .add("recipe", static_cast<int>(recipeOf(placement, viewport_, clips)));
  }

  Json absences() {
    AbsenceSearch search;
    if (question_["limit"].isNumber()) search.limit = whole(question_["limit"]);
    for (const Json& name : question_["names"].items()) search.names.push_back(name.text());
    const Absences absent = isFlat() ? Absences{absentBodies(view_.scene().bodies, frame_.time,
                                                             viewport_, frame_.background)}
                                     : absentObjects(subject(), search);
    Json::List list;
    for (const Absence& each : absent.found) {
      list.push_back(JsonObject()
                         .add("object", each.object)
                         .add("cause", static_cast<int>(each.cause))
                         .add("primitives", each.primitives)
                         .add("affected", each.affected)
                         .add("clipLow", numbers(each.clipLow))
                         .add("clipHigh", numbers(each.clipHigh))
                         .add("ndcLow", numbers(each.ndcLow))
                         .add("ndcHigh", numbers(each.ndcHigh))
                         .add("recipe", static_cast<int>(each.recipe))
                         .add("pixels", each.pixels)
                         .add("color", numbers(each.color))
                         .add("hiddenBy", each.hiddenBy));
    }
    return JsonObject().add("found", std::move(list)).add("unchecked", absent.unchecked);
  }

  static JsonObject named(const TreeNode& node) {
    JsonObject object;
    object.add("name", node.name()).add("object", node.objectName()).add("size", node.childCount());
    return object;
  }

  // The nodes from the root down to one, which are also the matrix stack; and some of its children.
  Json node() {
    TreeNode at = root();
    glm::mat4 worldFromLocal(1);
    Json::List stack;
    const Json::List& path = question_["path"].items();
    for (std::size_t level = 0;; ++level) {
      const glm::mat4 local = at.parentFromLocal(frame_.placements);
      worldFromLocal = worldFromLocal * local;
      stack.push_back(named(at).add("local", numbers(local)).add("world", numbers(worldFromLocal)));
      if (level == path.size()) break;
      const int index = whole(path[level]);
      if (index < 0 || index >= at.childCount()) return {};
      at = at.child(index);
    }
    Json::List children;
    const int from = std::max(whole(question_["from"]), 0);
    for (int i = from; i < std::min(at.childCount(), from + whole(question_["count"])); ++i)
      children.push_back(named(at.child(i)));
    return JsonObject().add("stack", std::move(stack)).add("children", std::move(children));
  }

  Json walk() {
    const WalkPlace place = walkTo(root(), whole(question_["move"]));
    return JsonObject()
        .add("moves", place.moves)
        .add("kind", static_cast<int>(place.kind))
        .add("path", wholes(place.path));
  }

  // Answers with the path to the selection.
  Json select() {
    if (question_["object"].isText()) {
      view_.selected = question_["object"].text();
      view_.selectedVertex.reset();
    }
    TreePath path;
    return !view_.selected.empty() && findPath(root(), view_.selected, path) ? wholes(path)
                                                                             : Json();
  }

  View& view_;
  Instruments* gpu_;
  const Json& question_;
  std::vector<glm::vec4>& bulk_;
  const Frame frame_;
  const glm::vec2 point_;
  const Viewport viewport_;
};

}  // namespace

Json inspect(View& view, Instruments* gpu, const Json& question, std::vector<glm::vec4>& bulk) {
  bulk = std::vector<glm::vec4>();
  if (!question["later"].isNumber()) return Inquiry(view, gpu, question, bulk).answer();

  // "later" asks what would be so that many seconds on, had the user not moved the camera, nor
  // turned or held anything with a button.
  const Clock clock = view.clock;
  const Navigation navigation = std::exchange(view.navigation, {});
  Animator animator = std::exchange(view.animator, {});
  view.clock.seek(clock.time() + question["later"].number());
  Json answer = Inquiry(view, gpu, question, bulk).answer();
  view.clock = clock;
  view.navigation = navigation;
  view.animator = std::move(animator);
  return answer;
}

}  // namespace glassbox
