#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "glassbox/scene/animator.h"
#include "glassbox/scene/coordinate_system.h"

namespace glassbox {

// A node of either kind of scene graph. It only points at the graph, so it costs nothing to make.
class TreeNode {
 public:
  TreeNode(const CoordinateSystem& system) : system_(&system) {}
  // The world, with these as its children.
  explicit TreeNode(std::span<const Object> objects) : objects_(objects) {}

  // Null in a 3D scene.
  const CoordinateSystem* system() const { return system_; }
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

}  // namespace glassbox
