#pragma once

#include <optional>
#include <span>

#include "glassbox/math/camera.h"
#include "glassbox/scene/animator.h"
#include "glassbox/scene/coordinate_system.h"

namespace glassbox {

// The point in a system's own coordinates; nothing where a scale of 0 has flattened the system.
std::optional<glm::vec2> localPoint(const glm::mat3& worldFromLocal, glm::vec2 worldPoint);

bool shapesContain(const CoordinateSystem& system, glm::vec2 localPoint);

// The system that holds the topmost shape at a point, or null.
const CoordinateSystem* pickSystem(const CoordinateSystem& root, glm::vec2 worldPoint);

// The object that GL leaves showing at a pixel, or null. Like GL, this heeds the near and far
// planes, culling, the depth test and the drawing order.
const Object* pickObject(std::span<const Placement> placements, const Viewport& viewport,
                         glm::vec2 pixel);

}  // namespace glassbox
