#pragma once

#include "glassbox/compose/program_interface.h"
#include "glassbox/scene/object.h"

// Warnings about what a scene gives its shaders. GL itself would pass over all of these in silence.
namespace glassbox {

// The inputs that this object leaves unfilled, or fills with the wrong number of values.
Diagnostics checkBindings(const Object& object, const ProgramInterface& program);

}  // namespace glassbox
