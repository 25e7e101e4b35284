#pragma once

#include <cstdint>
#include <glm/glm.hpp>
#include <memory>
#include <vector>

namespace glassbox {

// RGBA bytes, top row first, as picture files have them. GL wants the bottom row first. The colours
// are not premultiplied by alpha.
struct Image {
  glm::ivec2 size{0};
  std::vector<std::uint8_t> pixels;

  // These two are filled in by `asTexture`. Whether any pixel has an alpha below 255:
  bool translucent = false;
  // Null unless some pixels are clear and some not. In this copy each clear pixel has the colour of
  // the nearest that is not ("alpha bleeding"), so that filtering leaves no fringe along an edge.
  std::shared_ptr<const Image> bled{};
};

void flipRows(Image& image);

// By a tent filter that widens as the picture shrinks, so that detail is averaged and not dropped.
// As in GL's own filters, each channel is averaged by itself.
Image resampled(const Image& image, glm::ivec2 size);

// A user's picture, made ready to draw: at most 4,096 pixels a side, and its transparency noted.
Image asTexture(Image image);

}  // namespace glassbox
