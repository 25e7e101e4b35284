#pragma once

#include <glm/glm.hpp>
#include <glm/gtc/type_precision.hpp>
#include <vector>

namespace glassbox::exercise {

// Row by row, from the bottom.
struct Picture {
  glm::ivec2 size{0};
  std::vector<glm::u8vec3> colors{};

  glm::ivec3 at(glm::ivec2 pixel) const { return colors[pixel.y * size.x + pixel.x]; }
  bool isFlat() const;
};

// The most by which two colours differ in any channel, out of 255.
int distance(glm::ivec3 a, glm::ivec3 b);

// The pixels at which two pictures differ; or none, if rounding could explain them all. Two right
// answers seldom round alike, so a colour may be a level out, and an edge may lie a few hundredths
// of a pixel away.
std::vector<glm::ivec2> differences(const Picture& a, const Picture& b);

// Of those pixels, the one that shows the difference best: a large one, and well away from an edge.
glm::ivec2 mostTelling(const Picture& a, const Picture& b, const std::vector<glm::ivec2>& pixels);

}  // namespace glassbox::exercise
