#include "glassbox/geometry/outline.h"

#include <algorithm>
#include <numeric>

#include "glassbox/math/containment.h"
#include "glassbox/math/random.h"
#include "glassbox/math/transform.h"

namespace glassbox {
namespace {

glm::vec2 polar(float radius, float degrees) {
  return transformDirection(rotation(degrees), {radius, 0});
}

}  // namespace

// Ear clipping: cut off a corner whose triangle is inside the outline, and repeat.
std::vector<std::uint32_t> triangulate(std::span<const glm::vec2> outline) {
  std::vector<std::uint32_t> left(outline.size());
  std::iota(left.begin(), left.end(), 0);
  const float winding = signedArea(outline) < 0 ? -1 : 1;

  const auto isEar = [&](glm::vec2 a, glm::vec2 b, glm::vec2 c) {
    if (winding * signedArea(a, b, c) < 0) return false;
    return std::none_of(left.begin(), left.end(), [&](std::uint32_t other) {
      const glm::vec2 point = outline[other];
      return point != a && point != b && point != c && triangleContains(a, b, c, point);
    });
  };

  std::vector<std::uint32_t> triangles;
  std::size_t at = 0;
  std::size_t passedOver = 0;
  while (left.size() >= 3) {
    at %= left.size();
    const std::uint32_t before = left[(at + left.size() - 1) % left.size()];
    const std::uint32_t after = left[(at + 1) % left.size()];
    // Rounding can leave a sliver with no ear. After a full lap without one, any corner is cut.
    if (isEar(outline[before], outline[left[at]], outline[after]) || passedOver > left.size()) {
      triangles.insert(triangles.end(), {before, left[at], after});
      left.erase(left.begin() + static_cast<std::ptrdiff_t>(at));
      passedOver = 0;
    } else {
      ++at;
      ++passedOver;
    }
  }
  return triangles;
}

Outline starOutline(int tips, float outerRadius, float innerRadius) {
  Outline outline;
  for (int corner = 0; corner < 2 * tips; ++corner) {
    const float degrees = 180.0F * static_cast<float>(corner) / static_cast<float>(tips);
    outline.push_back(polar(corner % 2 == 0 ? outerRadius : innerRadius, degrees));
  }
  return outline;
}

Outline rockOutline(float radius, std::uint64_t seed) {
  constexpr int corners = 7;
  Random random(seed);
  Outline outline;
  for (int corner = 0; corner < corners; ++corner) {
    const float along = static_cast<float>(corner) + random.between(-0.25F, 0.25F);
    outline.push_back(polar(radius * random.between(0.7F, 1), 360 * along / corners));
  }
  return outline;
}

}  // namespace glassbox
