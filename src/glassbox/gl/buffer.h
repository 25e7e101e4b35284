#pragma once

#include <cstddef>

#include "glassbox/gl/handle.h"

namespace glassbox::gl {

class Buffer {
 public:
  // WebGL never lets a buffer of vertices hold indices, or the other way round.
  explicit Buffer(GLenum target) : handle_(generate(glGenBuffers)), target_(target) {}

  GLuint id() const { return handle_.id(); }
  GLenum target() const { return target_; }

  // Leaves the buffer bound.
  void upload(const void* bytes, std::size_t size, GLenum usage) const {
    glBindBuffer(target_, handle_.id());
    glBufferData(target_, static_cast<GLsizeiptr>(size), bytes, usage);
  }

 private:
  static void destroy(GLuint id) { glDeleteBuffers(1, &id); }

  Handle<destroy> handle_;
  GLenum target_;
};

}  // namespace glassbox::gl
