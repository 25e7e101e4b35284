#pragma once

#include "glassbox/compose/program_interface.h"
#include "glassbox/scene/object.h"

namespace glassbox {

// Whether the object is sure to be drawn just where its mesh and its matrices put it, with no
// vertex moved and no fragment discarded. It must have a mesh.
bool isDrawnRigidly(const Object& object, const ProgramInterface& program);

}  // namespace glassbox
