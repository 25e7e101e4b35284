#include "glassbox/format/read_blend.h"

#include <algorithm>
#include <array>

namespace glassbox {
namespace {

constexpr std::array<std::string_view, 4> blendNames{"off", "alpha", "add", "multiply"};
constexpr std::array<BlendFunction, 3> namedBlends{
    {alphaBlending,
     {BlendFactor::SourceAlpha, BlendFactor::One},
     {BlendFactor::DestinationColor, BlendFactor::Zero}}};

// In the order of BlendFactor. WebGL 1 allows the last only as the source's factor.
constexpr std::array<std::string_view, 11> factorNames{"ZERO",
                                                       "ONE",
                                                       "SRC_COLOR",
                                                       "ONE_MINUS_SRC_COLOR",
                                                       "SRC_ALPHA",
                                                       "ONE_MINUS_SRC_ALPHA",
                                                       "DST_ALPHA",
                                                       "ONE_MINUS_DST_ALPHA",
                                                       "DST_COLOR",
                                                       "ONE_MINUS_DST_COLOR",
                                                       "SRC_ALPHA_SATURATE"};

BlendFactor readFactor(const Field& field) {
  const int index = field.choice(factorNames, 0);
  // GL numbers ZERO and ONE as themselves, and the rest from SRC_COLOR on.
  const int sourceColor = static_cast<int>(BlendFactor::SourceColor);
  return static_cast<BlendFactor>(index < 2 ? index : sourceColor + index - 2);
}

}  // namespace

std::optional<BlendFunction> readBlend(const Field& field) {
  if (field.json().isText()) {
    const int index = field.choice(blendNames, 0);
    return index == 0 ? std::nullopt : std::optional(namedBlends[index - 1]);
  }
  if (field.json().items().size() != 2) {
    field.failExpecting(R"("off", "alpha", "add", "multiply", or two factors such as )"
                        R"(["SRC_ALPHA", "ONE"])");
    return std::nullopt;
  }
  const FieldList factors = field.items();
  const BlendFunction function{readFactor(factors[0]), readFactor(factors[1])};
  if (function.destination == BlendFactor::SourceAlphaSaturate) {
    factors[1].fail(R"("SRC_ALPHA_SATURATE" can only be the first factor.)");
  }
  return function;
}

bool isNamedBlend(const std::optional<BlendFunction>& blend) {
  return blend && std::find(namedBlends.begin(), namedBlends.end(), *blend) != namedBlends.end();
}

}  // namespace glassbox
