#pragma once

#include <memory>

#include "glassbox/format/reading.h"
#include "glassbox/geometry/mesh.h"

namespace glassbox {

// A built-in shape, an OBJ file or a list of vertices. Null if it has a fault.
std::shared_ptr<const Mesh> readMesh(const Field& field, const Resources& resources);

// One to four numbers for each of `count` vertices or instances, which `what` says.
CustomAttribute readListedAttribute(const std::string& name, const Field& field, int count,
                                    std::string_view what);

}  // namespace glassbox
