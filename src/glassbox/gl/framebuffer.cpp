#include "glassbox/gl/framebuffer.h"

#include <GLES3/gl3.h>

namespace glassbox::gl {

Framebuffer::Framebuffer()
    : framebuffer_(generate(glGenFramebuffers)),
      color_(generate(glGenTextures)),
      depth_(generate(glGenRenderbuffers)) {}

bool Framebuffer::bind(glm::ivec2 size) {
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.id());
  if (size.x > size_.x || size.y > size_.y) {
    size_ = glm::max(size_, size);
    glBindTexture(GL_TEXTURE_2D, color_.id());
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, size_.x, size_.y, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 nullptr);
    glBindTexture(GL_TEXTURE_2D, 0);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, color_.id(), 0);
    glBindRenderbuffer(GL_RENDERBUFFER, depth_.id());
    glRenderbufferStorage(GL_RENDERBUFFER, GL_DEPTH_STENCIL, size_.x, size_.y);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_STENCIL_ATTACHMENT, GL_RENDERBUFFER,
                              depth_.id());
    complete_ = glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
  }
  return complete_;
}

}  // namespace glassbox::gl
