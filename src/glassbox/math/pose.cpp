#include "glassbox/math/pose.h"

#include "glassbox/math/transform.h"

namespace glassbox {

glm::mat3 Pose2::parentFromLocal() const {
  return translation(origin) * rotation(orientation) * scaling(scale);
}

// An inverse undoes each part, in the opposite order.
glm::mat3 Pose2::localFromParent() const {
  return scaling(1.0F / scale) * rotation(-orientation) * translation(-origin);
}

// The same product, with no work spent on the zeros of the translation and the scaling.
glm::mat4 Pose3::parentFromLocal() const {
  const glm::mat4 turn = rotation(orientation);
  return {turn[0] * scale.x, turn[1] * scale.y, turn[2] * scale.z, glm::vec4(origin, 1)};
}

glm::mat4 Pose3::localFromParent() const {
  return scaling(1.0F / scale) * glm::transpose(rotation(orientation)) * translation(-origin);
}

}  // namespace glassbox
