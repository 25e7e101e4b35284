#pragma once

#include <optional>

#include "glassbox/glsl/token.h"

namespace glassbox::glsl {

// If the code has more of some bracket than of its partner, says where the slip most likely is. A
// compiler notices only later, often at the end of the file.
std::optional<Remark> findUnbalancedBracket(const Tokens& written);

}  // namespace glassbox::glsl
