#pragma once

#include <span>

#include "glassbox/compose/program_interface.h"
#include "glassbox/math/camera.h"
#include "glassbox/scene/animator.h"

namespace glassbox {

// The formula that gives the same gl_Position as a vertex shader does. P, V and M are the engine's.
enum class PositionFormula {
  // P V M (position, 1)
  Usual,
  // M V P, or (V M) P
  Reversed,
  // The vector on the left of the matrices.
  RowVector,
  // P V M (position, 0)
  Direction,
  // (position, 1)
  Untransformed,
  // P times a point that the shader works out in its own way, as when it displaces a surface.
  Projected,
  Other,
};

struct ShadedPosition {
  glm::vec3 position;
  glm::vec4 clip;
};

// `program` is null if the object's shaders did not link.
PositionFormula formulaOf(const Placement& placement, const ProgramInterface* program,
                          const Viewport& viewport, std::span<const ShadedPosition> samples);

}  // namespace glassbox
