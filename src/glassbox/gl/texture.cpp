#include "glassbox/gl/texture.h"

namespace glassbox::gl {

Texture::Texture(glm::ivec2 size, std::span<const std::uint8_t* const> pictures)
    : target_(pictures.size() == 1 ? GL_TEXTURE_2D : GL_TEXTURE_CUBE_MAP) {
  GLuint id = 0;
  glGenTextures(1, &id);
  handle_ = Handle<destroy>(id);
  glBindTexture(target_, id);
  GLenum face = target_ == GL_TEXTURE_2D ? GL_TEXTURE_2D : GL_TEXTURE_CUBE_MAP_POSITIVE_X;
  for (const std::uint8_t* pixels : pictures) {
    glTexImage2D(face++, 0, GL_RGBA, size.x, size.y, 0, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
  }
  if (target_ == GL_TEXTURE_CUBE_MAP) {
    glTexParameteri(target_, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(target_, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  }
  glGenerateMipmap(target_);
}

void Texture::bind(int unit, GLint minification, GLint magnification) const {
  glActiveTexture(GL_TEXTURE0 + unit);
  glBindTexture(target_, handle_.id());
  glTexParameteri(target_, GL_TEXTURE_MIN_FILTER, minification);
  glTexParameteri(target_, GL_TEXTURE_MAG_FILTER, magnification);
}

}  // namespace glassbox::gl
