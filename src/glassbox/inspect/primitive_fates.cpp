#include "glassbox/inspect/primitive_fates.h"

#include <algorithm>
#include <cmath>
#include <span>

#include "glassbox/inspect/frame.h"

namespace glassbox::inspect {
namespace {

glm::dvec2 onScreen(glm::dvec4 clip) { return glm::dvec2(clip) / clip.w; }

}  // namespace

std::optional<Cause> clipToView(ClipPolygon& polygon) {
  bool inFront = false;
  bool divisible = false;
  for (const glm::dvec4& corner : std::span(polygon.corners.data(), polygon.count)) {
    if (!isFinite(corner)) return Cause::NotFinite;
    inFront |= corner.w > 0;
    divisible |= corner.w != 0;
  }
  if (!inFront) return divisible ? Cause::BehindCamera : Cause::NotFinite;
  for (const ClipPlane plane : {ClipPlane::Near, ClipPlane::Far, ClipPlane::Bottom, ClipPlane::Top,
                                ClipPlane::Left, ClipPlane::Right}) {
    clipAgainst(polygon, plane);
    if (polygon.count > 0) continue;
    return plane == ClipPlane::Near  ? Cause::ClippedNear
           : plane == ClipPlane::Far ? Cause::ClippedFar
                                     : Cause::OutsideView;
  }
  return std::nullopt;
}

Cause fateOf(ClipPolygon primitive, Culling culling) {
  const int corners = primitive.count;
  if (const std::optional<Cause> lost = clipToView(primitive)) return *lost;

  // Twice the signed area, by the shoelace formula.
  double area = 0;
  double reach = 0;
  glm::dvec2 previous(0);
  for (int i = 1; i < primitive.count; ++i) {
    const glm::dvec2 next = onScreen(primitive.corners[i]) - onScreen(primitive.corners[0]);
    area += previous.x * next.y - previous.y * next.x;
    reach = std::max(reach, glm::dot(next, next));
    previous = next;
  }
  if (corners < 3) return corners == 2 && reach == 0 ? Cause::Degenerate : Cause::TooSmall;
  // Against its own length, so that a flat triangle is told from a tiny one despite rounding.
  const bool hasArea = std::abs(area) > 1e-5 * reach;
  if (!hasArea) return Cause::Degenerate;
  return culling.culls(area > 0) ? Cause::Culled : Cause::TooSmall;
}

}  // namespace glassbox::inspect
