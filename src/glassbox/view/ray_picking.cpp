#include "glassbox/view/ray_picking.h"

#include <algorithm>

#include "glassbox/math/ray.h"

namespace glassbox {
namespace {

// In clip space: 0 on the plane where that axis has the value `ndc` after the divide.
glm::vec4 planeAt(int axis, float ndc) {
  glm::vec4 plane(0, 0, 0, -ndc);
  plane[axis] = 1;
  return plane;
}

bool isAllTriangles(const Mesh& mesh) {
  return cornersPerPrimitive(mesh.mode) == 3 &&
         std::all_of(mesh.parts.begin(), mesh.parts.end(), [](const MeshPart& part) {
           return cornersPerPrimitive(part.range.mode) == 3;
         });
}

bool isAffine(const glm::mat4& matrix) {
  return matrix[0].w == 0 && matrix[1].w == 0 && matrix[2].w == 0 && matrix[3].w == 1;
}

class RayCaster {
 public:
  RayCaster(const Viewport& viewport, glm::vec2 point)
      : viewport_(viewport), ray_(viewport.rayThrough(point)) {
    const glm::mat4 clipFromWorld = viewport.clipFromEye() * viewport.eyeFromWorld();
    for (int axis = 0; axis < 2; ++axis)
      planes_[axis] = planeAt(axis, viewport.ndcFromPixel(point)[axis]) * clipFromWorld;
  }

  RayPick pick;
  bool isTied = false;

  void cast(const Object& object, const glm::mat4& worldFromModel) {
    const std::vector<glm::vec3>& positions = object.mesh->positions;
    // Outcodes, as in Cohen-Sutherland clipping. The ray lies in two planes, and cannot hit a
    // triangle whose corners are all on one side of either.
    const glm::vec4 across = planes_[0] * worldFromModel;
    const glm::vec4 up = planes_[1] * worldFromModel;
    outcodes_.resize(positions.size());
    std::transform(positions.begin(), positions.end(), outcodes_.begin(),
                   [&](glm::vec3 at) { return outcode(across, at) | outcode(up, at) << 2U; });
    const std::uint8_t* codes = outcodes_.data();
    forEachPrimitive(*object.mesh, object.upTo, [&](const Corners& corners) {
      if ((codes[corners[0]] & codes[corners[1]] & codes[corners[2]]) == 0)
        tryTriangle(object, worldFromModel, corners);
    });
  }

 private:
  // A point that is within rounding of the plane is on neither side.
  static unsigned outcode(const glm::vec4& plane, glm::vec3 at) {
    const float side = plane.x * at.x + plane.y * at.y + plane.z * at.z;
    const float slack = 1e-5F * (std::abs(side) + std::abs(plane.w));
    return (side + plane.w > slack ? 1U : 0U) | (side + plane.w < -slack ? 2U : 0U);
  }

  void tryTriangle(const Object& object, const glm::mat4& worldFromModel, const Corners& corners) {
    // A few steps of a 24-bit depth buffer.
    constexpr float depthSlack = 1e-6F;
    const auto at = [&](int corner) {
      return glm::vec3(worldFromModel * glm::vec4(object.mesh->positions[corners[corner]], 1));
    };
    const Material& material = *object.material;
    const std::optional<TriangleHit> hit = hitTriangle(ray_, at(0), at(1), at(2));
    if (!hit || hit->t > 1 || material.culling.culls(hit->anticlockwise)) return;
    const float depth = ndcFromClip(viewport_.clipFromWorld(ray_.at(hit->t))).z;
    const bool isClose = material.depthTest && std::abs(depth - nearest_) < depthSlack;
    isTied |= isClose && pick.name != object.name;
    if (material.depthTest && depth > nearest_) return;
    if (material.depthTest && material.depth.write) {
      nearest_ = depth;
      isTied &= isClose;
    }
    pick.name = object.name;
  }

  const Viewport& viewport_;
  Ray ray_;
  // In world space.
  std::array<glm::vec4, 2> planes_{};
  std::vector<std::uint8_t> outcodes_;
  // What the depth buffer would hold, from -1 to 1.
  float nearest_ = 1;
};

}  // namespace

PickFrustum::PickFrustum(const Viewport& viewport, glm::vec2 center, float radius) {
  const glm::mat4 clipFromWorld = viewport.clipFromEye() * viewport.eyeFromWorld();
  const glm::vec2 low = viewport.ndcFromPixel(center + glm::vec2(-radius, radius));
  const glm::vec2 high = viewport.ndcFromPixel(center + glm::vec2(radius, -radius));
  sides_ = {planeAt(0, low.x), -planeAt(0, high.x), planeAt(1, low.y), -planeAt(1, high.y)};
  for (glm::vec4& side : sides_) {
    side = side * clipFromWorld;
    side /= glm::length(glm::vec3(side));
  }
}

bool PickFrustum::mayTouch(const Mesh& mesh, const glm::mat4& worldFromModel) const {
  if (!isAffine(worldFromModel)) return true;
  // No matrix stretches a vector by more than its Frobenius norm.
  float stretchSquared = 0;
  for (int axis = 0; axis < 3; ++axis)
    stretchSquared += glm::dot(worldFromModel[axis], worldFromModel[axis]);
  const float radiusSquared = mesh.reach * mesh.reach * stretchSquared;
  // With no branch for each side, which a processor could not predict.
  float least = 0;
  for (const glm::vec4& side : sides_) least = std::min(least, glm::dot(side, worldFromModel[3]));
  return !(least * least > radiusSquared);
}

RayPick pickByRay(std::span<const Placement* const> placements, const Viewport& viewport,
                  glm::vec2 point) {
  const PickFrustum frustum(viewport, point, 1);
  RayCaster caster(viewport, point);
  for (const Placement* placement : placements) {
    const Object& object = *placement->object;
    const Comparison passes = object.material->depth.passes;
    caster.pick.isSure &= isAllTriangles(*object.mesh) &&
                          (passes == Comparison::Less || passes == Comparison::LessOrEqual) &&
                          isAffine(placement->worldFromModel);
    if (cornersPerPrimitive(object.mesh->mode) != 3) continue;
    placement->forEachCopy([&](const glm::mat4& worldFromModel) {
      if (frustum.mayTouch(*object.mesh, worldFromModel)) caster.cast(object, worldFromModel);
    });
  }
  caster.pick.isSure &= !caster.isTied;
  return std::move(caster.pick);
}

}  // namespace glassbox
