#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "glassbox/draw/mode.h"

// Primitive assembly: how GL groups a list of vertices into points, lines or triangles.
namespace glassbox {

// 1 for points, 2 for lines, 3 for triangles.
int cornersPerPrimitive(Mode mode);

int primitiveCount(Mode mode, int vertexCount);

// Only the first cornersPerPrimitive(mode) entries mean anything.
using Corners = std::array<std::uint32_t, 3>;

// The places in the list that make up one primitive, in the order that decides its winding.
Corners primitiveCorners(Mode mode, int vertexCount, int primitive);

// The vertices of one primitive of a draw call. `indices` is empty for drawArrays.
Corners primitiveVertices(DrawRange range, std::span<const std::uint32_t> indices, int primitive);

// The draw call that makes only the first `primitives` of `range`.
DrawRange firstPrimitives(DrawRange range, int primitives);

}  // namespace glassbox
