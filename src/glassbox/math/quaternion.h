#pragma once

#include <array>
#include <glm/glm.hpp>
#include <glm/gtc/quaternion.hpp>
#include <optional>

namespace glassbox {

// The same rotation as Rz * Ry * Rx.
glm::quat quaternionOf(glm::vec3 eulerDegrees);

// A rotation that is part of the way from one orientation to another.
struct RotationBlend {
  glm::quat from{1, 0, 0, 0};
  glm::quat to = from;
  // From 0 to 1.
  float at = 0;
  // The two ends as Euler angles, if each angle is to be blended by itself. Otherwise it is slerp,
  // which turns steadily about one axis, the shorter way round.
  std::optional<std::array<glm::vec3, 2>> angles{};

  glm::quat valueAt(float share) const;
};

}  // namespace glassbox
