#pragma once

#include "glassbox/interpreter/lanes.h"
#include "glassbox/pipeline/clipping.h"

// Stage 6, rasterising: which pixels a primitive covers, and where in it each one is.
namespace glassbox::pipeline {

// The pixels whose centres are inside the outline's bounding box. There may be none.
Region boundsOf(const Outline& outline);

// The pixels of one row from `first` up to, but not including, `end`.
struct RowSpan {
  int first = 0;
  int end = 0;

  bool contains(int x) const { return x >= first && x < end; }
};

// Scan conversion. A pixel is covered if its centre is inside. By the top-left rule, a centre that
// is exactly on an edge counts only for a top edge or a left one. So of two triangles that share
// that edge, just one gets the pixel.
RowSpan spanOf(const Outline& outline, int row);

// Perspective-correct interpolation, after Olano and Greer. A corner's weight divided by w changes
// evenly across the screen, though the weight itself does not. It is worked out from the corners
// before clipping, so it holds for a triangle that reaches behind the eye.
class Interpolation {
 public:
  Interpolation(const ClipCorners& corners, int count, Region viewport, const RenderState& state);

  // For the quad whose bottom left pixel this is.
  struct Weights {
    std::array<glsl::Floats, 3> ofCorner;
    glsl::Floats inverseW;
  };
  Weights weightsAt(glm::ivec2 quad) const;
  glsl::Floats depthAt(glm::ivec2 quad) const;

 private:
  // Each is (a, b, c), for a x + b y + c in window coordinates.
  std::array<glm::dvec3, 3> overW_{};
  glm::dvec3 depth_{0};
};

}  // namespace glassbox::pipeline
