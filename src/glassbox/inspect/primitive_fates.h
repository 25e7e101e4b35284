#pragma once

#include <optional>

#include "glassbox/draw/render_state.h"
#include "glassbox/math/clipping.h"

namespace glassbox::inspect {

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
  NoOutput,
  Discarded,
  Hidden,
  SameAsBackground,
};

// Cuts it down to the part that is in view. If none is, says why.
std::optional<Cause> clipToView(ClipPolygon& polygon);

// How far a primitive gets. One that reaches the rasteriser gives `TooSmall`, the next way to fail.
Cause fateOf(ClipPolygon primitive, Culling culling);

}  // namespace glassbox::inspect
