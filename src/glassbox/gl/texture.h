#pragma once

#include "glassbox/draw/texture.h"
#include "glassbox/gl/handle.h"

namespace glassbox::gl {

// A flat texture or a cube map, of Rgba8 texels; or a flat one that has none, to be drawn into.
// Both calls bind it to the active unit.
class Texture {
 public:
  Texture(const glassbox::Texture& texture, bool webGl2);

  GLuint id() const { return handle_.id(); }

  void bind(const Sampler& sampler);

 private:
  static void destroy(GLuint id) { glDeleteTextures(1, &id); }

  Handle<destroy> handle_;
  GLenum target_;
  // What GL was last told.
  Sampler sampler_;
};

}  // namespace glassbox::gl
