#pragma once

#include <memory>

#include "glassbox/format/reading.h"
#include "glassbox/scene/light.h"

namespace glassbox {

// Null if there are none.
std::shared_ptr<const Lights> readLights(const Field& list, Names& names);

}  // namespace glassbox
