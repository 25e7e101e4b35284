#pragma once

#include "glassbox/glsl/syntax_tree.h"

namespace glassbox::glsl {

// Finds the declaration that each name means, by the rules of scope and overloading, and the type
// of each expression. Where the shader is wrong, they are left absent and unknown.
void resolve(SyntaxTree& tree);

}  // namespace glassbox::glsl
