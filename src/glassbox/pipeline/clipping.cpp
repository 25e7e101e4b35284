#include "glassbox/pipeline/clipping.h"

#include <algorithm>
#include <cmath>

namespace glassbox::pipeline {
namespace {

// Two more bits of an outcode.
constexpr unsigned atTheEye = 1U << 6U;
constexpr unsigned notFinite = 1U << 7U;

// A GPU keeps corners in fixed point. So triangles that share an edge agree on it exactly.
glm::vec2 snapped(glm::vec2 window) { return glm::floor(window * 256.0F + 0.5F) / 256.0F; }

// GL would drop a point whose centre is past a side of the picture, but most GPUs draw the rest.
Outline outlineOfPoint(const ClipVertex& point, Region viewport) {
  constexpr unsigned sides = 0b1111;
  const glm::vec2 low = glm::max(point.window - point.pointSize / 2, glm::vec2(viewport.corner));
  const glm::vec2 high =
      glm::min(point.window + point.pointSize / 2, glm::vec2(viewport.corner + viewport.size));
  if ((point.outside & ~sides) != 0 || !(low.x < high.x && low.y < high.y)) return {};
  return {{low, {high.x, low.y}, high, {low.x, high.y}}, 4};
}

}  // namespace

glm::dvec2 windowFromClip(glm::dvec4 clip, Region viewport) {
  const glm::dvec2 ndc = glm::dvec2(clip) / clip.w;
  return glm::dvec2(viewport.corner) + (ndc + 1.0) / 2.0 * glm::dvec2(viewport.size);
}

ClipVertex clipVertex(glm::vec4 clip, float pointSize, Region viewport) {
  unsigned outside = clip.w > 0 ? 0 : atTheEye;
  for (unsigned axis = 0; axis < 3; ++axis) {
    const float value = clip[static_cast<int>(axis)];
    outside |= ((value < -clip.w ? 1U : 0U) | (value > clip.w ? 2U : 0U)) << (2 * axis);
  }
  // Anything finite, times 0, is 0.
  if (glm::dot(clip, glm::vec4(0)) != 0) outside |= notFinite;
  constexpr float largestPoint = 1023;
  return {clip, snapped(windowFromClip(clip, viewport)),
          pointSize > 1 ? std::min(pointSize, largestPoint) : 1,
          static_cast<std::uint8_t>(outside)};
}

ClipPolygon clipped(const ClipCorners& corners, int count) {
  ClipPolygon polygon{{corners[0]->clip, corners[1]->clip, corners[2]->clip}, count};
  for (int plane = 0; plane < 6; ++plane) clipAgainst(polygon, static_cast<ClipPlane>(plane));
  return polygon;
}

void findOutline(const ClipCorners& corners, int count, Region viewport, Outline& outline) {
  const auto [a, b, c] = corners;
  if (count == 1) {
    outline = outlineOfPoint(*a, viewport);
    return;
  }
  const unsigned anyOutside = a->outside | b->outside | c->outside;
  outline.count = 0;
  if ((a->outside & b->outside & c->outside) != 0 || (anyOutside & notFinite) != 0) return;

  if (anyOutside == 0) {
    for (; outline.count < count; ++outline.count)
      outline.corners[outline.count] = corners[outline.count]->window;
  } else {
    const ClipPolygon inside = clipped(corners, count);
    for (int i = 0; i < inside.count; ++i) {
      // Only a primitive that goes through the eye itself is left with such a corner.
      if (!(inside.corners[i].w > 1e-30)) return;
      const glm::dvec2 low(viewport.corner);
      outline.corners[i] = snapped(glm::clamp(windowFromClip(inside.corners[i], viewport), low,
                                              low + glm::dvec2(viewport.size)));
    }
    outline.count = inside.count;
  }
  if (count == 3 || outline.count == 0) return;

  const glm::vec2 from = outline.corners[0];
  const glm::vec2 to = outline.corners[outline.count - 1];
  // A line is one pixel thick along its shorter axis, which gives the pixels of Bresenham's
  // algorithm.
  const glm::vec2 run = glm::abs(to - from);
  const glm::vec2 half = run.x >= run.y ? glm::vec2(0, 0.5F) : glm::vec2(0.5F, 0);
  outline = {{from - half, to - half, to + half, from + half}, 4};
}

}  // namespace glassbox::pipeline
