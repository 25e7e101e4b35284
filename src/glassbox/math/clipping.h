#pragma once

#include <array>
#include <glm/glm.hpp>

namespace glassbox {

// A point, line or triangle in clip coordinates; after clipping, a convex polygon.
struct ClipPolygon {
  // Each of the six planes can add a corner.
  std::array<glm::dvec4, 9> corners{};
  int count = 0;
};

// The sides of the view volume, where x, y and z each run from -w to w.
enum class ClipPlane { Left, Right, Bottom, Top, Near, Far };

// One step of Sutherland-Hodgman clipping: keeps the part that is inside the plane, which may be
// nothing. A line keeps its direction.
void clipAgainst(ClipPolygon& polygon, ClipPlane plane);

}  // namespace glassbox
