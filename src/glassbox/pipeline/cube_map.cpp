#include "glassbox/pipeline/cube_map.h"

namespace glassbox::pipeline {
namespace {

// Its columns are the face's three axes, from the table in the GL specification.
glm::mat3 axesOf(int face) {
  const float sign = face % 2 == 0 ? 1 : -1;
  if (face < 2) return {{0, 0, -sign}, {0, -1, 0}, {sign, 0, 0}};
  if (face < 4) return {{1, 0, 0}, {0, 0, sign}, {0, sign, 0}};
  return {{sign, 0, 0}, {0, -1, 0}, {0, 0, sign}};
}

}  // namespace

int faceToward(glm::vec3 direction) {
  const glm::vec3 length = glm::abs(direction);
  const int axis = length.z >= length.x && length.z >= length.y ? 2 : length.y >= length.x ? 1 : 0;
  return 2 * axis + (direction[axis] < 0 ? 1 : 0);
}

glm::vec3 inFaceSpace(int face, glm::vec3 direction) { return direction * axesOf(face); }
glm::vec3 fromFaceSpace(int face, glm::vec3 place) { return axesOf(face) * place; }

}  // namespace glassbox::pipeline
