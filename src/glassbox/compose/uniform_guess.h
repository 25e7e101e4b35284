#pragma once

#include <vector>

#include "glassbox/compose/program_interface.h"

namespace glassbox {

// A value and a control for a uniform that nobody has set, judged by its name and type. Left at
// zero, most lights and materials would draw black.
struct UniformGuess {
  enum class Control { Sliders, Color, Switch, Matrix };

  Control control = Control::Sliders;
  // As many numbers as the uniform holds.
  std::vector<float> value;
  float low = 0;
  float high = 1;
};

UniformGuess guessUniform(const Variable& uniform);

}  // namespace glassbox
