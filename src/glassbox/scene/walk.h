#pragma once

#include "glassbox/math/matrix_stack.h"
#include "glassbox/scene/coordinate_system.h"

namespace glassbox {

// Drawing and picking are the same depth-first walk of the tree, with different visitors.
// In each call, the top of the stack takes `system`'s coordinates to the world's.
class Visitor {
 public:
  virtual ~Visitor() = default;

  virtual void enter(const CoordinateSystem& /*system*/, const Mat3Stack& /*stack*/) {}
  // Only for a system that has shapes.
  virtual void visitShapes(const CoordinateSystem& /*system*/, const Mat3Stack& /*stack*/) {}
  virtual void leave(const CoordinateSystem& /*system*/, const Mat3Stack& /*stack*/) {}
};

// A system's own shapes come before its children, and the children come in order. Whatever is
// visited later is drawn on top.
void walk(const CoordinateSystem& system, Mat3Stack& stack, Visitor& visitor);

inline void walk(const CoordinateSystem& root, Visitor& visitor) {
  Mat3Stack stack;
  walk(root, stack, visitor);
}

}  // namespace glassbox
