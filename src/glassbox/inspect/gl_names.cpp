#include "glassbox/inspect/gl_names.h"

#include "glassbox/base/text.h"

namespace glassbox::inspect {

std::string glName(Comparison comparison) {
  constexpr std::array names{"NEVER",   "LESS",     "EQUAL",  "LEQUAL",
                             "GREATER", "NOTEQUAL", "GEQUAL", "ALWAYS"};
  return names.at(static_cast<unsigned>(comparison) & 7U);
}

std::string glName(BlendFactor factor) {
  constexpr std::array sources{"SRC_COLOR", "SRC_ALPHA", "DST_ALPHA", "DST_COLOR"};
  if (factor <= BlendFactor::One) return factor == BlendFactor::One ? "ONE" : "ZERO";
  if (factor == BlendFactor::SourceAlphaSaturate) return "SRC_ALPHA_SATURATE";
  // Each factor is followed by its "one minus".
  const bool isConstant = factor >= BlendFactor::ConstantColor;
  const int place =
      static_cast<int>(factor) -
      static_cast<int>(isConstant ? BlendFactor::ConstantColor : BlendFactor::SourceColor);
  return concatenated({place % 2 == 1 ? "ONE_MINUS_" : "", !isConstant ? sources.at(place / 2)
                                                           : place < 2 ? "CONSTANT_COLOR"
                                                                       : "CONSTANT_ALPHA"});
}

std::string glName(Filter filter) {
  constexpr std::array names{"NEAREST",
                             "LINEAR",
                             "LINEAR_MIPMAP_NEAREST",
                             "LINEAR_MIPMAP_LINEAR",
                             "NEAREST_MIPMAP_NEAREST",
                             "NEAREST_MIPMAP_LINEAR"};
  return names.at(static_cast<std::size_t>(filter));
}

std::string glName(Wrap wrap) {
  return wrap == Wrap::Repeat        ? "REPEAT"
         : wrap == Wrap::ClampToEdge ? "CLAMP_TO_EDGE"
                                     : "MIRRORED_REPEAT";
}

std::string glName(Texture::Kind kind) {
  constexpr std::array names{"TEXTURE_2D", "TEXTURE_CUBE_MAP", "TEXTURE_3D", "TEXTURE_2D_ARRAY"};
  return names.at(static_cast<std::size_t>(kind));
}

std::string glName(BlendEquation equation) {
  constexpr std::array names{"FUNC_ADD", "MIN",           "MAX",
                             "",         "FUNC_SUBTRACT", "FUNC_REVERSE_SUBTRACT"};
  return names.at(static_cast<int>(equation) - static_cast<int>(BlendEquation::Add));
}

std::string glName(StencilOperation operation) {
  using Op = StencilOperation;
  return operation == Op::Zero               ? "ZERO"
         : operation == Op::Invert           ? "INVERT"
         : operation == Op::Replace          ? "REPLACE"
         : operation == Op::Increment        ? "INCR"
         : operation == Op::Decrement        ? "DECR"
         : operation == Op::IncrementAndWrap ? "INCR_WRAP"
         : operation == Op::DecrementAndWrap ? "DECR_WRAP"
                                             : "KEEP";
}

std::string glName(glm::bvec4 mask) {
  std::string text;
  for (int i = 0; i < 4; ++i) text += concatenated({i > 0 ? ", " : "", mask[i] ? "true" : "false"});
  return text;
}

std::string glName(Cull cull) {
  return cull == Cull::Back ? "BACK" : cull == Cull::Front ? "FRONT" : "FRONT_AND_BACK";
}

std::string glName(FrontFace face) { return face == FrontFace::Anticlockwise ? "CCW" : "CW"; }

std::string glName(BlendFunction function) {
  return glName(function.source) + ", " + glName(function.destination);
}

}  // namespace glassbox::inspect
