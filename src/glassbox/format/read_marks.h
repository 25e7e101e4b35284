#pragma once

#include "glassbox/format/reading.h"
#include "glassbox/scene/scene.h"

namespace glassbox {

// Adds them to the scene, which must have all else that they can name.
void readMarks(const Field& list, const Json& document, Names& names, Scene& scene);

}  // namespace glassbox
