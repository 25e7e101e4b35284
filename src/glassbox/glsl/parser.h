#pragma once

#include "glassbox/glsl/syntax_tree.h"

namespace glassbox::glsl {

// Parses preprocessed GLSL ES 1.00 or 3.00. It accepts every valid shader and some invalid ones,
// since the browser's compiler is the judge of that.
SyntaxTree parse(Tokens tokens);

// From 1, for the loosest. It is 0 for a token that is not a binary operator.
int precedenceOf(const Token& token);

}  // namespace glassbox::glsl
