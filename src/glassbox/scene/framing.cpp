#include "glassbox/scene/framing.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "glassbox/math/transform.h"

namespace glassbox {
namespace {

// The share of the picture's width and height that the objects may take.
constexpr float fullest = 0.95F;
// Of a mesh with more vertices than this, only some are looked at.
constexpr std::size_t mostFramedVertices = 2000;

// The support function of the sweep: the largest dot product with `direction` that a point reaches
// as it moves.
float farthestAlong(glm::vec3 direction, glm::vec3 point, const Sweep& sweep) {
  const float bounce =
      std::max(glm::dot(direction, sweep.toTop), glm::dot(direction, sweep.toFloor));
  const glm::vec3 axis = glm::length(sweep.axis) > 0 ? glm::normalize(sweep.axis) : sweep.axis;
  const auto acrossAxis = [axis](glm::vec3 vector) {
    return vector - glm::dot(vector, axis) * axis;
  };
  // The point goes round a circle, or with no axis anywhere on a sphere.
  const glm::vec3 spoke = acrossAxis(point - sweep.pivot.value_or(point));
  return bounce + glm::dot(direction, point - spoke) +
         glm::length(spoke) * glm::length(acrossAxis(direction));
}

}  // namespace

Camera backedOff(const Camera& camera, glm::vec2 size, std::span<const Placement> placements) {
  const auto* given = std::get_if<PerspectiveCamera>(&camera);
  if (given == nullptr) return camera;
  const Viewport viewport(camera, {0, 0}, size);
  const glm::mat3 worldFromEye = glm::transpose(glm::mat3(viewport.eyeFromWorld()));
  const glm::vec3 right = worldFromEye[0] * viewport.clipFromEye()[0].x / fullest;
  const glm::vec3 up = worldFromEye[1] * viewport.clipFromEye()[1].y / fullest;
  const glm::vec3 back = worldFromEye[2];
  // The outward normals of the frustum's sides. Each has 1 along `back`, so its dot product with a
  // point's offset from the eye is how far the eye must go back to take that point in.
  const std::array<glm::vec3, 4> sides{back + right, back - right, back + up, back - up};

  float retreat = 0;
  for (const Placement& placement : placements) {
    if (!placement.object->mesh || !placement.object->visible) continue;
    const std::vector<glm::vec3>& positions = placement.object->mesh->positions;
    const std::size_t copies =
        placement.object->instances ? placement.object->instances->count() : 1;
    const std::size_t stride =
        1 + positions.size() /
                std::max<std::size_t>(mostFramedVertices / std::max<std::size_t>(copies, 1), 8);
    placement.forEachCopy([&](const glm::mat4& worldFromModel) {
      for (std::size_t i = 0; i < positions.size(); i += stride) {
        const glm::vec3 point = transformPoint(worldFromModel, positions[i]);
        for (const glm::vec3& side : sides) {
          retreat = std::max(
              retreat, farthestAlong(side, point, placement.sweep) - glm::dot(side, given->eye));
        }
      }
    });
  }
  PerspectiveCamera lens = *given;
  lens.eye += retreat * back;
  lens.farPlane += retreat;
  return lens;
}

}  // namespace glassbox
