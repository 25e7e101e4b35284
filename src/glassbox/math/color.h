#pragma once

#include <array>
#include <glm/glm.hpp>

namespace glassbox {

// Red, green, blue and opacity, each from 0 to 1.
using Color = glm::vec4;

// x red, y green, z blue.
inline constexpr std::array<Color, 3> axisColors{
    {{1, 0.36F, 0.33F, 1}, {0.3F, 0.82F, 0.42F, 1}, {0.38F, 0.62F, 1, 1}}};

// White on a dark background and black on a light one, for what has no colour of its own.
inline Color inkOn(Color background, float opacity = 1) {
  const bool light = 0.3F * background.r + 0.6F * background.g + 0.1F * background.b > 0.55F;
  return light ? Color(0, 0, 0, opacity) : Color(1, 1, 1, opacity);
}

// A slightly different shade, which sets one part of a picture apart from another.
inline Color shadeApart(Color background) {
  return background + 0.09F * (inkOn(background) - background);
}

}  // namespace glassbox
