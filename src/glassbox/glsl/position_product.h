#pragma once

#include <string>
#include <vector>

#include "glassbox/glsl/syntax_tree.h"

// Tells from a pair of shaders' text whether they draw a mesh just as it is.
namespace glassbox::glsl {

// If a vertex shader's gl_Position is always a product of its inputs, their names from left to
// right. The last may be written as `vec4(name, 1.0)`. Empty for any other vertex shader.
std::vector<std::string> positionFactors(const SyntaxTree& tree);

// Whether it may discard a fragment, or change its depth.
bool altersCoverage(const SyntaxTree& fragment);

}  // namespace glassbox::glsl
