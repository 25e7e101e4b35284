#pragma once

#include <vector>

#include "glassbox/compose/program_interface.h"
#include "glassbox/math/camera.h"
#include "glassbox/scene/animator.h"

namespace glassbox {

// The value of a uniform whose role is about the lights of the object's scene. Each element of an
// array, or of an array of structures, gets the light of that number. Past the last, they are
// black.
std::vector<float> lightValues(const Variable& uniform, const Placement& placement,
                               const Viewport& viewport);

}  // namespace glassbox
