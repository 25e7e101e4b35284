#include "glassbox/compose/sky.h"

#include <array>
#include <cmath>

namespace glassbox {
namespace {

// s runs to the right across a face and t downwards, each from -1 to 1.
glm::vec3 directionTo(int face, float s, float t) {
  const std::array<glm::vec3, 6> directions{
      {{1, -t, -s}, {-1, -t, s}, {s, 1, t}, {s, -1, -t}, {s, -t, 1}, {-s, -t, -1}}};
  return glm::normalize(directions.at(face));
}

glm::vec3 colorTowards(glm::vec3 direction) {
  const glm::vec3 haze(0.95F, 0.88F, 0.78F);
  if (direction.y >= 0) {
    const float sun = glm::smoothstep(0.97F, 0.99F, glm::dot(direction, {0.324F, 0.487F, 0.811F}));
    return glm::mix(glm::mix(haze, {0.2F, 0.45F, 0.9F}, std::sqrt(direction.y)), glm::vec3(1), sun);
  }
  // Each edge is blurred over about a texel, which covers more ground towards the horizon.
  const glm::vec2 place = glm::vec2(direction.x, direction.z) / -direction.y;
  const float blur = 1.2F / skySize / (direction.y * direction.y);
  const glm::vec2 wave = glm::abs(glm::mod(place - 0.5F, 2.0F) - 1.0F) - 0.5F;
  const glm::vec2 side = glm::clamp(wave / blur, -1.0F, 1.0F);
  const glm::vec3 ground = glm::mix(glm::vec3(0.3F, 0.22F, 0.2F), glm::vec3(0.75F, 0.5F, 0.3F),
                                    0.5F + 0.5F * side.x * side.y);
  return glm::mix(haze, ground, std::min(-3 * direction.y, 1.0F));
}

}  // namespace

Image makeSkyFace(int face) {
  const auto across = [](int texel) { return (2 * static_cast<float>(texel) + 1) / skySize - 1; };
  Image image{{skySize, skySize}, {}};
  for (int y = 0; y < skySize; ++y) {
    for (int x = 0; x < skySize; ++x) {
      const glm::u8vec3 color(255.0F * colorTowards(directionTo(face, across(x), across(y))));
      image.pixels.insert(image.pixels.end(), {color.r, color.g, color.b, 255});
    }
  }
  return image;
}

}  // namespace glassbox
