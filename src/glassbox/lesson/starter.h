#pragma once

#include <string_view>

#include "glassbox/base/json.h"

namespace glassbox {

// A layer with one object, "Shape", on which to show shaders that came without a scene. Either may
// be empty.
Json starterFor(std::string_view vertex, std::string_view fragment);

}  // namespace glassbox
