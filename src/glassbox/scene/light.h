#pragma once

#include <string>
#include <vector>

#include <glm/glm.hpp>
#include "glassbox/math/color.h"

namespace glassbox {

// In world space.
struct Light {
  enum class Type { Directional, Point, Spot };

  std::string name;
  Type type = Type::Directional;
  glm::vec3 position{0};
  // Of length 1. For a directional light, towards it; for a spot, the way that it shines.
  glm::vec3 direction{0, 1, 0};
  Color color{1};
  float intensity = 1;
  // A spot lights what is within `angle` degrees of its axis, and fades over this share of that.
  float angle = 30;
  float softness = 0.2F;
  // Above 0, it dims with the square of the distance, and has its `intensity` this far away.
  float falloff = 0;

  // Not of length 1.
  glm::vec3 towardsFrom(glm::vec3 point) const {
    return type == Type::Directional ? direction : position - point;
  }
};

using Lights = std::vector<Light>;

}  // namespace glassbox
