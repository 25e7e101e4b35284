#include "glassbox/pipeline/fragment_tests.h"

#include <algorithm>

namespace glassbox::pipeline {
namespace {

int applied(StencilOperation operation, int stored, int reference) {
  switch (operation) {
    case StencilOperation::Keep:
      return stored;
    case StencilOperation::Zero:
      return 0;
    case StencilOperation::Replace:
      return reference;
    case StencilOperation::Invert:
      return ~stored;
    case StencilOperation::Increment:
      return std::min(stored + 1, 255);
    case StencilOperation::Decrement:
      return std::max(stored - 1, 0);
    case StencilOperation::IncrementAndWrap:
      return stored + 1;
    case StencilOperation::DecrementAndWrap:
      return stored - 1;
  }
  return stored;
}

}  // namespace

Fate testFragment(const RenderState& state, float depth, bool isFront, float* storedDepth,
                  std::uint8_t* storedStencil) {
  const bool testsDepth = state.depth && storedDepth != nullptr;
  Fate fate = !testsDepth || compare(state.depth->passes, depth, *storedDepth) ? Fate::Written
                                                                               : Fate::FailedDepth;
  if (state.stencil && storedStencil != nullptr) {
    const auto& [front, back, reference, readMask, writeMask] = *state.stencil;
    const StencilFace& face = isFront ? front : back;
    if (!compare(face.passes, reference & readMask, *storedStencil & readMask))
      fate = Fate::FailedStencil;
    const StencilOperation operation = fate == Fate::FailedStencil ? face.onStencilFail
                                       : fate == Fate::FailedDepth ? face.onDepthFail
                                                                   : face.onPass;
    *storedStencil =
        (*storedStencil & ~writeMask) | (applied(operation, *storedStencil, reference) & writeMask);
  }
  // With the test off, nothing is written to the depth buffer either.
  if (fate == Fate::Written && testsDepth && state.depth->write) *storedDepth = depth;
  return fate;
}

}  // namespace glassbox::pipeline
