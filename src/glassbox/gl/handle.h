#pragma once

#include <GLES3/gl3.h>

#include <utility>

namespace glassbox::gl {

// Owns one GL object. It can be moved but not copied, so the object is deleted exactly once.
template <void (*Destroy)(GLuint)>
class Handle {
 public:
  explicit Handle(GLuint id = 0) : id_(id) {}
  Handle(Handle&& other) noexcept : id_(std::exchange(other.id_, 0)) {}
  Handle& operator=(Handle&& other) noexcept {
    std::swap(id_, other.id_);
    return *this;
  }
  Handle(const Handle&) = delete;
  Handle& operator=(const Handle&) = delete;
  ~Handle() {
    if (id_ != 0) Destroy(id_);
  }

  GLuint id() const { return id_; }

 private:
  GLuint id_;
};

// Calls one of the glGen functions for a single object.
inline GLuint generate(void (*make)(GLsizei, GLuint*)) {
  GLuint id = 0;
  make(1, &id);
  return id;
}

}  // namespace glassbox::gl
