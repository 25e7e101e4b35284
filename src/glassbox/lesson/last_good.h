#pragma once

#include "glassbox/lesson/build.h"

namespace glassbox {

// What the picture shows while a step's layers are broken.
struct LastGood {
  // Not drawable if nothing works, or if what works is on screen already.
  Built built;
  // The top layer's patches as they were drawn, if it was enough to take back shaders that fail.
  Json workingPatches;
};

// From the top down, each layer takes back its failing shaders, then goes back to when it last
// worked, and then is left out. The controls are as in `failed`, so they go on moving the picture.
LastGood buildLastGood(const std::shared_ptr<const SceneFile>& source, std::size_t step,
                       Layers layers, const Built& failed, const Json& onScreen,
                       const BuildFiles& files);

}  // namespace glassbox
