#pragma once

#include <memory>

#include "glassbox/format/reading.h"
#include "glassbox/geometry/mesh.h"

namespace glassbox {

// A built-in shape, an OBJ file or a list of vertices. Null if it has a fault.
std::shared_ptr<const Mesh> readMesh(const Field& field, const Resources& resources);

}  // namespace glassbox
