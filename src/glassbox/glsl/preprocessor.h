#pragma once

#include <optional>
#include <string_view>

#include "glassbox/glsl/support.h"
#include "glassbox/glsl/token.h"

namespace glassbox::glsl {

// What a shader is taken to be until its own #version says otherwise.
struct Assumptions {
  int version = 100;
  bool shadertoy = false;
  // Each is a macro in 1.00.
  std::string_view extensions = webGl1Extensions;
};

// How Shadertoy's main() gets its colour.
inline constexpr std::string_view callOfMainImage = "mainImage(glassboxImage, gl_FragCoord.xy)";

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
  bool mainImageIsMacro = false;
  // What that macro makes of `callOfMainImage`, if the shader was taken to be Shadertoy's.
  Tokens expandedCall;
  // The first in live code. It is read as a plain space.
  std::optional<Place> pastedSpace;
  // The first. The rest of the shader is still read, as well as it can be.
  std::optional<Remark> fault;
};

Preprocessed preprocess(std::string_view source, Assumptions assumed = {});

}  // namespace glassbox::glsl
