#pragma once

#include <string>
#include <vector>

#include "glassbox/glsl/syntax_tree.h"

// The inputs that a shader's code mentions. A driver lists fewer: only those that affect the
// result.
namespace glassbox::glsl {

struct UsedInput {
  // As GL would list it, with a struct taken apart: "lights[1].color".
  std::string name;
  std::string_view type;
  // More than 1 for an array.
  int count = 1;
};

// Of the globals that have one of these qualifiers. The list stops growing at a size that no GPU
// has room for.
std::vector<UsedInput> usedInputs(const SyntaxTree& tree, const char* qualifiers);

}  // namespace glassbox::glsl
