#include "glassbox/geometry/strips.h"

namespace glassbox {

void setStrips(Mesh& mesh, const std::vector<Strip>& strips, Join join) {
  Strip joined;
  mesh.breaks.clear();
  for (const Strip& strip : strips) {
    if (strip.empty()) continue;
    if (!joined.empty() && join == Join::Separate) {
      mesh.breaks.push_back(static_cast<int>(joined.size()));
    } else if (!joined.empty() && join != Join::Direct) {
      // A triangle that names a vertex twice has no area, so it covers no pixel.
      joined.push_back(joined.back());
      joined.push_back(strip.front());
      // GL swaps two corners of every odd triangle, so a strip must start at an even place.
      if (join == Join::Degenerate && joined.size() % 2 == 1) joined.push_back(strip.front());
    }
    joined.insert(joined.end(), strip.begin(), strip.end());
  }
  mesh.mode = Mode::TriangleStrip;
  mesh.indices = std::move(joined);
}

}  // namespace glassbox
