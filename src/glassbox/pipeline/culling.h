#pragma once

#include "glassbox/pipeline/clipping.h"

// Stage 5, face culling: which way a triangle is wound on the screen tells its front from its back.
namespace glassbox::pipeline {

struct Facing {
  // Points and lines have only a front, and are never culled.
  bool isFront = true;
  bool isCulled = false;
};

inline Facing facingOf(const Outline& triangle, const Culling& culling) {
  // Twice the signed area, by the shoelace formula.
  double area = 0;
  for (int i = 2; i < triangle.count; ++i) {
    const glm::dvec2 from = triangle.corners[i - 1] - triangle.corners[0];
    const glm::dvec2 to = triangle.corners[i] - triangle.corners[0];
    area += from.x * to.y - from.y * to.x;
  }
  const bool anticlockwise = area > 0;
  return {culling.isFront(anticlockwise), culling.culls(anticlockwise)};
}

}  // namespace glassbox::pipeline
