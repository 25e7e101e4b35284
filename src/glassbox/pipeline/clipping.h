#pragma once

#include <array>
#include <cstdint>

#include "glassbox/draw/render_state.h"
#include "glassbox/math/clipping.h"

// Stage 4, clipping: from clip coordinates to an outline in the window.
namespace glassbox::pipeline {

struct ClipVertex {
  glm::vec4 clip{0};
  // In pixels from the bottom left. It means something only if w is above 0.
  glm::vec2 window{0};
  float pointSize = 1;
  // Cohen and Sutherland's outcode: a bit for each ClipPlane that it is beyond.
  std::uint8_t outside = 0;
};

// A point, a line or a triangle. Those with fewer corners repeat their last.
using ClipCorners = std::array<const ClipVertex*, 3>;

// The convex polygon that a primitive covers. A point is a square, and a line a parallelogram.
struct Outline {
  std::array<glm::vec2, 9> corners;
  int count = 0;
};

// The perspective divide, and the viewport transform.
glm::dvec2 windowFromClip(glm::dvec4 clip, Region viewport);

ClipVertex clipVertex(glm::vec4 clip, float pointSize, Region viewport);

// The part of a primitive that is inside the view volume.
ClipPolygon clipped(const ClipCorners& corners, int count);

// It has no corners if nothing is left.
void findOutline(const ClipCorners& corners, int count, Region viewport, Outline& outline);

}  // namespace glassbox::pipeline
