#pragma once

#include <span>

#include "glassbox/math/camera.h"
#include "glassbox/scene/animator.h"

namespace glassbox {

// A perspective camera, moved back along its line of sight until a picture of this size holds every
// vertex. It allows for the whole of each sweep, so it stays still while the objects move. A camera
// that sees everything already, or has no perspective, is returned as it is.
Camera backedOff(const Camera& camera, glm::vec2 size, std::span<const Placement> placements);

}  // namespace glassbox
