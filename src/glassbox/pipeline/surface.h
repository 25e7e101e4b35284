#pragma once

#include <vector>

#include "glassbox/draw/texture.h"

namespace glassbox::pipeline {

// A grid of texels: one mipmap level of a texture, or a colour buffer. Row 0 is at the bottom.
class Surface {
 public:
  // All zeros.
  Surface(TexelFormat format, glm::ivec3 size);
  // Reads `given` where it is, from `offset`. It must have `bytesFor` so many texels.
  Surface(TexelFormat format, glm::ivec3 size, Buffer given, std::size_t offset, bool flipped);

  static std::size_t bytesFor(TexelFormat format, glm::ivec3 size);

  TexelFormat format() const { return format_; }
  glm::ivec3 size() const { return size_; }

  // A depth is in red. Integers come and go as the bits of floats.
  Color at(glm::ivec3 place) const;
  void set(glm::ivec3 place, Color value);
  // On the sRGB curve, if the format is.
  Color asStored(Color value) const;

  // The next mipmap level. An array keeps all its layers.
  Surface halved(bool halvesLayers) const;

 private:
  std::size_t offsetOf(glm::ivec3 place) const;

  TexelFormat format_;
  glm::ivec3 size_;
  // One of these has the texels.
  std::vector<std::uint8_t> own_;
  Buffer given_;
  std::size_t start_ = 0;
  bool flipped_ = false;
};

// Held between 0 and 1, as an 8-bit buffer holds it. NaN becomes 0.
Color saturated(Color color);
// What an 8-bit buffer stores for it: the nearest of its 256 levels.
glm::u8vec4 bytesOf(Color color);

}  // namespace glassbox::pipeline
