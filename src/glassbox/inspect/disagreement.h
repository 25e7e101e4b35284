#pragma once

#include "glassbox/inspect/pixel_history.h"

namespace glassbox::inspect {

// Why the GPU may have given a pixel another colour than the software pipeline does.
enum class Disagreement {
  // Axes, a wireframe or the like are drawn here, and the inspector looks through them.
  Overlay,
  // The GPU smooths edges, and draws lines and points in its own way.
  Edge,
  // The shader does something that GLSL leaves undefined.
  Hazard,
  // A change in the last digits of a number changes the colour, as in hash noise.
  Rounding,
  // A shrunken texture is read, and GPUs only estimate the mipmap level.
  Mipmap,
  Unknown,
};

// Nothing if the two are within 3 in 255. The history must have the eight pixels around as well,
// and the overlays.
std::optional<Disagreement> compareWithGpu(Frame& frame, const History& history, glm::ivec2 pixel,
                                           Color onGpu);

}  // namespace glassbox::inspect
