#pragma once

#include <string_view>

#include "glassbox/glsl/token.h"

namespace glassbox::glsl {

// Splits a shader into tokens, leaving out comments and joining lines that end in a backslash. The
// last token is a LineEnd. Scanning cannot fail: a character that GLSL does not have is a Stray,
// and so is a "/*" that is never closed.
Tokens scan(std::string_view source);

// The tokens of one line that Glassbox adds to a shader.
Tokens scanAddition(std::string_view line);

}  // namespace glassbox::glsl
