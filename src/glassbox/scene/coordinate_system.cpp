#include "glassbox/scene/coordinate_system.h"

#include <algorithm>

namespace glassbox {

CoordinateSystem& CoordinateSystem::addChild(std::string name, Pose2 poseInParent) {
  children_.push_back(std::make_unique<CoordinateSystem>(std::move(name), poseInParent));
  children_.back()->parent_ = this;
  return *children_.back();
}

bool CoordinateSystem::moveUnder(CoordinateSystem& newParent) {
  if (parent_ == nullptr) return false;
  for (const CoordinateSystem* above = &newParent; above != nullptr; above = above->parent_) {
    if (above == this) return false;
  }
  auto& siblings = parent_->children_;
  const auto place = std::find_if(siblings.rbegin(), siblings.rend(),
                                  [this](const auto& sibling) { return sibling.get() == this; });
  std::unique_ptr<CoordinateSystem> self = std::move(*place);
  siblings.erase(std::next(place).base());
  newParent.children_.push_back(std::move(self));
  parent_ = &newParent;
  return true;
}

glm::mat3 CoordinateSystem::worldFromLocal() const {
  const glm::mat3 worldFromParent = parent_ == nullptr ? glm::mat3(1) : parent_->worldFromLocal();
  return worldFromParent * pose.parentFromLocal();
}

const CoordinateSystem* CoordinateSystem::find(std::string_view wanted) const {
  if (wanted.empty()) return nullptr;
  if (name_ == wanted || objectName == wanted) return this;
  for (const auto& child : children_) {
    if (const CoordinateSystem* found = child->find(wanted)) return found;
  }
  return nullptr;
}

}  // namespace glassbox
