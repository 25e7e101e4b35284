#include "glassbox/geometry/primitives.h"

#include <algorithm>

namespace glassbox {
namespace {

// How many vertices each primitive adds to the one before it.
int stride(Mode mode) {
  return mode == Mode::Lines || mode == Mode::Triangles ? cornersPerPrimitive(mode) : 1;
}

}  // namespace

int cornersPerPrimitive(Mode mode) {
  if (mode == Mode::Points) return 1;
  return mode < Mode::Triangles ? 2 : 3;
}

int primitiveCount(Mode mode, int vertexCount) {
  const int corners = cornersPerPrimitive(mode);
  if (vertexCount < corners) return 0;
  if (mode == Mode::LineLoop) return vertexCount;
  return 1 + (vertexCount - corners) / stride(mode);
}

Corners primitiveCorners(Mode mode, int vertexCount, int primitive) {
  const auto i = static_cast<std::uint32_t>(primitive * stride(mode));
  switch (mode) {
    case Mode::Points:
      return {i};
    case Mode::Lines:
    case Mode::LineStrip:
    case Mode::LineLoop:
      return {i, (i + 1) % static_cast<std::uint32_t>(vertexCount)};
    case Mode::TriangleFan:
      return {0, i + 1, i + 2};
    case Mode::TriangleStrip:
      // A strip zigzags, so every second triangle swaps two corners to wind like the first.
      if (i % 2 == 1) return {i + 1, i, i + 2};
      break;
    case Mode::Triangles:
      break;
  }
  return {i, i + 1, i + 2};
}

Corners primitiveVertices(DrawRange range, std::span<const std::uint32_t> indices, int primitive) {
  Corners corners = primitiveCorners(range.mode, range.count, primitive);
  for (std::uint32_t& corner : corners) {
    corner += range.first;
    if (!indices.empty()) corner = indices[corner];
  }
  return corners;
}

DrawRange firstPrimitives(DrawRange range, int primitives) {
  if (primitives >= primitiveCount(range.mode, range.count)) return range;
  // A loop that is cut short must not close.
  if (range.mode == Mode::LineLoop) range.mode = Mode::LineStrip;
  const int corners = cornersPerPrimitive(range.mode);
  range.count = primitives <= 0 ? 0 : corners + (primitives - 1) * stride(range.mode);
  return range;
}

}  // namespace glassbox
