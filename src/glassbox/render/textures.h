#pragma once

#include <span>

#include "glassbox/compose/program_interface.h"
#include "glassbox/gl/texture.h"
#include "glassbox/render/uploads.h"
#include "glassbox/scene/material.h"

namespace glassbox {

// Keeps pictures on the GPU, and gives each sampler the one that its material names.
class Textures {
 public:
  explicit Textures(bool webGl2) : webGl2_(webGl2) {}

  // To the units from `sampler.unit` on, one for each element of an array.
  void bind(const Variable& sampler, const Material& material);

  void releaseUnused();

 private:
  const gl::Texture& textureFor(const Variable& sampler, const Material& material);
  glm::ivec2 usableSize(glm::ivec2 size, GLenum limit) const;
  gl::Texture upload(const Image& picture) const;
  gl::Texture upload(const Pictures& faces) const;

  bool webGl2_;
  Uploads<Image, gl::Texture> flat_;
  Uploads<Pictures, gl::Texture> cubes_;
  // For a sampler that is given nothing. Multiplying by white changes nothing.
  std::shared_ptr<const Image> white_ =
      std::make_shared<Image>(Image{{1, 1}, {255, 255, 255, 255}});
  std::shared_ptr<const Pictures> sky_;
};

}  // namespace glassbox
