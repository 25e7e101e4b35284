#pragma once

#include <span>

#include "glassbox/pipeline/bound_draw.h"
#include "glassbox/pipeline/clipping.h"

// Stage 2, the vertex shader: from model coordinates to clip coordinates.
namespace glassbox::pipeline {

// What the shader gave for a list of vertices. A vertex's slot is its place in that list.
class ShadedVertices {
 public:
  // Returns how much work it was, or nothing if the shader had to be stopped.
  std::optional<int> shade(const BoundDraw& bound, std::span<const std::uint32_t> vertices,
                           int instance);

  const ClipVertex& operator[](int slot) const { return positions_[slot]; }
  // One of `LinkedProgram::varyings`.
  glsl::Word varying(int slot, int number) const {
    const int run = slot / glsl::lanesPerRun;
    return varyings_[(run * varyingCount_ + number) * glsl::lanesPerRun + slot % glsl::lanesPerRun];
  }

 private:
  std::vector<ClipVertex> positions_;
  // The machine's registers, as each run left them.
  std::vector<glsl::Word> varyings_;
  int varyingCount_ = 0;
};

}  // namespace glassbox::pipeline
