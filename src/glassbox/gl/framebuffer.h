#pragma once

#include <glm/glm.hpp>

#include "glassbox/gl/handle.h"

namespace glassbox::gl {

// Somewhere to draw that is not the screen: RGBA, depth and stencil.
class Framebuffer {
 public:
  Framebuffer();

  // Grows to at least this size first. False if the GPU cannot draw into it.
  bool bind(glm::ivec2 size);

 private:
  static void destroyFramebuffer(GLuint id) { glDeleteFramebuffers(1, &id); }
  static void destroyTexture(GLuint id) { glDeleteTextures(1, &id); }
  static void destroyRenderbuffer(GLuint id) { glDeleteRenderbuffers(1, &id); }

  Handle<destroyFramebuffer> framebuffer_;
  Handle<destroyTexture> color_;
  Handle<destroyRenderbuffer> depth_;
  glm::ivec2 size_{0};
  bool complete_ = false;
};

}  // namespace glassbox::gl
