#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "glassbox/math/color.h"

namespace glassbox {

// A CSS colour, as sRGB: a name, #rgb with 3, 4, 6 or 8 digits, or rgb(), hsl(), hwb(), lab(),
// lch(), oklab(), oklch() or color(). What lies outside sRGB is clipped.
std::optional<Color> readCssColor(std::string_view text);

// A sentence, after a space, that says what to write in place of a text that is no colour.
std::string colorSuggestion(std::string_view text);

}  // namespace glassbox
