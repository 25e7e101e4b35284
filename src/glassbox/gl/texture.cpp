#include "glassbox/gl/texture.h"

#include "glassbox/base/image.h"

namespace glassbox::gl {
namespace {

GLint glEnumOf(Wrap wrap) { return static_cast<GLint>(wrap); }

GLint glEnumOf(Filter filter) {
  switch (filter) {
    case Filter::Nearest:
      return GL_NEAREST;
    case Filter::Linear:
      return GL_LINEAR;
    case Filter::NearestMipmapNearest:
      return GL_NEAREST_MIPMAP_NEAREST;
    case Filter::NearestMipmapLinear:
      return GL_NEAREST_MIPMAP_LINEAR;
    case Filter::LinearMipmapNearest:
      return GL_LINEAR_MIPMAP_NEAREST;
    default:
      return GL_LINEAR_MIPMAP_LINEAR;
  }
}

}  // namespace

Texture::Texture(const glassbox::Texture& texture, bool webGl2)
    : handle_(generate(glGenTextures)),
      target_(texture.kind == glassbox::Texture::Kind::Cube ? GL_TEXTURE_CUBE_MAP : GL_TEXTURE_2D) {
  glBindTexture(target_, handle_.id());
  const glm::ivec2 size(texture.size);
  if (texture.format == TexelFormat::Depth32F) {
    glTexImage2D(target_, 0, webGl2 ? GL_DEPTH_COMPONENT24 : GL_DEPTH_COMPONENT, size.x, size.y, 0,
                 GL_DEPTH_COMPONENT, GL_UNSIGNED_INT, nullptr);
    return;
  }
  const bool isCube = target_ == GL_TEXTURE_CUBE_MAP;
  for (GLenum face = 0; face < (isCube ? 6 : 1); ++face) {
    const std::span<const std::uint8_t> texels = texture.faces.at(face).as<std::uint8_t>();
    // WebGL's UNPACK_FLIP_Y_WEBGL would do this, but Firefox warns of it in the console.
    Image flipped{size, {}};
    if (texture.flipped) {
      flipped.pixels.assign(texels.data(), texels.data() + texels.size());
      flipRows(flipped);
    }
    glTexImage2D(isCube ? GL_TEXTURE_CUBE_MAP_POSITIVE_X + face : target_, 0, GL_RGBA, size.x,
                 size.y, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 texture.flipped ? flipped.pixels.data() : texels.data());
  }
  if (texture.generatesMipmaps) glGenerateMipmap(target_);
}

void Texture::bind(const Sampler& sampler) {
  glBindTexture(target_, handle_.id());
  const auto set = [this](GLenum parameter, auto was, auto wanted) {
    if (wanted != was) glTexParameteri(target_, parameter, glEnumOf(wanted));
  };
  set(GL_TEXTURE_MIN_FILTER, sampler_.minification, sampler.minification);
  set(GL_TEXTURE_MAG_FILTER, sampler_.magnification, sampler.magnification);
  set(GL_TEXTURE_WRAP_S, sampler_.wrapS, sampler.wrapS);
  set(GL_TEXTURE_WRAP_T, sampler_.wrapT, sampler.wrapT);
  sampler_ = sampler;
}

}  // namespace glassbox::gl
