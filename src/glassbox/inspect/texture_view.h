#pragma once

#include "glassbox/pipeline/sampling.h"

namespace glassbox::inspect {

struct Thumbnail {
  int width = 0;
  // Four bytes to a pixel. The top row is at v = 1 or, for a cube map's face, at t = 0.
  std::vector<std::uint8_t> image;
};

// A small copy of one face or layer.
Thumbnail thumbnailOf(const pipeline::Mipmaps& texture, int face, int layer);

// A small copy of the picture, face or layer that a lookup reads. Empty if it reads none.
Thumbnail thumbnailOf(const pipeline::TextureUnits& textures, const glsl::TextureLookup& lookup);

}  // namespace glassbox::inspect
