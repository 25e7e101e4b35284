#pragma once

#include <cstdint>
#include <glm/glm.hpp>

#include "glassbox/gl/handle.h"

namespace glassbox::gl {

// An RGBA texture that repeats, with mipmaps.
class Texture {
 public:
  // The bottom row comes first.
  Texture(glm::ivec2 size, const std::uint8_t* pixels);

  void bind(GLint minification, GLint magnification) const;

 private:
  static void destroy(GLuint id) { glDeleteTextures(1, &id); }

  Handle<destroy> handle_;
};

}  // namespace glassbox::gl
