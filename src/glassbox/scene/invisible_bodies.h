#pragma once

#include <string>
#include <vector>

#include "glassbox/math/camera.h"
#include "glassbox/scene/mobile.h"

// "Why can't I see it?" for a 2D scene. No shader of the user's plays a part, so geometry is
// enough.
namespace glassbox {

struct InvisibleBody {
  enum class Cause { Degenerate, OutsideView, TooSmall, Hidden, SameAsBackground };

  std::string name;
  Cause cause = Cause::Degenerate;
  // The box around it, in normalised device coordinates.
  glm::vec4 ndcLow{0}, ndcHigh{0};
  Color color{0};
  std::string hiddenBy{};
};

// For a mobile's bodies, apart from the members of belts.
std::vector<InvisibleBody> findInvisibleBodies(std::vector<Body> plans, double seconds,
                                               const Viewport& viewport, Color background);

// The systems that have a shape at a point, in drawing order.
std::vector<const CoordinateSystem*> systemsAt(const CoordinateSystem& root, glm::vec2 worldPoint);

}  // namespace glassbox
