#pragma once

#include "glassbox/format/fields.h"
#include "glassbox/scene/object.h"

namespace glassbox {

// Reads where an object stands in its parent: "position", "rotation", "scale" and "pivot", or else
// "matrix".
void readPose(Fields& fields, Object& object);

}  // namespace glassbox
