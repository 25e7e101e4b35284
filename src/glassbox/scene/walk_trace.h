#pragma once

#include <array>
#include <span>
#include <string_view>
#include <vector>

#include "glassbox/scene/tree_node.h"

namespace glassbox {

// One move of a depth-first walk, for lessons and the inspector to go through a move at a time.
struct WalkMove {
  enum class Kind { Push, Draw, Pop };

  Kind kind;
  // Null in a 3D scene.
  const CoordinateSystem* system;
  // The node's place among its parent's children.
  int child;
};

std::vector<WalkMove> traceWalk(const TreeNode& root);

// The way to the node that the last of these moves is about.
TreePath pathAfter(std::span<const WalkMove> moves);

// The system whose matrix is on top of the stack after so many moves; null for the identity.
const CoordinateSystem* topOfStack(const CoordinateSystem& root, int moves);

}  // namespace glassbox
