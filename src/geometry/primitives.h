#pragma once

#include <array>
#include <cstdint>
#include <string_view>

// Primitive assembly: how GL groups a list of vertices into points, lines or triangles.
namespace glassbox {

// In GL's own order, so each value is its GLenum.
enum class Mode { Points, Lines, LineLoop, LineStrip, Triangles, TriangleStrip, TriangleFan };

inline constexpr std::array<std::string_view, 7> modeNames{
    "POINTS", "LINES", "LINE_LOOP", "LINE_STRIP", "TRIANGLES", "TRIANGLE_STRIP", "TRIANGLE_FAN"};

inline std::string_view nameOf(Mode mode) { return modeNames.at(static_cast<std::size_t>(mode)); }

// 1 for points, 2 for lines, 3 for triangles.
int cornersPerPrimitive(Mode mode);

int primitiveCount(Mode mode, int vertexCount);

// Only the first cornersPerPrimitive(mode) entries mean anything.
using Corners = std::array<std::uint32_t, 3>;

// The places in the list that make up one primitive, in the order that decides its winding.
Corners primitiveCorners(Mode mode, int vertexCount, int primitive);

// One draw call's worth of a vertex list, or of an index list.
struct DrawRange {
  Mode mode = Mode::Triangles;
  int first = 0;
  int count = 0;
};

// The draw call that makes only the first `primitives` of `range`.
DrawRange firstPrimitives(DrawRange range, int primitives);

}  // namespace glassbox
