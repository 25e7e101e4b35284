#include "glassbox/scene/live_mobile.h"

#include "glassbox/scene/picking.h"

namespace glassbox {

LiveMobile::LiveMobile(const Scene& scene, std::uint64_t seed)
    : scene_(&scene), seed_(seed), flat_(scene.bodies, seed) {
  if (walks()) tree();
}

const FlatMobile& LiveMobile::flat() {
  flat_.setTime(seconds_);
  return flat_;
}

const Mobile& LiveMobile::tree() {
  if (!tree_) tree_.emplace(scene_->systems, scene_->bodies, seed_);
  tree_->setTime(seconds_);
  return *tree_;
}

bool LiveMobile::walks() const {
  return !scene_->batching || !scene_->systems.empty() || scene_->walkUpTo;
}

std::string LiveMobile::pick(glm::vec2 worldPoint) {
  if (walks()) {
    const CoordinateSystem* system = pickSystem(tree().root(), worldPoint);
    return system == nullptr ? "" : system->objectName;
  }
  const std::optional<int> body = flat().pick(worldPoint);
  return body ? flat_.name(*body) : "";
}

}  // namespace glassbox
