#include "glassbox/gl/buffer.h"

namespace glassbox::gl {

Buffer::Buffer(GLenum target) : target_(target) {
  GLuint id = 0;
  glGenBuffers(1, &id);
  handle_ = Handle<destroy>(id);
}

}  // namespace glassbox::gl
