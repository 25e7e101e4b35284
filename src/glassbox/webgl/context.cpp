#include "glassbox/webgl/context.h"

namespace glassbox::webgl {

RenderState FixedFunction::forDraw() const {
  const auto ifOn = [](bool isOn, const auto& value) {
    return isOn ? std::optional(value) : std::nullopt;
  };
  return {{culls ? culling.cull : Cull::None, culling.frontFace},
          depthRange,
          ifOn(offsetsPolygons, polygonOffset),
          ifOn(testsStencil, stencil),
          ifOn(testsDepth, depth),
          ifOn(blends, blend),
          colorMask};
}

Context::Context(const ContextAttributes& attributes, const Names& shared)
    : ContextAttributes(attributes), names(shared) {
  state.viewport = state.scissor = canvas.region();
}

void Context::noteRefusal(const Call& call, Reason reason) {
  constexpr std::size_t mostKept = 50;
  // GL was asked, and took it.
  if (call.error == 0) return;
  for (Refusal& each : refusals) {
    const bool isSamePlace = each.site == call.site || each.site == 0 || call.site == 0;
    if (each.call != call.name || each.reason != reason || !isSamePlace) continue;
    each.site = std::max(each.site, call.site);
    each.error = std::max(each.error, call.error);
    each.frame = frame;
    return;
  }
  if (refusals.size() < mostKept) refusals.push_back(refusalOf(call, reason));
}

TextureObject* Context::textureAt(int unit, Texture::Kind kind) const {
  return unit >= 0 && unit < std::ssize(units)
             ? units[unit].textures.at(static_cast<std::size_t>(kind)).get()
             : nullptr;
}

const SamplerState& Context::samplerAt(int unit, const TextureObject& texture) const {
  return units[unit].sampler ? *units[unit].sampler : texture.state;
}

}  // namespace glassbox::webgl
