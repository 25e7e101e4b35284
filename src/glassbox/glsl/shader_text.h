#pragma once

#include <string>
#include <vector>

#include "glassbox/base/diagnostic.h"
#include "glassbox/glsl/shader_pair.h"

// Makes shaders from any course fit for the browser's compiler, without their authors' noticing.
namespace glassbox {

inline constexpr std::size_t mostShaderBytes = 1U << 20U;

struct PreparedShader {
  std::string file;
  Origin stage = Origin::VertexShader;
  // The user's text, as `plainCode` leaves it.
  std::string code;
  // What the compiler gets.
  std::string text;
  // The user's line number for each line of `text`; 0 for a line of ours.
  std::vector<int> userLines;
};

struct PreparedPair {
  PreparedShader vertex;
  PreparedShader fragment;
  // Whether both are now GLSL ES 3.00. The two stages of a program must agree.
  bool version300 = false;
  // What can be seen to be wrong without compiling.
  Diagnostics diagnostics;
};

// Puts #version first, gives floats a precision, and declares what three.js and Shadertoy would.
// A GLSL ES 1.00 shader is raised to 3.00 where WebGL 2 needs that, or where `raise` asks for it.
PreparedPair prepareShaders(const ShaderPair& shaders, bool webGl2, bool raise = false);

}  // namespace glassbox
