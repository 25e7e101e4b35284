#pragma once

#include <cstddef>
#include <string_view>

#include "glassbox/base/result.h"
#include "glassbox/geometry/mesh.h"

namespace glassbox {

inline constexpr std::size_t largestObjBytes = std::size_t{256} << 20U;

// A Wavefront OBJ file, in UTF-8, as one indexed mesh: its faces, or if it has none its lines, or
// else its points. Normals and UVs are made where they are missing; materials are ignored.
// A failure's reason finishes the sentence `Cannot load "cow.obj": `.
Result<Mesh> readObj(std::string_view text);

}  // namespace glassbox
