#include "glassbox/inspect/blending.h"

#include <algorithm>

namespace glassbox {
namespace {

glm::vec3 valueOf(BlendFactor factor, Color source, Color destination, Color constant) {
  switch (factor) {
    case BlendFactor::Zero:
      return glm::vec3(0);
    case BlendFactor::One:
      return glm::vec3(1);
    case BlendFactor::SourceColor:
      return source;
    case BlendFactor::SourceAlpha:
      return glm::vec3(source.a);
    case BlendFactor::DestinationColor:
      return destination;
    case BlendFactor::DestinationAlpha:
      return glm::vec3(destination.a);
    case BlendFactor::ConstantColor:
      return constant;
    case BlendFactor::ConstantAlpha:
      return glm::vec3(constant.a);
    case BlendFactor::SourceAlphaSaturate:
      return glm::vec3(std::min(source.a, 1 - destination.a));
    default:
      // GL numbers each "one minus" factor straight after the factor that it is one minus.
      const auto plain = static_cast<BlendFactor>(static_cast<int>(factor) - 1);
      return 1.0F - valueOf(plain, source, destination, constant);
  }
}

}  // namespace

Color saturated(Color color) {
  for (int i = 0; i < 4; ++i) color[i] = color[i] > 0 ? std::min(color[i], 1.0F) : 0;
  return color;
}

glm::vec3 blendInto(glm::vec3 pixel, Color fragment, const std::optional<Blend>& blend) {
  const Color source = saturated(fragment);
  if (!blend) return source;
  const auto factor = [&](BlendFactor which) {
    return valueOf(which, source, Color(pixel, 1), blend->constant);
  };
  return glm::min(
      glm::vec3(source) * factor(blend->color.source) + pixel * factor(blend->color.destination),
      1.0F);
}

}  // namespace glassbox
