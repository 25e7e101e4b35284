#pragma once

#include <map>

#include "glassbox/draw/draw_list.h"
#include "glassbox/pipeline/mipmaps.h"

namespace glassbox::pipeline {

// What a pass draws into. It may hold only a part of its target.
struct Framebuffer {
  Region region{{0, 0}, {0, 0}};
  std::vector<Surface> colors{};
  // Row by row. Each is empty if the target has no such buffer.
  std::vector<float> depths{};
  std::vector<std::uint8_t> stencils{};
  // Without one, its alpha is always 1.
  bool hasAlpha = true;

  static Framebuffer forCanvas(const DrawingBuffer& canvas, Region region);

  std::size_t indexOf(glm::ivec2 pixel) const {
    return (pixel.y - region.corner.y) * region.size.x + pixel.x - region.corner.x;
  }
  float* depthAt(glm::ivec2 pixel) { return depths.empty() ? nullptr : &depths[indexOf(pixel)]; }
  std::uint8_t* stencilAt(glm::ivec2 pixel) {
    return stencils.empty() ? nullptr : &stencils[indexOf(pixel)];
  }
  Color colorAt(glm::ivec2 pixel, std::size_t buffer = 0) const;
  void setColor(glm::ivec2 pixel, Color color, std::size_t buffer = 0);

  void clear(const Clear& values, Region area);
};

// The textures that have been drawn into so far, by `Texture::id`. A copy of it stays as it is.
class RenderTargets {
 public:
  // Null if nothing has been drawn into it.
  std::shared_ptr<const Mipmaps> find(const Texture& texture) const;

  Framebuffer load(const Target& target) const;
  void store(const Target& target, const Framebuffer& drawn);
  void copy(const Framebuffer& from, const Copy& copy);

 private:
  // `change` is given the attachment's Surface, and its layer in that.
  template <typename Change>
  void edit(const Attachment& attachment, Change change);

  std::map<int, std::shared_ptr<const Mipmaps>> textures_;
  // By the id of the depth buffer that each goes with.
  std::map<int, std::shared_ptr<const std::vector<std::uint8_t>>> stencils_;
};

}  // namespace glassbox::pipeline
