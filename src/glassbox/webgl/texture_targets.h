#pragma once

#include "glassbox/webgl/calls.h"
#include "glassbox/webgl/enums.h"

// Which texture, and which face of it, a call's target means.
namespace glassbox::webgl {

inline bool isCubeFace(int target) {
  return target >= gl::textureCubeMapPositiveX && target < gl::textureCubeMapPositiveX + 6;
}

inline int faceOfTarget(int target) {
  return isCubeFace(target) ? target - gl::textureCubeMapPositiveX : 0;
}

inline std::optional<Texture::Kind> kindOfTarget(int target) {
  if (target == gl::texture2d) return Texture::Kind::Flat;
  if (target == gl::textureCubeMap) return Texture::Kind::Cube;
  if (target == gl::texture3d) return Texture::Kind::Volume;
  return target == gl::texture2dArray ? std::optional(Texture::Kind::Array) : std::nullopt;
}

// For a call whose first argument is a target.
inline Reason findBound(const Context& context, const Call& call, TextureObject*& texture) {
  const std::optional<Texture::Kind> kind =
      isCubeFace(call.whole(0)) ? Texture::Kind::Cube : kindOfTarget(call.whole(0));
  if (!kind) return badConstant(call, 0);
  texture = context.textureAt(context.activeUnit, *kind);
  return texture != nullptr ? nullptr : "no texture is bound. Call `gl.bindTexture` first";
}

}  // namespace glassbox::webgl
