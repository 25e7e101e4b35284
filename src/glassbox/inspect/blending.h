#pragma once

#include <optional>

#include "glassbox/draw/render_state.h"

namespace glassbox {

// What a pixel of the canvas holds once a fragment has been written to it. The canvas is opaque,
// and holds only 0 to 1. The equation is taken to be Add.
glm::vec3 blendInto(glm::vec3 pixel, Color fragment, const std::optional<Blend>& blend);

// As an 8-bit target stores it, with 0 for NaN.
Color saturated(Color color);

}  // namespace glassbox
