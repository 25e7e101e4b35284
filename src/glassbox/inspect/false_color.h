#pragma once

#include <cstdint>
#include <glm/glm.hpp>
#include <vector>

// Turns a variable's values over an object into a picture.
namespace glassbox::inspect {

struct PaintedPixel {
  enum class State : std::uint8_t { Empty, Unreached, Known };

  State state = State::Empty;
  glm::vec4 value{0};
};

struct FalseColor {
  // Four bytes to a pixel, and the top row first.
  std::vector<std::uint8_t> image;
  // Of the finite values. With none, the least is the greater.
  float least = 0;
  float most = 0;
  // The values that give the two ends of the scale.
  float low = 0;
  float high = 1;
  // How many pixels are striped, for each reason.
  int nan = 0;
  int infinite = 0;
  int unreached = 0;
};

// `pixels` has its bottom row first, and `components` of each value count. Only every `stride`th
// quad of every `stride`th row is read, and it fills the square that it is the corner of.
FalseColor falseColor(const std::vector<PaintedPixel>& pixels, glm::ivec2 size, int components,
                      int stride);

}  // namespace glassbox::inspect
