#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "glassbox/scene/animator.h"
#include "glassbox/scene/coordinate_system.h"
#include "glassbox/scene/walk_trace.h"

namespace glassbox {

// A node of either kind of scene graph. It is only a view, so a tree of any size is free to open.
class TreeNode {
 public:
  explicit TreeNode(const CoordinateSystem& system) : system_(&system) {}
  // The world, with these as its children.
  explicit TreeNode(std::span<const Object> objects) : objects_(objects) {}

  std::string_view name() const;
  // What a click on it is answered with; empty if it draws nothing.
  std::string_view objectName() const;
  int childCount() const;
  TreeNode child(int index) const;
  // A 2D matrix is widened, with z left alone.
  glm::mat4 parentFromLocal(std::span<const Placement> placements) const;

 private:
  const CoordinateSystem* system_ = nullptr;
  const Object* object_ = nullptr;
  std::span<const Object> objects_;
};

// Which child to take at each level, from the root down.
using TreePath = std::vector<int>;

// Adds the way from `node` to what draws as `objectName`. False if there is none.
bool findPath(const TreeNode& node, std::string_view objectName, TreePath& path);

struct WalkPlace {
  int moves = 0;
  WalkMove::Kind kind = WalkMove::Kind::Push;
  TreePath path;
};

// How many pushes, draws and pops the whole walk has, and what the one numbered `move` is. They
// count from 1.
WalkPlace walkTo(const TreeNode& root, int move);

}  // namespace glassbox
