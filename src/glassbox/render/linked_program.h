#pragma once

#include <span>
#include <string_view>

#include "glassbox/compose/program_interface.h"
#include "glassbox/gl/program.h"
#include "glassbox/glsl/shader_text.h"

namespace glassbox {

struct LinkedProgram {
  gl::Program program;
  ProgramInterface inputs;
};

// If it fails, `inputs.diagnostics` says why, on the user's own lines.
LinkedProgram linkProgram(const PreparedPair& shaders, const char* captured = nullptr);

// Gives the text of one of the renderer's own shaders, by its name in shaders/engine.
using EngineShaders = std::string_view (*)(std::string_view name);

// From `name`.vert and `name`.frag.
gl::Program linkEngineProgram(EngineShaders shaders, std::string_view name);

// Makes the call of the glUniform family that suits the uniform's type.
void setUniform(const Variable& uniform, std::span<const float> value);

}  // namespace glassbox
