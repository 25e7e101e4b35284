#pragma once

#include "glassbox/glsl/syntax_tree.h"

// Constant expressions, and constant folding for those of type int.
namespace glassbox::glsl {

// The value of `op a`, and of `a op b`, wrapped to 32 bits. Nothing where there is none, as for a
// division by 0.
std::optional<std::int32_t> foldPrefix(const Token& op, std::int64_t a);
std::optional<std::int32_t> foldBinary(std::int64_t a, const Token& op, std::int64_t b);

struct Constness {
  bool isConstant = false;
  // Of an int that is made of numbers, operators and other such constants.
  std::optional<std::int32_t> value;
};

// One for each node, by the rules of GLSL ES 1.00.
std::vector<Constness> findConstants(const SyntaxTree& tree);

}  // namespace glassbox::glsl
