#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "glassbox/base/diagnostic.h"
#include "glassbox/glsl/shader_pair.h"
#include "glassbox/glsl/support.h"

// Turns shaders from any course into text that the page's WebGL context will compile.
namespace glassbox {

struct PreparedShader {
  std::string file;
  Origin stage = Origin::VertexShader;
  glsl::Support support;
  // As the user wrote it.
  std::string source;
  // What the compiler gets. It has been preprocessed.
  std::string text;
  // The user's line number for each line of `text`; 0 for a line of ours.
  std::vector<int> userLines;
};

// A name of the user's that GLSL ES 3.00 has another use for, such as a sampler called `texture`.
struct Renaming {
  std::string compiled;
  std::string written;
};

struct PreparedPair {
  PreparedShader vertex;
  PreparedShader fragment;
  // Whether both are now GLSL ES 3.00. The two stages of a program must agree.
  bool version300 = false;
  // Only a shader with a loop can keep the GPU busy for ever.
  bool hasLoop = false;
  bool writesColor = true;
  // See position_product.h.
  std::vector<std::string> positionFactors;
  bool altersCoverage = false;
  // What can be seen to be wrong without compiling.
  Diagnostics diagnostics;
  // What was supplied or repaired that plain WebGL would not. These are not faults, and only the
  // editor shows them. Code in their messages is between backticks.
  Diagnostics notes;
  std::vector<Renaming> renamed;
  // Those of either stage, used or not, by their written names. An array or a struct is one name.
  std::vector<std::string> declaredUniforms;

  // Undoes the renaming in something that GL says, such as the name "lights[0].glassbox_active".
  std::string asWritten(std::string text) const;
};

// Puts #version first, gives floats a precision, and declares what three.js and Shadertoy would.
// GLSL ES 1.00 is translated to 3.00 where WebGL 2 needs that.
PreparedPair prepareShaders(const ShaderPair& shaders, const glsl::Support& support);

}  // namespace glassbox
