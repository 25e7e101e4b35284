#pragma once

#include <cstdint>
#include <vector>

#include "glassbox/base/result.h"
#include "glassbox/import/obj_model.h"

// Work that treats each face as a flat shape.
namespace glassbox::obj {

// The unit normal by Newell's method, which suits a face that is concave or not quite flat. Zero if
// the face has no area.
glm::vec3 faceNormal(const Model& model, const Element& face);

// Box mapping: each face takes its UVs from the side of the bounding box that it looks towards.
// That covers every side of a cube with the whole texture, and smears it nowhere.
void addMissingUvs(Model& model);

// Three places in `corners` for each triangle. A face of n corners gives n - 2 triangles:
// a fan where that covers it, and otherwise by ear clipping.
Result<std::vector<std::uint32_t>> triangulateFaces(const Model& model);

}  // namespace glassbox::obj
