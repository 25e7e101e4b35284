#include "glassbox/scene/tree_node.h"

namespace glassbox {

std::string_view TreeNode::name() const {
  if (system_ != nullptr) return system_->name();
  return object_ != nullptr ? std::string_view(object_->name) : "world";
}

std::string_view TreeNode::objectName() const {
  if (system_ != nullptr) return system_->objectName;
  return object_ != nullptr && object_->mesh ? name() : "";
}

int TreeNode::childCount() const {
  return static_cast<int>(system_ != nullptr ? system_->children().size() : objects_.size());
}

TreeNode TreeNode::child(int index) const {
  if (system_ != nullptr) return *system_->children()[index];
  TreeNode node(objects_[index].children);
  node.object_ = &objects_[index];
  return node;
}

glm::mat4 TreeNode::parentFromLocal(std::span<const Placement> placements) const {
  if (system_ != nullptr) {
    const glm::mat3 flat = system_->pose.parentFromLocal();
    glm::mat4 widened{glm::mat2(flat)};
    widened[3] = {flat[2].x, flat[2].y, 0, 1};
    return widened;
  }
  for (const Placement& placement : placements) {
    if (placement.object == object_) return placement.parentFromLocal();
  }
  return glm::mat4(1);
}

bool findPath(const TreeNode& node, std::string_view objectName, TreePath& path) {
  if (node.objectName() == objectName) return true;
  for (int i = 0; i < node.childCount(); ++i) {
    path.push_back(i);
    if (findPath(node.child(i), objectName, path)) return true;
    path.pop_back();
  }
  return false;
}

}  // namespace glassbox
