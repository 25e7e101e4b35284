#pragma once

#include <cstdint>

#include "glassbox/glsl/macros.h"

namespace glassbox::glsl {

// The values of the integer expressions that follow #if, #elif or #line; none if they cannot be
// parsed. Other faults go to `macros`.
std::vector<std::int32_t> evaluateDirective(std::span<const Token> tokens, Macros& macros);

}  // namespace glassbox::glsl
