#include "glassbox/webgl/completeness.h"

#include <algorithm>
#include <bit>

#include "glassbox/webgl/enums.h"

namespace glassbox::webgl {

bool hasEveryFace(const TextureObject& texture) {
  for (int face = 1; face < texture.faceCount(); ++face) {
    if (texture.texels->base(face).size != texture.texels->base().size) return false;
  }
  return true;
}

bool hasPowerOfTwoSides(const TextureObject& texture) {
  const glm::uvec2 size(texture.texels->base().size);
  return std::has_single_bit(size.x) && std::has_single_bit(size.y);
}

int levelsInOrder(const Texels& texels, Texture::Kind kind) {
  const glm::ivec3 halving(1, 1, kind == Texture::Kind::Volume ? 1 : 0);
  for (int level = 0;; ++level) {
    const glm::ivec3 size = glm::max(texels.base().size >> (halving * level), 1);
    for (int face = 0; face < (kind == Texture::Kind::Cube ? 6 : 1); ++face) {
      const std::vector<Level>& levels = texels.faces.at(face);
      if (level >= std::ssize(levels) || levels[level].size != size) return level;
    }
  }
}

std::optional<Incomplete> whyIncomplete(const Context& context, const TextureObject& texture,
                                        const SamplerState& state) {
  const Texels& texels = *texture.texels;
  const Sampler& sampler = state.sampler;
  const bool needsMipmaps = usesMipmaps(sampler.minification);
  if (!hasEveryFace(texture)) return Incomplete::MissingFace;
  if (!texels.base().exists()) return Incomplete::NoImage;

  const bool clamps = sampler.wrapS == Wrap::ClampToEdge && sampler.wrapT == Wrap::ClampToEdge;
  if (!context.isWebGl2 && !hasPowerOfTwoSides(texture) && (needsMipmaps || !clamps))
    return Incomplete::NotPowerOfTwo;

  const Texture::Kind kind = texture.kind.value_or(Texture::Kind::Flat);
  const int needed =
      std::min(levelsDownToOne(texels.base().size, kind) - 1, texture.state.maxLevel);
  if (needsMipmaps && !texels.hasGeneratedMipmaps && texture.fixedLevels == 0 &&
      !texture.state.limitsLevels && levelsInOrder(texels, kind) <= needed)
    return Incomplete::NoMipmaps;

  const Storage& storage = texels.storage;
  const bool mixes = sampler.magnification != Filter::Nearest ||
                     (sampler.minification != Filter::Nearest &&
                      sampler.minification != Filter::NearestMipmapNearest);
  const bool cannotMix =
      storage.format == TexelFormat::Rgba32I ||
      (storage.format == TexelFormat::Depth32F && context.isWebGl2 && !state.compares) ||
      (storage.filteringNeeds != nullptr && !context.has(storage.filteringNeeds));
  return mixes && cannotMix ? std::optional(Incomplete::NotFilterable) : std::nullopt;
}

std::optional<glm::ivec2> sizeOf(const AttachmentPoint& point) {
  const Texels& texels = *point.texture->texels;
  const bool isCube = point.texture->kind == Texture::Kind::Cube;
  if (point.layer < 0 || point.layer >= (isCube ? 6 : texels.base().size.z) || point.level < 0)
    return std::nullopt;
  const std::vector<Level>& levels = texels.faces.at(isCube ? point.layer : 0);
  if (point.level < std::ssize(levels) && levels[point.level].exists())
    return levels[point.level].size;
  if (!texels.hasGeneratedMipmaps ||
      point.level >= levelsDownToOne(texels.base().size, Texture::Kind::Flat))
    return std::nullopt;
  return glm::max(texels.base().size >> point.level, 1);
}

Reason whyIncomplete(const FramebufferObject& framebuffer) {
  if (framebuffer.points.empty())
    return "nothing is attached to it. Call `gl.framebufferTexture2D`";
  const std::optional<glm::ivec2> first = sizeOf(framebuffer.points.begin()->second);
  for (const auto& [where, point] : framebuffer.points) {
    const std::optional<glm::ivec2> size = sizeOf(point);
    if (!size) {
      return "something that is attached to it has no size. Give it one with `gl.texImage2D` or "
             "`gl.renderbufferStorage`";
    }
    const bool isForColor = where >= gl::colorAttachment0 && where < gl::depthAttachment;
    if (isForColor == (point.texture->texels->storage.format == TexelFormat::Depth32F))
      return "something is attached to it at the wrong point for its format";
    if (size != first) return "its attachments are not all of one size";
  }
  return nullptr;
}

}  // namespace glassbox::webgl
