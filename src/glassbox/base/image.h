#pragma once

#include <cstdint>
#include <glm/glm.hpp>
#include <vector>

namespace glassbox {

// RGBA bytes, top row first, as picture files have them. GL wants the bottom row first.
struct Image {
  glm::ivec2 size{0};
  std::vector<std::uint8_t> pixels;
};

void flipRows(Image& image);

// Each new pixel is a weighted average of the old ones around it, so detail is not dropped.
Image resampled(const Image& image, glm::ivec2 size);

}  // namespace glassbox
