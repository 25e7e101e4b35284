#pragma once

#include "glassbox/import/obj_model.h"

namespace glassbox::obj {

// Gives a normal to each face corner that has none: the angle-weighted average over the faces that
// meet it smoothly. Faces meet smoothly along an edge if they are in the same smoothing group. In a
// file with no such groups they do so unless the edge bends by about 60° or more (the crease
// angle), so a scan comes out smooth and a cube keeps its edges.
void addMissingNormals(Model& model);

}  // namespace glassbox::obj
