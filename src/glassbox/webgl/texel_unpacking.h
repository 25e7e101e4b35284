#pragma once

#include "glassbox/webgl/texture_objects.h"

// From the bytes that a page uploads to the texels that the pipeline samples.
namespace glassbox::webgl {

// What pixelStorei has set.
struct Unpacking {
  int alignment = 4;
  bool flipsY = false;
  bool premultiplies = false;
  // 0 means the upload's own width and height.
  int rowLength = 0;
  int imageHeight = 0;
  glm::ivec3 skip{0};
};

// How an upload's bytes are laid out.
struct PixelLayout {
  int format = 0;
  int type = 0;
  glm::ivec3 size{0};
  Unpacking unpacking{};

  // 0 if the format or the type is none that is read here.
  int bytesPerPixel() const;
  std::uint64_t bytesNeeded() const;
};

// The type matters for the formats of WebGL 1, which do not say their size. Nothing for one that
// is unknown here.
std::optional<Storage> storageOf(int internalFormat, int type, bool isWebGl2);

// Writes into a level at `corner`. The upload must fit there, and have the bytes that it needs.
void unpackInto(Level& level, const Storage& storage, glm::ivec3 corner, const PixelLayout& layout,
                std::span<const std::uint8_t> bytes);

}  // namespace glassbox::webgl
