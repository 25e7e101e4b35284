#pragma once

#include <optional>

#include "glassbox/draw/render_state.h"
#include "glassbox/format/fields.h"

namespace glassbox {

// "off", "alpha", "add", "multiply", or the two factors of glBlendFunc(). Empty for "off".
std::optional<BlendFunction> readBlend(const Field& field);

// Whether it is "alpha", "add" or "multiply", however it was written.
bool isNamedBlend(const std::optional<BlendFunction>& blend);

}  // namespace glassbox
