#pragma once

#include "glassbox/glsl/shader.h"

// three.js and Shadertoy declare some inputs for their users, so shaders written for them do not.
namespace glassbox::glsl {

// Declares those that the shader uses, and gives a Shadertoy shader its main(). This is done after
// preprocessing, so the shader's macros cannot change what is added.
void addImpliedCode(Shader& shader);

std::vector<std::string_view> shadertoyInputs();

}  // namespace glassbox::glsl
