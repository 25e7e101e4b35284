#include "glassbox/pipeline/blending.h"

#include <algorithm>

#include "glassbox/pipeline/surface.h"

namespace glassbox::pipeline {
namespace {

Color valueOf(BlendFactor factor, Color source, Color destination, Color constant) {
  switch (factor) {
    case BlendFactor::Zero:
      return Color(0);
    case BlendFactor::One:
      return Color(1);
    case BlendFactor::SourceColor:
      return source;
    case BlendFactor::SourceAlpha:
      return Color(source.a);
    case BlendFactor::DestinationColor:
      return destination;
    case BlendFactor::DestinationAlpha:
      return Color(destination.a);
    case BlendFactor::ConstantColor:
      return constant;
    case BlendFactor::ConstantAlpha:
      return Color(constant.a);
    case BlendFactor::SourceAlphaSaturate:
      return {glm::vec3(std::min(source.a, 1 - destination.a)), 1};
    default:
      // GL numbers each "one minus" factor straight after the factor that it is one minus.
      const auto plain = static_cast<BlendFactor>(static_cast<int>(factor) - 1);
      return 1.0F - valueOf(plain, source, destination, constant);
  }
}

Color blended(const BlendFunction& function, Color source, Color destination, Color constant) {
  // These two take no notice of the factors.
  if (function.equation == BlendEquation::Min) return glm::min(source, destination);
  if (function.equation == BlendEquation::Max) return glm::max(source, destination);
  const Color from = source * valueOf(function.source, source, destination, constant);
  const Color to = destination * valueOf(function.destination, source, destination, constant);
  return function.equation == BlendEquation::Add        ? from + to
         : function.equation == BlendEquation::Subtract ? from - to
                                                        : to - from;
}

}  // namespace

Color blendInto(Color pixel, Color fragment, const RenderState& state, TexelFormat format) {
  const auto held = [format](Color color) {
    return format == TexelFormat::Rgba8 || format == TexelFormat::Srgb8 ? saturated(color) : color;
  };
  Color result = held(fragment);
  if (state.blend && format != TexelFormat::Rgba32I) {
    const auto& [color, alpha, constant] = *state.blend;
    result = held({glm::vec3(blended(color, result, pixel, constant)),
                   blended(alpha, result, pixel, constant).a});
  }
  return glm::mix(pixel, result, state.colorMask);
}

}  // namespace glassbox::pipeline
