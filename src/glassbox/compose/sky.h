#pragma once

#include "glassbox/base/image.h"

namespace glassbox {

inline constexpr int skySize = 256;

// One face of a cube map of a sky over a chequered plain, for shaders that bring none of their own.
// Faces are numbered in GL's order: +x, -x, +y, -y, +z, -z.
Image makeSkyFace(int face);

}  // namespace glassbox
