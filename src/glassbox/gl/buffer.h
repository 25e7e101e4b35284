#pragma once

#include <span>

#include "glassbox/gl/handle.h"

namespace glassbox::gl {

class Buffer {
 public:
  // WebGL never lets a buffer of vertices hold indices, or the other way round.
  explicit Buffer(GLenum target);

  GLuint id() const { return handle_.id(); }
  GLenum target() const { return target_; }
  void bind() const { glBindBuffer(target_, handle_.id()); }

  // Leaves the buffer bound.
  template <typename Value>
  void upload(std::span<const Value> values, GLenum usage = GL_STATIC_DRAW) const {
    bind();
    glBufferData(target_, static_cast<GLsizeiptr>(values.size_bytes()), values.data(), usage);
  }

 private:
  static void destroy(GLuint id) { glDeleteBuffers(1, &id); }

  Handle<destroy> handle_;
  GLenum target_;
};

}  // namespace glassbox::gl
