#pragma once

#include <glm/glm.hpp>

namespace glassbox {

// Red, green, blue and opacity, each from 0 to 1.
using Color = glm::vec4;

}  // namespace glassbox
