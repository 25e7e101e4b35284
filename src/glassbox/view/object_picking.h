#pragma once

#include <string>

#include "glassbox/compose/compose.h"

namespace glassbox {

// The name of the 3D object that shows at a point of a pane or, after a miss, within `reach` of it.
// A ray finds it where that is sure to agree with the picture. Otherwise the objects that may be
// there are drawn again, with their own shaders.
std::string pickObject(const PosedScene& posed, const Pane& pane, const FrameInputs& inputs,
                       DrawResources& resources, glm::vec2 point, float reach);

// The second way alone.
std::string pickByDrawing(const PosedScene& posed, const Pane& pane,
                          std::span<const Placement* const> shown, const FrameInputs& given,
                          DrawResources& resources, glm::vec2 point, float reach);

}  // namespace glassbox
