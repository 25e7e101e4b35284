#pragma once

#include <optional>
#include <string>

#include "glassbox/scene/flat_mobile.h"
#include "glassbox/scene/mobile.h"
#include "glassbox/scene/scene.h"

namespace glassbox {

// A 2D scene in its two forms: a tree of coordinate systems, and flat arrays for speed. The tree is
// built only when something asks for it, since it takes about ten times the memory of the flat
// arrays.
class LiveMobile {
 public:
  // `scene` must outlive this.
  LiveMobile(const Scene& scene, std::uint64_t seed);

  void setTime(double seconds) { seconds_ = seconds; }

  // Both are posed for the time that was last set.
  const FlatMobile& flat();
  const Mobile& tree();

  // Whether drawing and picking go by the walk. The flat arrays have only bodies, and no stack.
  bool walks() const;

  bool moves() const { return flat_.moves() || (tree_ && tree_->moves()); }
  int bodyCount() const { return tree_ ? tree_->bodyCount() : flat_.size(); }

  // The name of the topmost thing at a point; empty for the background.
  std::string pick(glm::vec2 worldPoint);

 private:
  const Scene* scene_;
  std::uint64_t seed_;
  double seconds_ = 0;
  FlatMobile flat_;
  std::optional<Mobile> tree_;
};

}  // namespace glassbox
