#pragma once

#include <optional>
#include <string_view>

// The colours that CSS has names for.
namespace glassbox {

// The hex digits of the colour with this lower-case name: "teal" gives "008080".
std::optional<std::string_view> namedColorDigits(std::string_view name);

// The name that `typed` is most likely a misspelling of, or empty.
std::string_view closestColorName(std::string_view typed);

}  // namespace glassbox
