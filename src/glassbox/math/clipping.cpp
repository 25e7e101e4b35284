#include "glassbox/math/clipping.h"

#include <algorithm>

namespace glassbox {

void clipAgainst(ClipPolygon& polygon, ClipPlane plane) {
  const int axis = static_cast<int>(plane) / 2;
  const double sign = static_cast<int>(plane) % 2 == 0 ? 1 : -1;
  // Negative outside the plane.
  const auto distance = [&](const glm::dvec4& corner) { return corner.w + sign * corner[axis]; };
  const auto inside = [&](const glm::dvec4& corner) { return distance(corner) >= 0; };
  if (std::all_of(polygon.corners.begin(), polygon.corners.begin() + polygon.count, inside)) return;

  const ClipPolygon whole = polygon;
  polygon.count = 0;
  const auto keep = [&polygon](const glm::dvec4& corner) {
    if (polygon.count < std::ssize(polygon.corners)) polygon.corners[polygon.count++] = corner;
  };
  for (int i = 0; i < whole.count; ++i) {
    const glm::dvec4& from = whole.corners[i];
    const glm::dvec4& to = whole.corners[(i + 1) % whole.count];
    if (inside(from)) keep(from);
    // A line has no edge that leads back to its start.
    const bool isEdge = whole.count > 2 || i == 0;
    if (isEdge && inside(from) != inside(to))
      keep(from + (to - from) * (distance(from) / (distance(from) - distance(to))));
  }
}

}  // namespace glassbox
