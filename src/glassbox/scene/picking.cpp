#include "glassbox/scene/picking.h"

#include <algorithm>

#include "glassbox/math/containment.h"
#include "glassbox/math/transform.h"
#include "glassbox/scene/walk.h"

namespace glassbox {
namespace {

// Shapes are visited in drawing order, so the last one to contain the point is the topmost.
struct Picker : Visitor {
  glm::vec2 worldPoint{0};
  const CoordinateSystem* topmost = nullptr;

  void visitShapes(const CoordinateSystem& system, const Mat3Stack& stack) override {
    const std::optional<glm::vec2> point = localPoint(stack.top(), worldPoint);
    if (point && shapesContain(system, *point)) topmost = &system;
  }
};

// A line is one pixel wide, which nobody could hit.
constexpr float lineReach = 3;

// Cuts off the part that is nearer than the near plane, as GL does before it divides by w. False
// if nothing is left.
bool clipToNearPlane(const Viewport& viewport, glm::vec3& from, glm::vec3& to) {
  const auto beyondPlane = [&viewport](glm::vec3 point) {
    const glm::vec4 clip = viewport.clipFromWorld(point);
    return clip.z + clip.w;
  };
  const float atFrom = beyondPlane(from);
  const float atTo = beyondPlane(to);
  if (atFrom >= 0 && atTo >= 0) return true;
  if (atFrom < 0 && atTo < 0) return false;
  (atFrom < 0 ? from : to) = glm::mix(from, to, atFrom / (atFrom - atTo));
  return true;
}

// Where the pixel's ray meets one primitive: 0 at the near plane, 1 at the far plane.
std::optional<float> hitPrimitive(const Object& object, const std::array<glm::vec3, 3>& corners,
                                  const Viewport& viewport, glm::vec2 pixel, const Ray& ray) {
  const auto& [a, b, c] = corners;
  const int cornerCount = cornersPerPrimitive(object.mesh->mode);
  if (cornerCount == 3) {
    const std::optional<TriangleHit> hit = hitTriangle(ray, a, b, c);
    if (!hit || object.material.culling.culls(hit->anticlockwise)) return std::nullopt;
    return hit->t;
  }

  // Points and lines have a size in pixels, not in the world.
  glm::vec3 start = a;
  glm::vec3 end = cornerCount == 2 ? b : a;
  if (!clipToNearPlane(viewport, start, end)) return std::nullopt;
  const float wFrom = viewport.clipFromWorld(start).w;
  const float wTo = viewport.clipFromWorld(end).w;
  if (wFrom <= 0 || wTo <= 0) return std::nullopt;
  const glm::vec2 from = viewport.pixelFromWorld(start);
  const glm::vec2 to = viewport.pixelFromWorld(end);
  const float along = closestAlongSegment(from, to, pixel);
  const glm::vec2 gap = glm::abs(glm::mix(from, to, along) - pixel);
  const float reach = cornerCount == 2 ? lineReach : object.material.pointSize() / 2;
  if (std::max(gap.x, gap.y) > reach) return std::nullopt;
  const glm::vec3 closest = glm::mix(start, end, along * wFrom / glm::mix(wTo, wFrom, along));
  return hitPlane(ray, closest, glm::transpose(viewport.eyeFromWorld())[2]);
}

std::optional<float> nearestHit(const Placement& placement, const Viewport& viewport,
                                glm::vec2 pixel) {
  const Object& object = *placement.object;
  const Ray ray = viewport.rayThrough(pixel);
  std::optional<float> nearest;
  for (const Corners& corners : assemble(*object.mesh, object.upTo)) {
    std::array<glm::vec3, 3> inWorld{};
    for (std::size_t i = 0; i < 3; ++i) {
      inWorld[i] = transformPoint(placement.worldFromModel, object.mesh->positions[corners[i]]);
    }
    const std::optional<float> t = hitPrimitive(object, inWorld, viewport, pixel, ray);
    if (t && *t <= nearest.value_or(1)) nearest = t;
  }
  return nearest;
}

}  // namespace

std::optional<glm::vec2> localPoint(const glm::mat3& worldFromLocal, glm::vec2 worldPoint) {
  const glm::mat2 axes(worldFromLocal);
  if (glm::determinant(axes) == 0) return std::nullopt;
  return glm::inverse(axes) * (worldPoint - glm::vec2(worldFromLocal[2]));
}

bool shapesContain(const CoordinateSystem& system, glm::vec2 localPoint) {
  return std::any_of(system.shapes().begin(), system.shapes().end(),
                     [localPoint](const auto& shape) { return shape->contains(localPoint); });
}

const CoordinateSystem* pickSystem(const CoordinateSystem& root, glm::vec2 worldPoint) {
  Picker picker;
  picker.worldPoint = worldPoint;
  walk(root, picker);
  return picker.topmost;
}

const Object* pickObject(std::span<const Placement> placements, const Viewport& viewport,
                         glm::vec2 pixel) {
  const Object* showing = nullptr;
  float depthBuffer = 1;
  for (const Placement& placement : placements) {
    if (!placement.object->mesh) continue;
    const std::optional<float> depth = nearestHit(placement, viewport, pixel);
    if (!depth) continue;
    // With the test off, a fragment always wins and leaves the depth buffer alone.
    if (placement.object->material.depthTest) {
      if (*depth > depthBuffer) continue;
      depthBuffer = *depth;
    }
    showing = placement.object;
  }
  return showing;
}

}  // namespace glassbox
