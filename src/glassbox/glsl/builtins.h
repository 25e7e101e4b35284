#pragma once

#include <span>
#include <string_view>

#include "glassbox/glsl/type.h"

// The functions and variables that every shader has without declaring them.
namespace glassbox::glsl {

// In either version of the language, or in an extension of WebGL 1.
bool isBuiltinFunction(std::string_view name);

bool isFunctionNewIn300(std::string_view name);

// Whether GLSL ES 1.00 leaves the name free, and 3.00 reserves it or has a function by it.
bool isTakenByVersion300(std::string_view name);

// The extension that a GLSL ES 1.00 shader needs for this function or variable, or "".
std::string_view extensionFor(std::string_view name);

Type builtinResultType(std::string_view function, std::span<const Type> arguments);
Type builtinVariableType(std::string_view name);

}  // namespace glassbox::glsl
