#pragma once

#include <cstdint>

#include "glassbox/draw/render_state.h"

// Stage 9, the stencil and depth tests: whether a fragment may change its pixel.
namespace glassbox::pipeline {

// What has become of a fragment.
enum class Fate : std::uint8_t { Culled, Discarded, FailedStencil, FailedDepth, Written };

inline bool compare(Comparison comparison, float incoming, float stored) {
  // GL numbers the eight so that their lowest three bits mean less, equal and greater.
  const unsigned bit = incoming < stored ? 1 : incoming == stored ? 2 : 4;
  return (static_cast<unsigned>(comparison) & bit) != 0;
}

// Runs both tests, and updates both buffers. A pointer is null if the target has no such buffer.
Fate testFragment(const RenderState& state, float depth, bool isFront, float* storedDepth,
                  std::uint8_t* storedStencil);

}  // namespace glassbox::pipeline
