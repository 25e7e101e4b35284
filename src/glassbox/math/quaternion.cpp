#include "glassbox/math/quaternion.h"

namespace glassbox {

glm::quat quaternionOf(glm::vec3 eulerDegrees) { return {glm::radians(eulerDegrees)}; }

glm::quat RotationBlend::valueAt(float share) const {
  if (angles) return quaternionOf(glm::mix(angles->front(), angles->back(), share));
  return glm::normalize(glm::slerp(from, to, share));
}

}  // namespace glassbox
