#pragma once

#include "glassbox/format/reading.h"
#include "glassbox/scene/scene.h"

namespace glassbox {

// Reads the keys of a scene file that make the picture.
Scene readScene(Fields& fields, const Resources& resources);

}  // namespace glassbox
