#pragma once

#include <string>
#include <vector>

#include "glassbox/glsl/shader_text.h"

// A shader cannot print. So the inspector runs a copy of it with taps added, and a uniform chooses
// which tapped value comes out in place of the usual result.
namespace glassbox {

// Up to four numbers. A matrix or an array has several taps in a row, all with the same name.
struct Tap {
  std::string name;
  std::string type;
  int size = 4;
  // Where it is declared in the user's file; 0 for a varying or a built-in.
  int line = 0;
};

struct Taps {
  // gl_Position, gl_PointSize, then the varyings.
  std::vector<Tap> vertex;
  // The varyings, then the variables of main().
  std::vector<Tap> fragment;
};

inline constexpr int positionTap = 0;
inline constexpr int pointSizeTap = 1;

// What a fragment shader can write besides its taps, which count from 0.
inline constexpr int writeColor = -1;
// The uniform `glassboxTag`, unless the shader discards the fragment.
inline constexpr int writeTag = -2;
// (depth, 1 if it faces the front, 0, 1), without running the user's code.
inline constexpr int writeCoverage = -3;

// A tap's value, in all four places, where the shader never came to the variable.
inline constexpr float notReached = -60032;

// Rewrites the pair in place. `variables` needs WebGL 2. Without it, only the built-in values are
// tapped, and the pair keeps its GLSL version.
Taps addTaps(PreparedPair& shaders, bool variables = true);

}  // namespace glassbox
