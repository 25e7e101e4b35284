#pragma once

#include <array>
#include <cstdint>
#include <tuple>

#include "glassbox/draw/buffer.h"
#include "glassbox/draw/render_state.h"
#include "glassbox/gl/program.h"

namespace glassbox::gl {

// GL takes an offset into a buffer as a pointer, a leftover from before there were buffers.
inline const void* asPointer(std::size_t offset) {
  return reinterpret_cast<const void*>(offset);  // NOLINT(performance-no-int-to-ptr)
}

// Remembers what GL has been told, so as not to tell it twice. It starts from GL's defaults.
class StateCache {
 public:
  // Only what our scenes use: culling, polygon offset, the depth test, and one blend function for
  // both colour and alpha. Picking adds one stencil test for both faces, and the colour mask.
  void apply(const RenderState& wanted);
  void use(const Program& program);
  void point(const Attribute& it, GLuint buffer);
  // A bit for each attribute's location. All other arrays are disabled.
  void enableArrays(std::uint32_t wanted);
  // A bit for each array that moves on once for each instance.
  void setDivisors(std::uint32_t wanted);

 private:
  // The buffer, and then the arguments of vertexAttribPointer.
  using Pointer = std::tuple<GLuint, int, NumberType, bool, int, int>;

  bool depthTest_ = false;
  bool stencilTest_ = false;
  bool blend_ = false;
  bool polygonOffset_ = false;
  Culling culling_;
  DepthTest depth_;
  BlendFunction blendFunction_;
  PolygonOffset offset_;
  glm::bvec4 colorMask_{true};
  GLuint program_ = 0;
  std::uint32_t enabledArrays_ = 0;
  std::uint32_t divisors_ = 0;
  std::array<Pointer, 32> pointers_{};
};

}  // namespace glassbox::gl
