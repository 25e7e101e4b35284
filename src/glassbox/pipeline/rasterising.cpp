#include "glassbox/pipeline/rasterising.h"

#include <algorithm>
#include <cmath>

namespace glassbox::pipeline {
namespace {

// A plane's value at the centres of a quad's four pixels.
glsl::Floats inQuad(glm::dvec3 plane, glm::ivec2 quad) {
  const double first = glm::dot(plane, glm::dvec3(glm::dvec2(quad) + 0.5, 1));
  return glsl::Floats{static_cast<float>(first), static_cast<float>(first + plane.x),
                      static_cast<float>(first + plane.y),
                      static_cast<float>(first + plane.x + plane.y)};
}

std::array<glm::dvec3, 3> triangleOverW(const ClipCorners& corners, Region viewport) {
  // Window coordinates, before the divide by w.
  std::array<glm::dvec3, 3> at;
  for (int i = 0; i < 3; ++i) {
    const glm::dvec4 clip = corners[i]->clip;
    at[i] = {(glm::dvec2(clip) + clip.w) / 2.0 * glm::dvec2(viewport.size) +
                 glm::dvec2(viewport.corner) * clip.w,
             clip.w};
  }
  // These are the rows of the inverse of the matrix whose columns are the corners.
  const double determinant = glm::dot(at[0], glm::cross(at[1], at[2]));
  return {glm::cross(at[1], at[2]) / determinant, glm::cross(at[2], at[0]) / determinant,
          glm::cross(at[0], at[1]) / determinant};
}

std::array<glm::dvec3, 3> lineOverW(const ClipCorners& corners, Region viewport) {
  const ClipPolygon seen = clipped(corners, 2);
  const glm::dvec4 from = seen.corners[0];
  const glm::dvec4 to = seen.corners[1];
  // From 0 to 1 along the part that is seen.
  const glm::dvec2 start = windowFromClip(from, viewport);
  glm::dvec2 run = windowFromClip(to, viewport) - start;
  run /= glm::dot(run, run);
  const glm::dvec3 along(run, -glm::dot(run, start));
  const glm::dvec3 ofFrom = (glm::dvec3(0, 0, 1) - along) / from.w;
  const glm::dvec3 ofTo = along / to.w;

  // The ends of that part are themselves mixes of the line's own ends.
  const glm::dvec4 origin = corners[0]->clip;
  const glm::dvec4 whole = glm::dvec4(corners[1]->clip) - origin;
  const glm::dvec3 second =
      (ofFrom * glm::dot(from - origin, whole) + ofTo * glm::dot(to - origin, whole)) /
      glm::dot(whole, whole);
  return {ofFrom + ofTo - second, second, glm::dvec3(0)};
}

}  // namespace

Region boundsOf(const Outline& outline) {
  glm::vec2 low = outline.corners[0];
  glm::vec2 high = low;
  for (int i = 1; i < outline.count; ++i) {
    low = glm::min(low, outline.corners[i]);
    high = glm::max(high, outline.corners[i]);
  }
  const glm::ivec2 first(glm::ceil(low - 0.5F));
  return {first, glm::ivec2(glm::floor(high + 0.5F)) - first};
}

RowSpan spanOf(const Outline& outline, int row) {
  const double y = row + 0.5;
  RowSpan span{INT32_MAX, INT32_MIN};
  for (int i = 0, before = outline.count - 1; i < outline.count; before = i++) {
    glm::dvec2 low = outline.corners[before];
    glm::dvec2 high = outline.corners[i];
    if (low.y > high.y) std::swap(low, high);
    if (y <= low.y || y > high.y) continue;
    // The first pixel whose centre is on this edge, or to the right of it.
    const double crossing = low.x + (y - low.y) * (high.x - low.x) / (high.y - low.y);
    const int pixel = static_cast<int>(std::ceil(crossing - 0.5));
    span = {std::min(span.first, pixel), std::max(span.end, pixel)};
  }
  return span;
}

Interpolation::Interpolation(const ClipCorners& corners, int count, Region viewport,
                             const RenderState& state) {
  if (count == 3) overW_ = triangleOverW(corners, viewport);
  if (count == 2) overW_ = lineOverW(corners, viewport);
  if (count == 1) overW_[0].z = 1.0 / corners[0]->clip.w;

  // z / w changes evenly across the screen too. It is then taken from -1…1 to the depth range.
  for (int i = 0; i < count; ++i) depth_ += overW_[i] * static_cast<double>(corners[i]->clip.z);
  const glm::dvec2 range = state.depthRange;
  depth_ *= (range.y - range.x) / 2;
  depth_.z += (range.x + range.y) / 2;
  if (state.polygonOffset && count == 3) {
    constexpr double smallestStep = 0x1p-24;
    const double slope = std::max(std::abs(depth_.x), std::abs(depth_.y));
    depth_.z += slope * state.polygonOffset->slope + smallestStep * state.polygonOffset->units;
  }
}

Interpolation::Weights Interpolation::weightsAt(glm::ivec2 quad) const {
  Weights found{{inQuad(overW_[0], quad), inQuad(overW_[1], quad), inQuad(overW_[2], quad)}, {}};
  // The weights add up to 1.
  found.inverseW = found.ofCorner[0] + found.ofCorner[1] + found.ofCorner[2];
  for (glsl::Floats& each : found.ofCorner) each /= found.inverseW;
  return found;
}

glsl::Floats Interpolation::depthAt(glm::ivec2 quad) const { return inQuad(depth_, quad); }

}  // namespace glassbox::pipeline
