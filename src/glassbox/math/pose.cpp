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

glm::mat4 Pose3::parentFromLocal() const {
  return translation(origin) * rotation(orientation) * scaling(scale);
}

glm::mat4 Pose3::localFromParent() const {
  return scaling(1.0F / scale) * glm::transpose(rotation(orientation)) * translation(-origin);
}

}  // namespace glassbox
