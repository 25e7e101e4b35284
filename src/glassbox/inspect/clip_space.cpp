#include "glassbox/inspect/clip_space.h"

#include <algorithm>
#include <cmath>

#include "glassbox/math/containment.h"

namespace glassbox {
namespace {

glm::dvec2 onScreen(glm::dvec4 clip) { return glm::dvec2(clip) / clip.w; }

// Homogeneous rasterisation, after Olano and Greer: the edge functions are solved before
// the divide by w, so they hold for a triangle that reaches behind the eye.
std::optional<glm::vec3> triangleWeights(const ClipPolygon& triangle, glm::dvec2 ndc,
                                         glm::dvec2 pixelSize) {
  // The GPU snaps corners to a grid, which can be as coarse as a sixteenth of a pixel.
  const glm::dvec2 slack = pixelSize / 8.0;
  const auto xyw = [&triangle](int i) {
    const glm::dvec4& corner = triangle.corners[i % 3];
    return glm::dvec3(corner.x, corner.y, corner.w);
  };
  const double volume = glm::dot(xyw(0), glm::cross(xyw(1), xyw(2)));
  glm::dvec3 weights;
  for (int i = 0; i < 3; ++i) {
    const glm::dvec3 edge = glm::cross(xyw(i + 1), xyw(i + 2)) / volume;
    weights[i] = glm::dot(edge, glm::dvec3(ndc, 1));
    const bool close = weights[i] >= -glm::dot(glm::abs(glm::dvec2(edge)), slack);
    if (volume == 0 || !close) return std::nullopt;
  }
  return weights / (weights.x + weights.y + weights.z);
}

}  // namespace

bool isFinite(glm::vec4 value) {
  return std::isfinite(value.x) && std::isfinite(value.y) && std::isfinite(value.z) &&
         std::isfinite(value.w);
}

ClipPolygon inClipSpace(const Primitive& primitive, std::span<const glm::vec4> clips) {
  ClipPolygon polygon{{}, primitive.cornerCount()};
  for (int i = 0; i < polygon.count; ++i) polygon.corners[i] = clips[primitive.corners[i]];
  return polygon;
}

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

std::optional<glm::vec3> weightsAt(const ClipPolygon& primitive, glm::ivec2 pixel, Region viewport,
                                   float pointSize) {
  const glm::dvec2 pixelSize = 2.0 / glm::dvec2(viewport.size);
  const glm::dvec2 ndc = (glm::dvec2(pixel - viewport.corner) + 0.5) * pixelSize - 1.0;
  if (primitive.count == 3) return triangleWeights(primitive, ndc, pixelSize);

  // Some GPUs draw a wide point whose centre is out of view, so points are left to them.
  ClipPolygon seen = primitive;
  if (primitive.count == 2 && clipToView(seen)) return std::nullopt;
  const glm::dvec4& from = seen.corners[0];
  const glm::dvec4& to = seen.corners[seen.count - 1];
  const glm::vec2 start((onScreen(from) - ndc) / pixelSize);
  const glm::vec2 end((onScreen(to) - ndc) / pixelSize);
  const float along = closestAlongSegment(start, end, {0, 0});
  const glm::vec2 gap = glm::abs(glm::mix(start, end, along));
  const bool close = std::max(gap.x, gap.y) <= 1 + (primitive.count == 1 ? pointSize / 2 : 0);
  if (!close) return std::nullopt;
  if (primitive.count == 1) return glm::vec3(1, 0, 0);

  const glm::dvec4 point = from + (to - from) * (along * from.w / (to.w + (from.w - to.w) * along));
  const glm::dvec4 line = primitive.corners[1] - primitive.corners[0];
  const double weight = glm::dot(point - primitive.corners[0], line) / glm::dot(line, line);
  return glm::vec3(1 - weight, weight, 0);
}

PositionFormula formulaOf(const Placement& placement, const Viewport& viewport,
                          std::span<const glm::vec4> clips) {
  const auto explains = [&](const glm::mat4& clipFromModel) {
    for (std::size_t i = 0; i < clips.size(); ++i) {
      const glm::vec4 expected = clipFromModel * glm::vec4(placement.object->mesh->positions[i], 1);
      const bool same = glm::distance(expected, clips[i]) <= 1e-4F * (1 + glm::length(expected));
      if (!same) return false;
    }
    return true;
  };
  const glm::mat4& model = placement.worldFromModel;
  const glm::mat4& view = viewport.eyeFromWorld();
  const glm::mat4& projection = viewport.clipFromEye();
  glm::mat4 usual = projection * view * model;
  if (explains(usual)) return PositionFormula::Usual;
  if (explains(glm::mat4(1))) return PositionFormula::Untransformed;
  const glm::mat4 swapped = view * model * projection;
  if (explains(swapped) || explains(model * view * projection)) return PositionFormula::Reversed;
  if (explains(glm::transpose(usual)) || explains(glm::transpose(swapped)))
    return PositionFormula::RowVector;
  usual[3] = glm::vec4(0);
  return explains(usual) ? PositionFormula::Direction : PositionFormula::Other;
}

}  // namespace glassbox
