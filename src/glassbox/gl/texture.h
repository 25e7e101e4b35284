#pragma once

#include <cstdint>
#include <glm/glm.hpp>
#include <span>

#include "glassbox/gl/handle.h"

namespace glassbox::gl {

// An RGBA texture with mipmaps.
class Texture {
 public:
  // One picture makes a 2D texture that repeats; six square ones make a cube map.
  Texture(glm::ivec2 size, std::span<const std::uint8_t* const> pictures);

  void bind(int unit, GLint minification, GLint magnification) const;

 private:
  static void destroy(GLuint id) { glDeleteTextures(1, &id); }

  Handle<destroy> handle_;
  GLenum target_;
};

}  // namespace glassbox::gl
