#pragma once

#include <optional>
#include <string_view>

#include "glassbox/base/json.h"
#include "glassbox/base/report.h"

namespace glassbox {

// Every reader after this one recurses, and this is what keeps them all within the stack.
inline constexpr int deepestNesting = 1024;
// Each takes 12 bytes or more, however few it was written in.
inline constexpr int mostValues = 10'000'000;

// JSON as people type it: comments, trailing commas and pasted odd spaces are all allowed.
// A repeated key is reported, but the value is still returned.
std::optional<Json> readJson(std::string_view text, Report& report);

}  // namespace glassbox
