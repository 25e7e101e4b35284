#include "glassbox/math/containment.h"

#include <algorithm>

namespace glassbox {

float signedArea(glm::vec2 a, glm::vec2 b, glm::vec2 c) {
  return ((b.x - a.x) * (c.y - a.y) - (c.x - a.x) * (b.y - a.y)) / 2;
}

float signedArea(std::span<const glm::vec2> polygon) {
  float area = 0;
  for (std::size_t i = 2; i < polygon.size(); ++i) {
    area += signedArea(polygon[0], polygon[i - 1], polygon[i]);
  }
  return area;
}

bool discContains(glm::vec2 center, float radius, glm::vec2 point) {
  return glm::dot(point - center, point - center) <= radius * radius;
}

bool triangleContains(glm::vec2 a, glm::vec2 b, glm::vec2 c, glm::vec2 point) {
  const auto [least, most] =
      std::minmax({signedArea(a, b, point), signedArea(b, c, point), signedArea(c, a, point)});
  // Edge functions: an inside point is on the same side of all three edges. A triangle with no area
  // has no inside.
  return (least >= 0) != (most <= 0);
}

bool polygonContains(std::span<const glm::vec2> polygon, glm::vec2 point) {
  // The even-odd rule: a ray from an inside point, here towards +x, crosses the outline an odd
  // number of times.
  bool inside = false;
  for (std::size_t i = 0; i < polygon.size(); ++i) {
    const glm::vec2 from = polygon[i];
    const glm::vec2 to = polygon[(i + 1) % polygon.size()];
    if ((from.y > point.y) == (to.y > point.y)) continue;
    const float crossingX = from.x + (point.y - from.y) / (to.y - from.y) * (to.x - from.x);
    if (point.x < crossingX) inside = !inside;
  }
  return inside;
}

bool crossesItself(std::span<const glm::vec2> polygon) {
  const auto separates = [polygon](std::size_t edge, std::size_t other) {
    const auto corner = [polygon](std::size_t i) { return polygon[i % polygon.size()]; };
    const auto side = [&](std::size_t i) {
      return glm::sign(signedArea(corner(edge), corner(edge + 1), corner(i)));
    };
    return side(other) * side(other + 1) < 0;
  };
  for (std::size_t i = 0; i < polygon.size(); ++i) {
    for (std::size_t j = i + 2; j < polygon.size(); ++j) {
      if (separates(i, j) && separates(j, i)) return true;
    }
  }
  return false;
}

float closestAlongSegment(glm::vec2 from, glm::vec2 to, glm::vec2 point) {
  const float lengthSquared = glm::dot(to - from, to - from);
  if (lengthSquared == 0) return 0;
  return std::clamp(glm::dot(point - from, to - from) / lengthSquared, 0.0F, 1.0F);
}

}  // namespace glassbox
