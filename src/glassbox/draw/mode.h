#pragma once

#include <array>
#include <string_view>

namespace glassbox {

// How a draw groups its vertices into primitives. In GL's own order, so each value is its GLenum.
enum class Mode { Points, Lines, LineLoop, LineStrip, Triangles, TriangleStrip, TriangleFan };

inline constexpr std::array<std::string_view, 7> modeNames{
    "POINTS", "LINES", "LINE_LOOP", "LINE_STRIP", "TRIANGLES", "TRIANGLE_STRIP", "TRIANGLE_FAN"};

inline std::string_view nameOf(Mode mode) { return modeNames.at(static_cast<std::size_t>(mode)); }

// One draw call's worth of a vertex list, or of an index list.
struct DrawRange {
  Mode mode = Mode::Triangles;
  int first = 0;
  int count = 0;
};

}  // namespace glassbox
