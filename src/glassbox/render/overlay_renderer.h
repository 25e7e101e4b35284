#pragma once

#include <span>

#include "glassbox/compose/frame.h"
#include "glassbox/gl/state.h"
#include "glassbox/render/linked_program.h"

namespace glassbox {

class OverlayRenderer {
 public:
  OverlayRenderer(gl::State& state, EngineShaders engineShaders);

  void draw(std::span<const OverlayVertex> vertices);

 private:
  gl::State& state_;
  gl::Program program_;
  GLint ndc_;
  GLint color_;
  gl::Buffer buffer_{GL_ARRAY_BUFFER};
};

}  // namespace glassbox
