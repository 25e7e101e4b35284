#pragma once

#include <functional>
#include <optional>
#include <string_view>

#include "glassbox/base/result.h"
#include "glassbox/import/obj_model.h"

namespace glassbox::obj {

// Each call reads some more of a text, and sets how much of it that makes, from 0 to 1. The last
// gives the model, which has at least one corner, and every index in range.
using Parsing = std::function<std::optional<Result<Model>>(double& shareDone)>;

// The text must outlive it.
Parsing beginParsing(std::string_view text);

}  // namespace glassbox::obj
