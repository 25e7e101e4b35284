#pragma once

#include <glm/glm.hpp>

// A cube map is looked up by a direction. Its faces are numbered +x, -x, +y, -y, +z, -z.
namespace glassbox::pipeline {

// The one that a direction points at: that of its longest component.
int faceToward(glm::vec3 direction);

// Across the face, down it, and out through it. The first two over the third run from -1 to 1.
glm::vec3 inFaceSpace(int face, glm::vec3 direction);
glm::vec3 fromFaceSpace(int face, glm::vec3 place);

}  // namespace glassbox::pipeline
