#include "glassbox/scene/walk.h"

namespace glassbox {

void walk(const CoordinateSystem& system, Mat3Stack& stack, Visitor& visitor) {
  stack.push();
  stack.translate(system.pose.origin);
  stack.rotate(system.pose.orientation);
  stack.scale(system.pose.scale);
  visitor.enter(system, stack);

  if (!system.shapes().empty()) visitor.visitShapes(system, stack);
  for (const auto& child : system.children()) walk(*child, stack, visitor);

  visitor.leave(system, stack);
  stack.pop();
}

}  // namespace glassbox
