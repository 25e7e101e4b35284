#pragma once

#include <string_view>

#include "glassbox/base/result.h"
#include "glassbox/import/obj_model.h"

namespace glassbox::obj {

// The model has at least one corner, and every index in it is in range.
Result<Model> parse(std::string_view text);

}  // namespace glassbox::obj
