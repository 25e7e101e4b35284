#pragma once

#include <span>
#include <string_view>

#include "glassbox/interpreter/emitter.h"

namespace glassbox::glsl {

// Emits a call of any function that GLSL ES 1.00 or 3.00 has, apart from modf().
Value callBuiltin(Emitter& emitter, std::string_view name, std::span<const Value> arguments);

}  // namespace glassbox::glsl
