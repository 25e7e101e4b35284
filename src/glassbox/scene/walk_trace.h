#pragma once

#include <vector>

#include "glassbox/scene/coordinate_system.h"

namespace glassbox {

// One move of the walk, for lessons that go through it a move at a time.
struct WalkMove {
  enum class Kind { Push, Draw, Pop };

  Kind kind;
  const CoordinateSystem* system;
};

std::vector<WalkMove> traceWalk(const CoordinateSystem& root);

// The system whose matrix is on top of the stack after so many moves; null for the identity.
const CoordinateSystem* topOfStack(const CoordinateSystem& root, int moves);

}  // namespace glassbox
