#pragma once

#include <string>

#include "glassbox/base/json.h"

namespace glassbox {

// On one line, with no spaces.
std::string writeJson(const Json& json);

// For people: whatever fits within `width` columns stays on one line.
std::string writeReadableJson(const Json& json, std::size_t width);

}  // namespace glassbox
