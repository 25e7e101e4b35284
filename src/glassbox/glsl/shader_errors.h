#pragma once

#include <string_view>

#include "glassbox/glsl/shader_text.h"

// Puts what the compiler and the linker say on the user's own lines, and the commonest complaints
// into plain words. The original always follows, since that is what students will meet elsewhere.
namespace glassbox {

Diagnostics explainCompileLog(std::string_view log, const PreparedShader& shader);
Diagnostics explainLinkLog(std::string_view log, const PreparedPair& pair);

}  // namespace glassbox
