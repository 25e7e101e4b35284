#pragma once

#include <cstdint>
#include <vector>

#include "glassbox/base/result.h"
#include "glassbox/import/obj_model.h"

// Work that treats each face as a flat shape.
namespace glassbox::obj {

// The unit normal of the plane that fits the face best; zero if the face has no area.
glm::vec3 faceNormal(const Model& model, const Face& face);

// Box mapping: each face takes its UVs from the side of the bounding box that it looks towards.
// That covers every side of a cube with the whole texture, and smears it nowhere.
void addMissingUvs(Model& model);

// Three places in `faceCorners` for each triangle. A face of n corners gives n - 2 triangles.
Result<std::vector<std::uint32_t>> triangulateFaces(const Model& model);

}  // namespace glassbox::obj
