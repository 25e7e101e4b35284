#include "glassbox/math/transform.h"

#include <cmath>
#include <glm/gtc/matrix_transform.hpp>

#include "glassbox/math/angle.h"

namespace glassbox {

// GLM takes a matrix column by column: these are the images of x, of y and of the origin.
glm::mat3 translation(glm::vec2 offset) { return {{1, 0, 0}, {0, 1, 0}, {offset, 1}}; }

glm::mat3 rotation(float degrees) {
  const float cosine = std::cos(glm::radians(degrees));
  const float sine = std::sin(glm::radians(degrees));
  return {{cosine, sine, 0}, {-sine, cosine, 0}, {0, 0, 1}};
}

glm::mat3 scaling(glm::vec2 factors) { return {{factors.x, 0, 0}, {0, factors.y, 0}, {0, 0, 1}}; }

glm::mat4 translation(glm::vec3 offset) { return glm::translate(glm::mat4(1), offset); }

// Rz * Ry * Rx, multiplied out.
glm::mat4 rotation(glm::vec3 eulerDegrees) {
  const auto [s, c] = sinesAndCosines(eulerDegrees);
  return {{c.z * c.y, s.z * c.y, -s.y, 0},
          {c.z * s.y * s.x - s.z * c.x, s.z * s.y * s.x + c.z * c.x, c.y * s.x, 0},
          {c.z * s.y * c.x + s.z * s.x, s.z * s.y * c.x - c.z * s.x, c.y * c.x, 0},
          {0, 0, 0, 1}};
}

glm::mat4 scaling(glm::vec3 factors) { return glm::scale(glm::mat4(1), factors); }

glm::mat3 normalMatrix(const glm::mat4& matrix) {
  const glm::mat3 linear(matrix);
  // The inverse transpose is these cofactors over the determinant. A matrix that flattens its
  // object has no inverse, yet its cofactors still point the right way.
  const glm::mat3 cofactors(glm::cross(linear[1], linear[2]), glm::cross(linear[2], linear[0]),
                            glm::cross(linear[0], linear[1]));
  const float determinant = glm::determinant(linear);
  return determinant == 0 ? cofactors : cofactors / determinant;
}

glm::vec3 transformNormal(const glm::mat4& matrix, glm::vec3 normal) {
  return glm::normalize(normalMatrix(matrix) * normal);
}

}  // namespace glassbox
