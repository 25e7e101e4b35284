#pragma once

#include <string>

namespace glassbox::exercise {

// What a vector's name means by the custom of lighting, such as "the direction to the eye" for `v`.
// Any other is given as code.
std::string vectorNamed(const std::string& name);

// On one line, and cut short if it is long.
std::string shortened(const std::string& code);

}  // namespace glassbox::exercise
