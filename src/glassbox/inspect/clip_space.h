#pragma once

#include <array>
#include <optional>
#include <span>

#include "glassbox/inspect/tapped_scene.h"
#include "glassbox/math/clipping.h"

// What GL's fixed stages do between the two shaders, worked from the vertex shader's real results.
namespace glassbox {

// Why something leaves no mark, in the order that the pipeline meets them.
enum class Cause {
  NotFinite,
  BehindCamera,
  ClippedNear,
  ClippedFar,
  OutsideView,
  Degenerate,
  Culled,
  TooSmall,
  Discarded,
  Hidden,
  SameAsBackground,
};

bool isFinite(glm::vec4 value);

// `clips` is gl_Position for each vertex.
ClipPolygon inClipSpace(const Primitive& primitive, std::span<const glm::vec4> clips);

// Cuts it down to the part that is in view. If none is, says why.
std::optional<Cause> clipToView(ClipPolygon& polygon);

// How far a primitive gets. One that reaches the rasteriser gives `TooSmall`, the next way to fail.
Cause fateOf(ClipPolygon primitive, Culling culling);

// The perspective-correct barycentric weights of a primitive's corners at a pixel's centre, if it
// comes close enough that the GPU might draw it there.
std::optional<glm::vec3> weightsAt(const ClipPolygon& primitive, glm::ivec2 pixel, Region viewport,
                                   float pointSize);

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
  Other,
};

PositionFormula formulaOf(const Placement& placement, const Viewport& viewport,
                          std::span<const glm::vec4> clips);

}  // namespace glassbox
