#pragma once

#include <algorithm>
#include <vector>

#include "glassbox/draw/render_state.h"

namespace glassbox::pipeline {

// The pixels of a target that are to be drawn. A question about a few of them then costs little
// more than the vertices do.
class PixelSet {
 public:
  explicit PixelSet(Region all) : bounds_(all) {}
  // The whole quad of each.
  explicit PixelSet(std::vector<glm::ivec2> pixels);

  Region bounds() const { return bounds_; }

  // `row` and the x given to `each` are those of a quad's bottom left pixel.
  bool hasRow(int row) const { return rows_.empty() || !quadsIn(row).empty(); }
  template <typename Each>
  void forEachQuad(int row, int first, int end, Each each) const {
    if (rows_.empty()) {
      for (int x = first & ~1; x < end; x += 2) each(x);
      return;
    }
    const std::vector<int>& quads = quadsIn(row);
    for (auto x = std::lower_bound(quads.begin(), quads.end(), first & ~1);
         x != quads.end() && *x < end; ++x)
      each(*x);
  }

 private:
  const std::vector<int>& quadsIn(int row) const { return rows_[(row - bounds_.corner.y) / 2]; }

  Region bounds_{{0, 0}, {0, 0}};
  // For each row of quads, their x in order. With no rows, it is the whole of `bounds_`.
  std::vector<std::vector<int>> rows_;
};

}  // namespace glassbox::pipeline
