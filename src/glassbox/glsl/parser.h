#pragma once

#include "glassbox/glsl/syntax_tree.h"

namespace glassbox::glsl {

// Parses preprocessed GLSL ES 1.00 or 3.00. It accepts every valid shader and some invalid ones,
// since the browser's compiler is the judge of that.
SyntaxTree parse(Tokens tokens);

// For the operands of a directive. The root's children are expressions, one after another.
SyntaxTree parseExpressions(Tokens tokens);

}  // namespace glassbox::glsl
