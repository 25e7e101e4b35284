#pragma once

#include "glassbox/inspect/tapped_scene.h"

namespace glassbox {

struct Pick {
  // Null for the background.
  const Placement* placement = nullptr;
  // The one asked about, or the one close by that was hit.
  glm::ivec2 pixel{0};
};

// Colour picking: draws each object in the colour of its ID, and reads the pixels back. So it
// follows whatever the object's shaders move or discard. On the background, it takes the nearest
// object within `reach` CSS pixels.
Pick pickObject(TappedScene& scene, glm::ivec2 pixel, float reach = 0);

}  // namespace glassbox
