#pragma once

#include <optional>

#include "glassbox/scene/coordinate_system.h"

// Picking in a 2D scene, by containment tests. view/object_picking.h does it for 3D objects.
namespace glassbox {

// The point in a system's own coordinates; nothing where a scale of 0 has flattened the system.
std::optional<glm::vec2> localPoint(const glm::mat3& worldFromLocal, glm::vec2 worldPoint);

bool shapesContain(const CoordinateSystem& system, glm::vec2 localPoint);

// The system that holds the topmost shape at a point, or null.
const CoordinateSystem* pickSystem(const CoordinateSystem& root, glm::vec2 worldPoint);

}  // namespace glassbox
