#pragma once

#include "glassbox/inspect/frame.h"

namespace glassbox::inspect {

// A way to get a vertex's gl_Position by multiplying one attribute by some of the uniforms. With no
// scene to say which matrix is which, it is found by trying.
struct MatrixChain {
  struct Link {
    std::string name;
    glm::mat4 matrix;
  };

  std::string attribute;
  glm::vec4 position{0};
  // In the order that they are applied, which is from the right.
  std::vector<Link> links{};

  // A perspective projection is followed by a matrix that only moves, turns or scales.
  bool projectsTooEarly() const;
};

// The shortest that gives the vertex shader's own result, if any does.
std::optional<MatrixChain> matrixChainOf(Frame& frame, VertexPlace vertex);

}  // namespace glassbox::inspect
