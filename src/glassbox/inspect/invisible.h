#pragma once

#include <limits>
#include <string>
#include <vector>

#include "glassbox/inspect/clip_space.h"
#include "glassbox/inspect/tapped_scene.h"
#include "glassbox/scene/mobile.h"

// "Why can't I see it?" This finds the cause and the evidence; the page puts them into words.
namespace glassbox {

// An object or a body that makes no difference to the picture, and why.
struct Invisible {
  std::string object;
  Cause cause = Cause::Degenerate;
  // Null for a body of a 2D scene.
  const Placement* placement = nullptr;
  int primitives = 0;
  // How many of them got as far as `cause`. The others were lost before it.
  int affected = 0;
  // The range of gl_Position, and of the same divided by w.
  glm::vec4 clipLow{0}, clipHigh{0}, ndcLow{0}, ndcHigh{0};
  PositionFormula formula = PositionFormula::Usual;
  // How many pixels it covers, and the colour that it gives one of them.
  int pixels = 0;
  Color color{0};
  std::string hiddenBy{};
};

// Checking one object can take a drawing of the whole scene, so a search may be limited.
struct InvisibleSearch {
  // The most objects to find, and the most times to draw the scene again.
  int limit = std::numeric_limits<int>::max();
  // If there are any, no other object is looked at.
  std::vector<std::string> names{};
};

struct InvisibleObjects {
  std::vector<Invisible> found;
  // How many objects that may be invisible were passed over because of the limit.
  int unchecked = 0;
};

InvisibleObjects findInvisibleObjects(TappedScene& scene, Color background,
                                      const InvisibleSearch& search);

// For a mobile's bodies, apart from the members of belts. A shader plays no part in where
// they go, so geometry is enough.
std::vector<Invisible> findInvisibleBodies(std::vector<Body> plans, double seconds,
                                           const Viewport& viewport, Color background);

// The systems that have a shape at a point, in drawing order.
std::vector<const CoordinateSystem*> systemsAt(const CoordinateSystem& root, glm::vec2 worldPoint);

}  // namespace glassbox
