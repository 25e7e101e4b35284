#include "glassbox/view/vertex_editing.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "glassbox/math/containment.h"
#include "glassbox/math/transform.h"
#include "glassbox/view/nearest.h"

namespace glassbox {
namespace {

// Room for the handle and its number.
constexpr float margin = 34;

// The parts of the scene file and of the picture that an edit to one object works with.
class Editor {
 public:
  Editor(View& view, const std::string& object)
      : view_(view),
        viewport_(view.viewports().front()),
        path_(findPath(view.lesson().document(), object + ".mesh.positions")) {
    if (path_) positions = valueAt(view.lesson().document(), *path_).items();
    for (const Placement& placement : view.placements()) {
      if (placement.object->name == object) worldFromModel_ = placement.worldFromModel;
    }
  }

  Json::List positions;

  const Viewport& viewport() const { return viewport_; }

  glm::vec2 inside(glm::vec2 pixel) const {
    const glm::vec2 inset = glm::min(glm::vec2(margin), viewport_.size() / 2.0F);
    return glm::clamp(pixel, viewport_.corner() + inset,
                      viewport_.corner() + viewport_.size() - inset);
  }

  // The position that is seen at `pixel`, as the scene file writes it. It has the same z as
  // `model`, or none if `model` has none.
  std::optional<Json> positionAt(glm::vec2 pixel, const Json& model) const {
    Json::List numbers = model.items();
    if (numbers.size() < 2) numbers.resize(2);
    const double z = numbers.size() > 2 ? numbers[2].number() : 0;
    const Ray ray = transformRay(glm::inverse(worldFromModel_), viewport_.rayThrough(pixel));
    const std::optional<float> t = hitPlane(ray, {0, 0, z}, {0, 0, 1});
    if (!t) return std::nullopt;
    // As many decimals as the pointer can tell apart, so that the listing stays readable.
    const Ray beside =
        transformRay(glm::inverse(worldFromModel_), viewport_.rayThrough(pixel + 4.0F));
    const double unit =
        std::pow(10, std::ceil(-std::log10(glm::distance(ray.at(*t), beside.at(*t)))));
    for (int axis = 0; axis < 2; ++axis) numbers[axis] = std::round(ray.at(*t)[axis] * unit) / unit;
    return Json(std::move(numbers));
  }

  void save() {
    OpenLesson& lesson = view_.lesson();
    if (path_) lesson.edit(replacedAt(lesson.document(), *path_, std::move(positions)));
  }

 private:
  View& view_;
  Viewport viewport_;
  std::optional<Path> path_;
  glm::mat4 worldFromModel_{1};
};

// Whether a vertex at `place` would complete a triangle that runs clockwise. In a strip or a fan,
// that one lies folded back over its neighbour.
bool foldsOver(Mode mode, const std::vector<VertexHandle>& taken, glm::vec2 place) {
  const int before = static_cast<int>(taken.size());
  const int triangles = primitiveCount(mode, before + 1);
  if (cornersPerPrimitive(mode) != 3 || triangles == primitiveCount(mode, before)) return false;
  const Corners corners = primitiveCorners(mode, before + 1, triangles - 1);
  // Pixels count downwards, which turns the sign round. A very thin triangle is refused too.
  constexpr float leastArea = 500;
  return -signedArea(taken[corners[0]].pixel, taken[corners[1]].pixel, place) < leastArea;
}

// Of places on a ring around the last vertex, the one with most room.
glm::vec2 freePixel(const Editor& editor, Mode mode, const std::vector<VertexHandle>& taken) {
  const Viewport& viewport = editor.viewport();
  if (taken.empty()) return viewport.corner() + viewport.size() / 2.0F;
  const float stride = std::min(viewport.size().x, viewport.size().y) * 0.4F;
  glm::vec2 best(0);
  float mostRoom = -1;
  for (int degrees = 0; degrees < 360; degrees += 15) {
    const glm::vec2 offset = transformDirection(rotation(static_cast<float>(degrees)), {stride, 0});
    const glm::vec2 place = editor.inside(taken.back().pixel + offset);
    float room = std::numeric_limits<float>::max();
    for (const VertexHandle& handle : taken)
      room = std::min(room, glm::distance(handle.pixel, place));
    if (foldsOver(mode, taken, place)) room /= 100;
    if (room > mostRoom) {
      mostRoom = room;
      best = place;
    }
  }
  return best;
}

}  // namespace

std::vector<VertexHandle> vertexHandles(View& view) {
  std::vector<VertexHandle> handles;
  const Viewport viewport = view.viewports().front();
  for (const Placement& placement : view.placements()) {
    const Object& object = *placement.object;
    for (int i = 0; object.editable && i < object.mesh->vertexCount(); ++i) {
      const glm::vec3 point = transformPoint(placement.worldFromModel, object.mesh->positions[i]);
      if (viewport.clipFromWorld(point).w > 0) {
        handles.push_back({object.name, i, viewport.pixelFromWorld(point)});
      }
    }
  }
  return handles;
}

std::optional<VertexHandle> handleNear(View& view, glm::vec2 pixel, float reach) {
  return nearestWithin(vertexHandles(view), pixel, reach);
}

void moveVertex(View& view, const VertexHandle& handle, glm::vec2 pixel) {
  Editor editor(view, handle.object);
  if (handle.vertex >= static_cast<int>(editor.positions.size())) return;
  Json& position = editor.positions[handle.vertex];
  position = editor.positionAt(editor.inside(pixel), position).value_or(position);
  editor.save();
}

void addVertex(View& view, const std::string& object) {
  Editor editor(view, object);
  std::vector<VertexHandle> taken = vertexHandles(view);
  std::erase_if(taken, [&object](const VertexHandle& handle) { return handle.object != object; });
  const Object* shown = findObject(view.scene().objects, object);
  const Mode mode = shown != nullptr && shown->mesh ? shown->mesh->mode : Mode::Points;
  const Json last = editor.positions.empty() ? Json() : editor.positions.back();
  if (std::optional<Json> added = editor.positionAt(freePixel(editor, mode, taken), last)) {
    editor.positions.push_back(std::move(*added));
    editor.save();
  }
}

void removeLastVertex(View& view, const std::string& object) {
  Editor editor(view, object);
  if (editor.positions.empty()) return;
  editor.positions.pop_back();
  editor.save();
  view.selectedVertex.reset();
}

}  // namespace glassbox
