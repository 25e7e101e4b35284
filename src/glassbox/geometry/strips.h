#pragma once

#include <cstdint>
#include <vector>

#include "glassbox/geometry/mesh.h"

namespace glassbox {

// Ways to draw several triangle strips. The middle two are the classic mistakes.
enum class Join {
  Separate,    // a draw call for each strip
  Direct,      // end to end: unwanted triangles bridge the gap
  Repeat,      // the vertices on both sides of the gap twice: a strip after an odd one is flipped
  Degenerate,  // the same, with one more repeat after an odd strip, which keeps every winding
};

using Strip = std::vector<std::uint32_t>;

// Sets the mesh's mode, indices and breaks.
void setStrips(Mesh& mesh, const std::vector<Strip>& strips, Join join);

}  // namespace glassbox
