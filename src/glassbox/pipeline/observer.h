#pragma once

#include "glassbox/geometry/primitives.h"
#include "glassbox/pipeline/fragment_tests.h"

namespace glassbox::pipeline {

// What one primitive has for one pixel.
struct Fragment {
  glm::ivec2 pixel{0};
  // A place in `DrawList::draws`.
  int draw = 0;
  int instance = 0;
  int primitive = 0;
  Corners vertices{};
  Fate fate = Fate::Written;
  bool isFront = true;
  float depth = 0;

  // These are set only if the fragment shader was run. The colour may be out of range, or NaN.
  glm::vec3 weights{0};
  Color color{0};
  // In the program's machine, which holds the shader's variables until its next run.
  int lane = 0;
};

// How much an Observer wants to know about a draw.
enum class Interest : std::uint8_t {
  // It is left out.
  None,
  // Every fragment, but the fragment shader is run only if it may discard or move one. No colour is
  // written.
  Coverage,
  // The picture. Fragments that are sure to fail the depth test may go unshaded and unseen.
  Color,
  // The same, but no colour is written.
  Shading,
  // Every fragment, shaded, even those of culled triangles.
  Everything,
};

// Sees the fragments that are drawn on the canvas, in order.
class Observer {
 public:
  virtual ~Observer() = default;

  virtual Interest interestIn(int /*draw*/) const { return Interest::Color; }
  virtual void see(const Fragment& /*fragment*/) {}
};

}  // namespace glassbox::pipeline
