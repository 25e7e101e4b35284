#pragma once

#include <span>
#include <string_view>

#include "glassbox/interpreter/emitter.h"

namespace glassbox::glsl {

// Emits texture(), textureProjLodOffset(), texture2D() and all their kin. There are at least two
// arguments.
Value callTextureFunction(Emitter& emitter, std::string_view name,
                          std::span<const Value> arguments);

}  // namespace glassbox::glsl
