#pragma once

#include <glm/glm.hpp>

// Matrices are named destination-from-source, so in `clipFromEye * eyeFromModel` the inner names
// meet and a wrong product looks wrong. Vectors are columns; angles are degrees, anticlockwise.
namespace glassbox {

glm::mat3 translation(glm::vec2 offset);
glm::mat3 rotation(float degrees);
glm::mat3 scaling(glm::vec2 factors);

glm::mat4 translation(glm::vec3 offset);
// Rz * Ry * Rx: about x first, then y, then z.
glm::mat4 rotation(glm::vec3 eulerDegrees);
glm::mat4 scaling(glm::vec3 factors);

// A point has w = 1, so it is translated. These take affine matrices: nothing is divided by w.
inline glm::vec2 transformPoint(const glm::mat3& matrix, glm::vec2 point) {
  return {matrix * glm::vec3(point, 1)};
}
inline glm::vec3 transformPoint(const glm::mat4& matrix, glm::vec3 point) {
  return {matrix * glm::vec4(point, 1)};
}

// A direction has w = 0, so it is not.
inline glm::vec2 transformDirection(const glm::mat3& matrix, glm::vec2 direction) {
  return {matrix * glm::vec3(direction, 0)};
}
inline glm::vec3 transformDirection(const glm::mat4& matrix, glm::vec3 direction) {
  return {matrix * glm::vec4(direction, 0)};
}

// A normal stays at right angles to its surface only under the inverse transpose.
glm::mat3 normalMatrix(const glm::mat4& matrix);
glm::vec3 transformNormal(const glm::mat4& matrix, glm::vec3 normal);

}  // namespace glassbox
