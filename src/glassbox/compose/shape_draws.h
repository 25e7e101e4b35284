#pragma once

#include <functional>

#include "glassbox/compose/draw_resources.h"
#include "glassbox/scene/coordinate_system.h"

// The two ways to draw a 2D scene. They give the same picture.
namespace glassbox {

// The plain way: walk the tree, and make a draw for each shape with the matrix that is on top of
// the stack. What the walk has not reached after `moves` is drawn faintly.
void addShapeDraws(const CoordinateSystem& root, std::optional<int> moves, const PassContext& pass);

// The fast way: a few draws for all the bodies. It calls `whenFull` each time that it has made
// several megabytes of vertices.
void addBatchedDraws(const FlatMobile& bodies, const PassContext& pass,
                     const std::function<void()>& whenFull);

}  // namespace glassbox
