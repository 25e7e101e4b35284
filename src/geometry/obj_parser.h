#pragma once

#include <string_view>

#include "glassbox/geometry/obj_model.h"
#include "glassbox/geometry/result.h"

namespace glassbox::obj {

// The model has at least one position, and every index in it is in range.
Result<Model> parse(std::string_view text);

}  // namespace glassbox::obj
