#include "glassbox/scene/picking.h"

#include <algorithm>

#include "glassbox/scene/walk.h"

namespace glassbox {
namespace {

// Shapes are visited in drawing order, so the last one to contain the point is the topmost.
struct Picker : Visitor {
  glm::vec2 worldPoint{0};
  const CoordinateSystem* topmost = nullptr;

  void visitShapes(const CoordinateSystem& system, const Mat3Stack& stack) override {
    const std::optional<glm::vec2> point = localPoint(stack.top(), worldPoint);
    if (point && shapesContain(system, *point)) topmost = &system;
  }
};

}  // namespace

std::optional<glm::vec2> localPoint(const glm::mat3& worldFromLocal, glm::vec2 worldPoint) {
  const glm::mat2 axes(worldFromLocal);
  if (glm::determinant(axes) == 0) return std::nullopt;
  return glm::inverse(axes) * (worldPoint - glm::vec2(worldFromLocal[2]));
}

bool shapesContain(const CoordinateSystem& system, glm::vec2 localPoint) {
  return std::any_of(system.shapes().begin(), system.shapes().end(),
                     [localPoint](const auto& shape) { return shape->contains(localPoint); });
}

const CoordinateSystem* pickSystem(const CoordinateSystem& root, glm::vec2 worldPoint) {
  Picker picker;
  picker.worldPoint = worldPoint;
  walk(root, picker);
  return picker.topmost;
}

}  // namespace glassbox
