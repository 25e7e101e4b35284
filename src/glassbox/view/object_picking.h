#pragma once

#include <span>

#include "glassbox/compose/compose.h"
#include "glassbox/compose/draw_resources.h"
#include "glassbox/scene/animator.h"

// Picking among 3D objects. Each of these gives the name of one, or "" for the background.

namespace glassbox {

// Draws the objects again off screen, with their own shaders, so it follows whatever those move or
// discard. On the background, it takes the nearest object within `reach` CSS pixels.
std::string pickByDrawing(const PosedScene& posed, const Pane& pane, const FrameInputs& given,
                          DrawResources& resources, glm::vec2 point, float reach);

// For while there is no GL. It casts a ray at the triangles, where the matrices put them.
std::string pickByRay(std::span<const Placement* const> placements, const Viewport& viewport,
                      glm::vec2 point);

}  // namespace glassbox
