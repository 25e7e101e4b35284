#pragma once

#include "glassbox/pipeline/assembly.h"
#include "glassbox/pipeline/culling.h"
#include "glassbox/pipeline/rasterising.h"
#include "glassbox/pipeline/vertex_shading.h"

// Stage 8, the fragment shader: from varyings to a colour.
namespace glassbox::pipeline {

// Two by two pixels, of which a primitive covers at least one. The others are shaded too if the
// shader needs derivatives, and are then thrown away.
struct Quad {
  // Its bottom left pixel. Both numbers are even.
  glm::ivec2 corner{0};
  // A bit for each lane.
  unsigned covered = 0;
  Primitive primitive{};
  Facing facing{};
  glsl::Floats depth{};
  Interpolation::Weights weights{};

  bool covers(int lane) const { return ((covered >> lane) & 1U) != 0; }
  glm::ivec2 pixel(int lane) const { return corner + glm::ivec2(lane % 2, lane / 2); }
};

// Sets the shader's inputs in the machine's quad number `place`.
void loadQuad(const BoundDraw& bound, const ShadedVertices& vertices, const Quad& quad, int place);

// What the shader wrote for one of the target's buffers. What it lacks is from (0, 0, 0, 1).
Color outputColor(const LinkedProgram& program, int lane, std::size_t buffer = 0);

}  // namespace glassbox::pipeline
