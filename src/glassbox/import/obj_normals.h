#pragma once

#include "glassbox/import/obj_model.h"

namespace glassbox::obj {

// Gives a normal to each face corner that has none. Faces share their normals along an edge unless
// it bends by about 60° or more, so a scan comes out smooth and a cube keeps its edges.
void addMissingNormals(Model& model);

}  // namespace glassbox::obj
