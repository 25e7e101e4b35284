#pragma once

#include "glassbox/interpreter/instruction.h"
#include "glassbox/interpreter/lanes.h"

namespace glassbox::glsl {

struct Operands {
  Words* result;
  const Words* a;
  const Words* b;
  const Words* c;
  // How long each of those is.
  int quads;
};

// Carries out an op up to `Op::Move`, whose result depends on nothing but a, b and c. No operand
// can make it trap: an integer that is divided by 0 gives all ones, as it does on most GPUs.
void calculate(Op op, const Operands& operands);

}  // namespace glassbox::glsl
