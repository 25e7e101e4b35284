#pragma once

#include "glassbox/inspect/frame.h"

namespace glassbox::inspect {

// One run of a shader, for one vertex or fragment of a frame. It is set up by the pipeline's own
// stages, and left before its first instruction.
class Invocation {
 public:
  Invocation(Frame& frame, VertexPlace vertex);
  Invocation(Frame& frame, const Fragment& fragment);
  Invocation(const Invocation&) = delete;

  int draw;
  pipeline::BoundDraw bound;
  // Null if the shader cannot be run.
  glsl::Machine* machine = nullptr;
  int lane = 0;
  // For a fragment: the corners of its primitive.
  pipeline::ShadedVertices corners;

  bool isActive() const { return machine->get(glsl::activeRegister, lane) != 0; }
  double number(glsl::Register at, glsl::Base base = glsl::Base::Float) const {
    return glsl::numberIn(machine->get(at, lane), base);
  }
  std::vector<double> numbersOf(const glsl::Variable& variable) const;
};

}  // namespace glassbox::inspect
