#pragma once

#include <optional>
#include <string>
#include <vector>

#include "glassbox/app/view.h"

// The inspector's questions about a view. web/inspector/questions.ts has their shapes as types.
namespace glassbox {

// None of them changes the picture, except that "select" moves the selection. An answer with too
// many numbers for JSON leaves them in `bulk`.
Json inspect(View& view, Instruments* gpu, const Json& question, std::vector<glm::vec4>& bulk);

// The name of the 3D object that the GPU draws at a point, empty for none. Nothing if the GPU
// cannot be asked.
std::optional<std::string> pickOnGpu(View& view, Instruments* gpu, const Viewport& viewport,
                                     glm::vec2 point, float slack);

}  // namespace glassbox
