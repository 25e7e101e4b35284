#pragma once

#include "glassbox/compose/frame.h"
#include "glassbox/draw/render_state.h"

namespace glassbox {

inline Region regionOf(const Viewport& viewport, const Canvas& canvas) {
  const glm::ivec2 topLeft(glm::round(viewport.corner() * canvas.pixelRatio()));
  const glm::ivec2 bottomRight(
      glm::round((viewport.corner() + viewport.size()) * canvas.pixelRatio()));
  return {{topLeft.x, canvas.pixels.y - bottomRight.y}, bottomRight - topLeft};
}

// The screen pixel that holds a point, which is given in CSS pixels from the top left.
inline glm::ivec2 pixelAt(glm::vec2 point, const Canvas& canvas) {
  const glm::ivec2 fromTop(point * canvas.pixelRatio());
  return {fromTop.x, canvas.pixels.y - 1 - fromTop.y};
}

}  // namespace glassbox
