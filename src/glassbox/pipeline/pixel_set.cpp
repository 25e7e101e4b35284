#include "glassbox/pipeline/pixel_set.h"

namespace glassbox::pipeline {

PixelSet::PixelSet(std::vector<glm::ivec2> pixels) {
  if (pixels.empty()) return;
  glm::ivec2 low(INT32_MAX);
  glm::ivec2 high(0);
  for (glm::ivec2& each : pixels) {
    each &= ~1;
    low = glm::min(low, each);
    high = glm::max(high, each);
  }
  bounds_ = {low, high + 2 - low};
  rows_.resize(bounds_.size.y / 2);
  for (const glm::ivec2 each : pixels) rows_[(each.y - low.y) / 2].push_back(each.x);
  for (std::vector<int>& row : rows_) {
    std::sort(row.begin(), row.end());
    row.erase(std::unique(row.begin(), row.end()), row.end());
  }
}

}  // namespace glassbox::pipeline
