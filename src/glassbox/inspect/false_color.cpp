#include "glassbox/inspect/false_color.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>

#include "glassbox/inspect/frame.h"

namespace glassbox::inspect {
namespace {

// Dark to light, and readable with any kind of colour blindness. step.css has these colours too.
glm::vec3 ramp(float share) {
  const std::array<glm::vec3, 4> stops{
      {{38, 20, 92}, {44, 113, 142}, {74, 193, 109}, {253, 231, 37}}};
  const float along = std::clamp(share, 0.0F, 1.0F) * 3;
  const int from = std::min(static_cast<int>(along), 2);
  return glm::mix(stops[from], stops[from + 1], along - static_cast<float>(from));
}

void chooseScale(const std::vector<PaintedPixel>& pixels, int components, FalseColor& result) {
  result.least = INFINITY;
  result.most = -INFINITY;
  for (const auto& [state, value] : pixels) {
    if (state != PaintedPixel::State::Known || !isFinite(value)) continue;
    for (int i = 0; i < std::min(components, 3); ++i) {
      result.least = std::min(result.least, value[i]);
      result.most = std::max(result.most, value[i]);
    }
  }
  // A vector keeps a scale that is easy to read: 0 to 1 for a colour, -1 to 1 for a direction.
  const float reach = std::max({1.0F, result.most, -result.least});
  const bool stretches = components == 1 && result.most > result.least;
  result.low = stretches ? result.least : result.least < 0 ? -reach : 0;
  result.high = stretches ? result.most : reach;
}

glm::vec3 colorOf(const PaintedPixel& pixel, int components, bool onStripe, FalseColor& result) {
  if (pixel.state == PaintedPixel::State::Unreached) {
    ++result.unreached;
    return glm::vec3(onStripe ? 90 : 130);
  }
  if (glm::any(glm::isnan(pixel.value))) {
    ++result.nan;
    return {255, onStripe ? 0 : 255, onStripe ? 200 : 255};
  }
  if (!isFinite(pixel.value)) {
    ++result.infinite;
    return onStripe ? glm::vec3(255, 60, 0) : glm::vec3(0);
  }
  // In doubles, since the ends of the scale may be too far apart for a float.
  const glm::vec3 share = (glm::dvec3(pixel.value) - static_cast<double>(result.low)) /
                          (static_cast<double>(result.high) - result.low);
  return components == 1 ? ramp(share.x)
                         : 255.0F * glm::vec3(share.x, share.y, components > 2 ? share.z : 0);
}

}  // namespace

FalseColor falseColor(const std::vector<PaintedPixel>& pixels, glm::ivec2 size, int components,
                      int stride) {
  FalseColor result{std::vector<std::uint8_t>(4 * pixels.size())};
  chooseScale(pixels, components, result);
  const int block = stride == 1 ? ~0 : ~(2 * stride - 1);
  Region{{0, 0}, size}.forEachPixel([&](glm::ivec2 at) {
    const PaintedPixel& pixel = pixels[(at.y & block) * size.x + (at.x & block)];
    if (pixel.state == PaintedPixel::State::Empty) return;
    const int row = size.y - 1 - at.y;
    const glm::u8vec4 color(colorOf(pixel, components, (at.x + row) / 6 % 2 == 0, result) + 0.5F,
                            255);
    std::memcpy(&result.image[4 * (row * size.x + at.x)], &color, sizeof color);
  });
  return result;
}

}  // namespace glassbox::inspect
