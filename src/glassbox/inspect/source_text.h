#pragma once

#include <string>

#include "glassbox/interpreter/executable.h"

// The pieces of sentences about a shader.
namespace glassbox::inspect {

// The line that a node begins on. 0 for code that Glassbox added.
int lineOf(const glsl::Executable& code, glsl::NodeId node);

// What the user wrote for a node, on one line, and cut short if it is long.
std::string textOf(const glsl::Executable& code, glsl::NodeId node);

// The same, between backticks.
std::string codeOf(const glsl::Executable& code, glsl::NodeId node);

// To three figures, with a true minus sign.
std::string brief(double number);

}  // namespace glassbox::inspect
