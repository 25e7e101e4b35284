#pragma once

#include "glassbox/format/fields.h"
#include "glassbox/geometry/mesh.h"

namespace glassbox {

// A mesh that lists its own vertices: as "positions" and the like, or in one interleaved "buffer".
Mesh readVertices(Fields& fields);

}  // namespace glassbox
