#pragma once

#include "glassbox/lesson/build.h"

namespace glassbox {

// What the picture shows while a step's layers are broken.
struct LastGood {
  // Not drawable if nothing works, or if what works is on screen already.
  Built built;
  // If putting back the last good shaders was enough, the top layer's patches with those shaders.
  Json workingPatches;
};

// Tries three things on each layer, from the top down, until the step can be drawn: its last good
// shaders in place of those that fail, then the whole layer as it last worked, then no layer at
// all. The controls are as in `failed`, so they go on moving the picture.
LastGood buildLastGood(const std::shared_ptr<const SceneFile>& source, std::size_t step,
                       Layers layers, const Built& failed, const Json& onScreen,
                       const BuildFiles& files);

}  // namespace glassbox
