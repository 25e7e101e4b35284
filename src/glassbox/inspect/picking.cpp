#include "glassbox/inspect/picking.h"

#include <algorithm>

namespace glassbox {

Pick pickObject(TappedScene& scene, glm::ivec2 pixel, float reach) {
  // A line is one pixel wide, which nobody could hit, so one that shows close by is taken first.
  constexpr float lineReach = 3;
  const int radius = static_cast<int>(std::max(lineReach, reach) * scene.canvas().pixelRatio().x);
  const glm::ivec2 corner = glm::max(pixel - radius, 0);
  const Region patch{corner, glm::min(pixel + radius + 1, scene.canvas().pixels) - corner};

  Pick best{nullptr, pixel};
  const int furtherThanAnyLine = 2 * radius * radius + 1;
  int bestRank = 2 * furtherThanAnyLine;
  int index = 0;
  for (const ObjectId shown : scene.objectIds(patch)) {
    const glm::ivec2 at = corner + glm::ivec2(index % patch.size.x, index / patch.size.x);
    ++index;
    if (shown.id == 0 || shown.id > scene.placements().size()) continue;
    const Placement& placement = scene.placements()[shown.id - 1];
    const bool isLine = shown.isLine != 0;
    const glm::ivec2 gap = at - pixel;
    const int rank = gap.x * gap.x + gap.y * gap.y + (isLine ? 0 : furtherThanAnyLine);
    if (rank >= bestRank || (!isLine && at != pixel && reach == 0)) continue;
    best = {&placement, at};
    bestRank = rank;
  }
  return best;
}

}  // namespace glassbox
