#pragma once

#include "glassbox/inspect/trace.h"

namespace glassbox::inspect {

// The line at which a NaN was made, or at which a colour went to 0.
struct Blame {
  // Empty if there is nothing to blame. Code is between backticks.
  std::string message{};
  int line = 0;
  bool isInVertexShader = false;
  // Then, for a fragment, the corner of its primitive.
  int corner = 0;
  // In a trace of that run.
  int moment = 0;
};

// For a fragment that is black or not finite. It follows a varying back into the vertex shader.
Blame blameColor(Frame& frame, const Fragment& fragment, const Trace& trace);

// For a vertex whose gl_Position is not finite.
Blame blamePosition(const Trace& trace);

}  // namespace glassbox::inspect
