#pragma once

#include <cstdint>
#include <glm/glm.hpp>
#include <optional>

#include "glassbox/math/color.h"

// The fixed-function state of a draw call. Each default is GL's own, an empty optional is a feature
// that is disabled, and an enumerator that is given a number has its GLenum.
namespace glassbox {

// A rectangle of the screen's own pixels, counted from the bottom left as GL counts them.
struct Region {
  glm::ivec2 corner{0};
  glm::ivec2 size{1};

  bool operator==(const Region&) const = default;

  std::size_t area() const { return static_cast<std::size_t>(size.x) * size.y; }
  bool contains(glm::ivec2 pixel) const { return overlap({pixel}).area() > 0; }

  Region overlap(Region other) const {
    const glm::ivec2 low = glm::max(corner, other.corner);
    return {low, glm::max(glm::min(corner + size, other.corner + other.size) - low, 0)};
  }

  // Row by row, from the bottom.
  template <typename Each>
  void forEachPixel(Each each) const {
    for (int y = corner.y; y < corner.y + size.y; ++y) {
      for (int x = corner.x; x < corner.x + size.x; ++x) each(glm::ivec2(x, y));
    }
  }
};

enum class Cull : std::uint8_t { None, Back, Front, FrontAndBack };
enum class FrontFace : std::uint8_t { Anticlockwise, Clockwise };

struct Culling {
  Cull cull = Cull::None;
  FrontFace frontFace = FrontFace::Anticlockwise;

  // For a triangle whose corners run this way on the screen.
  bool isFront(bool anticlockwise) const {
    return anticlockwise == (frontFace == FrontFace::Anticlockwise);
  }
  bool culls(bool anticlockwise) const {
    return cull == Cull::FrontAndBack ||
           cull == (isFront(anticlockwise) ? Cull::Front : Cull::Back);
  }
};

enum class Comparison : std::uint16_t {
  Never = 0x200,
  Less,
  Equal,
  LessOrEqual,
  Greater,
  NotEqual,
  GreaterOrEqual,
  Always,
};

struct DepthTest {
  Comparison passes = Comparison::Less;
  bool write = true;
};

// Adds slope * (how steeply depth changes across a pixel) + units * (the smallest step in depth).
struct PolygonOffset {
  float slope = 0;
  float units = 0;

  bool operator==(const PolygonOffset&) const = default;
};

enum class StencilOperation : std::uint16_t {
  Zero = 0,
  Invert = 0x150A,
  Keep = 0x1E00,
  Replace,
  Increment,
  Decrement,
  IncrementAndWrap = 0x8507,
  DecrementAndWrap,
};

struct StencilFace {
  Comparison passes = Comparison::Always;
  StencilOperation onStencilFail = StencilOperation::Keep;
  StencilOperation onDepthFail = StencilOperation::Keep;
  StencilOperation onPass = StencilOperation::Keep;
};

// WebGL wants both faces to have the same reference and masks.
struct StencilTest {
  StencilFace front;
  StencilFace back;
  std::uint8_t reference = 0;
  std::uint8_t readMask = 0xFF;
  std::uint8_t writeMask = 0xFF;
};

// The source is the fragment's colour, and the destination is what the pixel holds already.
enum class BlendFactor : std::uint16_t {
  Zero = 0,
  One,
  SourceColor = 0x300,
  OneMinusSourceColor,
  SourceAlpha,
  OneMinusSourceAlpha,
  DestinationAlpha,
  OneMinusDestinationAlpha,
  DestinationColor,
  OneMinusDestinationColor,
  SourceAlphaSaturate,
  ConstantColor = 0x8001,
  OneMinusConstantColor,
  ConstantAlpha,
  OneMinusConstantAlpha,
};

enum class BlendEquation : std::uint16_t {
  Add = 0x8006,
  Min,
  Max,
  Subtract = 0x800A,
  ReverseSubtract,
};

// equation(source * its factor, destination * its factor)
struct BlendFunction {
  BlendFactor source = BlendFactor::One;
  BlendFactor destination = BlendFactor::Zero;
  BlendEquation equation = BlendEquation::Add;

  bool operator==(const BlendFunction&) const = default;
};

// Porter and Duff's "over", for a colour that is not premultiplied by its alpha.
inline constexpr BlendFunction alphaBlending{BlendFactor::SourceAlpha,
                                             BlendFactor::OneMinusSourceAlpha};

struct Blend {
  BlendFunction color;
  BlendFunction alpha = color;
  Color constant{0};
};

// In the order that a primitive meets them.
struct RenderState {
  Culling culling{};
  glm::vec2 depthRange{0, 1};
  std::optional<PolygonOffset> polygonOffset{};
  std::optional<StencilTest> stencil{};
  std::optional<DepthTest> depth{};
  std::optional<Blend> blend{};
  glm::bvec4 colorMask{true};
};

}  // namespace glassbox
