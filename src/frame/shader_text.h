#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "glassbox/scene/diagnostic.h"
#include "glassbox/scene/material.h"

namespace glassbox {

// A user's shader, made fit for WebGL's compiler.
struct PreparedShader {
  std::string text;
  // The user's line number for each line of `text`; 0 for a line of ours.
  std::vector<int> userLines;
  bool version300 = false;
};

// Moves #version to the first line, gives floats a precision and turns odd spaces into plain ones.
PreparedShader prepareShader(std::string_view text);

// The compiler's complaints, on the user's own lines.
Diagnostics readCompileLog(std::string_view log, const PreparedShader& shader,
                           std::string_view file);

// Without their line ends.
std::vector<std::string_view> splitLines(std::string_view text);

}  // namespace glassbox
