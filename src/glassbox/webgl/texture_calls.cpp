// Making and binding textures, and saying how they are sampled.
#include <algorithm>

#include "glassbox/webgl/calls.h"
#include "glassbox/webgl/completeness.h"
#include "glassbox/webgl/enums.h"
#include "glassbox/webgl/texture_targets.h"

namespace glassbox::webgl {
namespace {

constexpr int mostUnits = 256;

void createTexture(Context& context, const Call& call) {
  context.textures.create(call.whole(0)).id = call.whole(0);
}

void deleteTexture(Context& context, const Call& call) {
  const std::shared_ptr<TextureObject> texture = context.textures[call.whole(0)];
  for (UnitBindings& unit : context.units)
    std::replace(unit.textures.begin(), unit.textures.end(), texture, {});
  if (context.renderbuffer == texture) context.renderbuffer = nullptr;
  for (FramebufferObject* each : {context.drawFramebuffer.get(), context.readFramebuffer.get()}) {
    if (each != nullptr)
      std::erase_if(each->points,
                    [&](const auto& point) { return point.second.texture == texture; });
  }
  context.textures.erase(call.whole(0));
}

UnitBindings& unitNumbered(Context& context, int unit) {
  if (unit >= std::ssize(context.units)) context.units.resize(unit + 1);
  return context.units[unit];
}

Reason activeTexture(Context& context, const Call& call) {
  const int unit = call.whole(0) < gl::texture0 ? -1 : call.whole(0) - gl::texture0;
  if (unit < 0 || unit >= mostUnits) return "it takes `gl.TEXTURE0 + n`, and not n itself";
  if (call.wasRefused()) return unexplained;
  unitNumbered(context, unit);
  context.activeUnit = unit;
  return nullptr;
}

Reason bindTexture(Context& context, const Call& call) {
  const std::optional<Texture::Kind> kind = kindOfTarget(call.whole(0));
  const std::shared_ptr<TextureObject>& texture = context.textures[call.whole(1)];
  if (!kind) return badConstant(call, 0);
  if (!texture && call.flag(1)) return wasDeleted;
  if (texture && texture->kind.value_or(*kind) != *kind)
    return "that texture has been bound to another target before";
  if (call.wasRefused()) return unexplained;
  if (texture) texture->kind = kind;
  context.units[context.activeUnit].textures.at(static_cast<std::size_t>(*kind)) = texture;
  return nullptr;
}

std::optional<Filter> filterOf(int value) {
  constexpr std::array glEnums{gl::nearest,
                               gl::linear,
                               gl::linearMipmapNearest,
                               gl::linearMipmapLinear,
                               gl::nearestMipmapNearest,
                               gl::nearestMipmapLinear};
  const auto* found = std::find(glEnums.begin(), glEnums.end(), value);
  if (found == glEnums.end()) return std::nullopt;
  return static_cast<Filter>(found - glEnums.begin());
}

// The parameter and its value are arguments 1 and 2.
Reason setParameter(SamplerState& state, const Call& call) {
  const int parameter = call.whole(1);
  const int value = call.whole(2);
  Sampler& sampler = state.sampler;
  if (parameter == gl::textureMinFilter || parameter == gl::textureMagFilter) {
    const std::optional<Filter> filter = filterOf(value);
    if (!filter) return badConstant(call, 2);
    if (parameter == gl::textureMagFilter && usesMipmaps(*filter))
      return "TEXTURE_MAG_FILTER can only be `gl.NEAREST` or `gl.LINEAR`";
    (parameter == gl::textureMinFilter ? sampler.minification : sampler.magnification) = *filter;
  } else if (parameter == gl::textureWrapS || parameter == gl::textureWrapT ||
             parameter == gl::textureWrapR) {
    const auto wrap = static_cast<Wrap>(value);
    if (wrap != Wrap::Repeat && wrap != Wrap::ClampToEdge && wrap != Wrap::MirroredRepeat)
      return badConstant(call, 2);
    (parameter == gl::textureWrapS   ? sampler.wrapS
     : parameter == gl::textureWrapT ? sampler.wrapT
                                     : sampler.wrapR) = wrap;
  } else if (call.wasRefused() || call.isUndefined(1)) {
    return badConstant(call, 1);
  } else if (parameter == gl::textureCompareMode) {
    state.compares = value != 0;
  } else if (parameter == gl::textureCompareFunc) {
    state.comparison = static_cast<Comparison>(value);
  } else if (parameter == gl::textureMaxLevel) {
    state.maxLevel = value;
  } else if (parameter == gl::textureBaseLevel || parameter == gl::textureMinLod) {
    state.limitsLevels = value > 0;
  }
  return nullptr;
}

Reason texParameter(Context& context, const Call& call) {
  TextureObject* texture = nullptr;
  if (const Reason reason = findBound(context, call, texture)) return reason;
  const Reason reason = setParameter(texture->state, call);
  if (reason != nullptr) texture->state.refused = context.refusalOf(call, reason);
  return reason;
}

Reason generateMipmap(Context& context, const Call& call) {
  TextureObject* texture = nullptr;
  if (const Reason reason = findBound(context, call, texture)) return reason;
  const Reason reason =
      !texture->texels->base().exists() ? "the texture has no picture yet. Call it after the upload"
      : !hasEveryFace(*texture)         ? "the cube map does not have six faces of one size yet"
      : !context.isWebGl2 && !hasPowerOfTwoSides(*texture)
          ? "WebGL 1 makes mipmaps only if both sides are powers of two"
      : call.wasRefused() ? unexplained
                          : nullptr;
  texture->refusedMipmaps.reset();
  if (reason != nullptr) {
    texture->refusedMipmaps = context.refusalOf(call, reason);
    return reason;
  }
  // A texture that this frame has drawn into is, to the pipeline, still the one that it drew over.
  Texels& texels = texture->texels->drawnOver ? *texture->texels : texture->edit();
  if (texels.drawnOver) texels.drawnOver->hasGeneratedMipmaps = true;
  texels.hasGeneratedMipmaps = true;
  for (std::vector<Level>& levels : texels.faces)
    levels.resize(std::min<std::size_t>(levels.size(), 1));
  return nullptr;
}

Reason pixelStorei(Context& context, const Call& call) {
  constexpr int most = 1 << 20;
  Unpacking& unpacking = context.unpacking;
  const int parameter = call.whole(0);
  const int value = std::clamp(call.whole(1), 0, most);
  if (call.wasRefused()) return badConstant(call, 0);
  if (parameter == gl::unpackFlipY) unpacking.flipsY = call.flag(1);
  if (parameter == gl::unpackPremultiplyAlpha) unpacking.premultiplies = call.flag(1);
  if (parameter == gl::unpackAlignment && value > 0 && 8 % value == 0) unpacking.alignment = value;
  if (!context.isWebGl2) return nullptr;
  if (parameter == gl::unpackRowLength) unpacking.rowLength = value;
  if (parameter == gl::unpackImageHeight) unpacking.imageHeight = value;
  if (parameter == gl::unpackSkipPixels) unpacking.skip.x = value;
  if (parameter == gl::unpackSkipRows) unpacking.skip.y = value;
  if (parameter == gl::unpackSkipImages) unpacking.skip.z = value;
  return nullptr;
}

void createSampler(Context& context, const Call& call) { context.samplers.create(call.whole(0)); }

void deleteSampler(Context& context, const Call& call) {
  for (UnitBindings& unit : context.units) {
    if (unit.sampler == context.samplers[call.whole(0)]) unit.sampler = nullptr;
  }
  context.samplers.erase(call.whole(0));
}

void bindSampler(Context& context, const Call& call) {
  if (call.whole(0) >= 0 && call.whole(0) < mostUnits)
    unitNumbered(context, call.whole(0)).sampler = context.samplers[call.whole(1)];
}

Reason samplerParameter(Context& context, const Call& call) {
  const std::shared_ptr<SamplerState>& sampler = context.samplers[call.whole(0)];
  return sampler ? setParameter(*sampler, call) : wasDeleted;
}

constexpr auto textureTable = std::to_array<CallKind>({
    {"createTexture createRenderbuffer", unlessRefused<createTexture>},
    {"deleteTexture deleteRenderbuffer", unlessRefused<deleteTexture>},
    {"activeTexture", activeTexture},
    {"bindTexture", bindTexture},
    {"texParameteri texParameterf", texParameter},
    {"generateMipmap", generateMipmap},
    {"pixelStorei", pixelStorei},
    {"createSampler", unlessRefused<createSampler>},
    {"deleteSampler", unlessRefused<deleteSampler>},
    {"bindSampler", unlessRefused<bindSampler>},
    {"samplerParameteri samplerParameterf", samplerParameter},
});

}  // namespace

std::span<const CallKind> textureCalls() { return textureTable; }

}  // namespace glassbox::webgl
