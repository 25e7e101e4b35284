#pragma once

#include <optional>
#include <string_view>

#include "glassbox/glsl/token.h"

namespace glassbox::glsl {

// The extensions of WebGL 1 that change the language. GLSL ES 3.00 has all four built in.
inline constexpr std::string_view webGl1Extensions =
    "GL_OES_standard_derivatives GL_EXT_shader_texture_lod GL_EXT_frag_depth GL_EXT_draw_buffers";

// What a shader is taken to be until its own #version says otherwise.
struct Assumptions {
  int version = 100;
  bool shadertoy = false;
};

// A line that the preprocessor leaves for the compiler: #version, #extension or #pragma.
struct Directive {
  // From the # on.
  Tokens tokens;
  // Whether any code came before it. For #version, another directive counts too.
  bool late = false;

  // 1 is its name.
  std::string_view word(std::size_t index) const {
    return index < tokens.size() ? std::string_view(tokens[index].text) : "";
  }
};

struct Preprocessed {
  // The live code, with its macros expanded.
  Tokens code;
  // With no tokens if the shader has no #version.
  Directive version;
  std::vector<Directive> directives;
  // The first in live code. It is read as a plain space.
  std::optional<Place> pastedSpace;
  // The first. The rest of the shader is still read, as well as it can be.
  std::optional<Remark> fault;
};

// Does as a browser would that has all of `webGl1Extensions` switched on.
Preprocessed preprocess(std::string_view source, Assumptions assumed = {});

}  // namespace glassbox::glsl
