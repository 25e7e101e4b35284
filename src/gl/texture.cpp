#include "glassbox/gl/texture.h"

namespace glassbox::gl {

Texture::Texture(glm::ivec2 size, const std::uint8_t* pixels) {
  GLuint id = 0;
  glGenTextures(1, &id);
  handle_ = Handle<destroy>(id);
  glBindTexture(GL_TEXTURE_2D, id);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, size.x, size.y, 0, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
  glGenerateMipmap(GL_TEXTURE_2D);
}

void Texture::bind(GLint minification, GLint magnification) const {
  glBindTexture(GL_TEXTURE_2D, handle_.id());
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, minification);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, magnification);
}

}  // namespace glassbox::gl
