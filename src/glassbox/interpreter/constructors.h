#pragma once

#include <span>

#include "glassbox/interpreter/emitter.h"

namespace glassbox::glsl {

// A call such as vec4(position, 1.0), mat3(model) or Light(color, 2.0).
Value construct(Emitter& emitter, const ValueType& type, std::span<const Value> arguments);

Register convert(Emitter& emitter, Register number, Base from, Base to);

}  // namespace glassbox::glsl
