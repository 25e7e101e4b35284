#pragma once

#include "glassbox/compose/program_cache.h"
#include "glassbox/scene/object.h"
#include "glassbox/scene/scene.h"

// Warnings about what a scene gives its shaders. GL itself would pass over all of these in
// silence.

namespace glassbox {

// The inputs that this object leaves unfilled, or fills with the wrong number of values.
Diagnostics checkBindings(const Object& object, const ProgramInterface& program);

// The values under "uniforms" and "textures" that match nothing in the shaders. One that the whole
// scene gives need match for only one object.
Diagnostics checkUniformNames(const Scene& scene, ProgramCache& programs);

}  // namespace glassbox
