#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <glm/glm.hpp>

#include "glassbox/draw/buffer.h"
#include "glassbox/draw/render_state.h"

namespace glassbox {

// GL's formats with fewer channels or bits are widened to one of these. Rgba32I serves for unsigned
// integers too. Srgb8 is Rgba8 whose colours are stored on the sRGB curve.
enum class TexelFormat : std::uint8_t { Rgba8, Rgba32F, Depth32F, Rgba32I, Srgb8 };

inline std::size_t bytesPerTexel(TexelFormat format) {
  return format == TexelFormat::Rgba32F || format == TexelFormat::Rgba32I ? 16 : 4;
}

struct Texture {
  enum class Kind : std::uint8_t { Flat, Cube, Volume, Array };

  Kind kind = Kind::Flat;
  TexelFormat format = TexelFormat::Rgba8;
  // z counts the layers of a volume or an array.
  glm::ivec3 size{0, 0, 1};
  // A cube map has all six, in the order +x, -x, +y, -y, +z, -z, and any other kind only the first.
  // Each holds its mipmap levels, largest first. They are empty for a render target.
  std::array<Buffer, 6> faces{};
  int levels = 1;
  // Whether the levels past those given are made by averaging, as generateMipmap does. For a
  // render target, that is done again after each pass that draws into it.
  bool generatesMipmaps = false;
  // Whether the first row is at v = 1, as with UNPACK_FLIP_Y_WEBGL, and not at v = 0.
  bool flipped = false;
  // Textures with the same number, if it is not 0, are one texture. That is how a draw samples what
  // an earlier pass drew.
  int id = 0;
  // How many a render target keeps. The rest are read as from (0, 0, 0, 1).
  int channels = 4;
};

// How many mipmap levels there are, down to one texel.
inline int levelsDownToOne(glm::ivec3 size, Texture::Kind kind) {
  const int longest = std::max({size.x, size.y, kind == Texture::Kind::Volume ? size.z : 1});
  return static_cast<int>(std::bit_width(static_cast<unsigned>(longest)));
}

enum class Filter : std::uint8_t {
  Nearest,
  Linear,
  LinearMipmapNearest,
  LinearMipmapLinear,
  NearestMipmapNearest,
  NearestMipmapLinear,
};

inline bool usesMipmaps(Filter filter) { return filter > Filter::Linear; }

// Each value is its GLenum.
enum class Wrap : std::uint16_t { Repeat = 0x2901, ClampToEdge = 0x812F, MirroredRepeat = 0x8370 };

// How a texture is read. The defaults are GL's own.
struct Sampler {
  Filter minification = Filter::NearestMipmapLinear;
  Filter magnification = Filter::Linear;
  Wrap wrapS = Wrap::Repeat;
  Wrap wrapT = Wrap::Repeat;
  Wrap wrapR = Wrap::Repeat;
  // For a shadow sampler, which compares a depth with the texture's.
  std::optional<Comparison> comparison{};
};

// A sampler uniform's value is the number of one of these.
struct TextureUnit {
  int number = 0;
  Texture texture;
  Sampler sampler;
};

}  // namespace glassbox
