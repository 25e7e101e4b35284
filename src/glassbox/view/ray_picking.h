#pragma once

#include <span>
#include <string>

#include "glassbox/math/camera.h"
#include "glassbox/scene/animator.h"

// Picking with no GPU. It knows only meshes and matrices, and nothing of what shaders do to them.
namespace glassbox {

// The part of space that is seen in a rectangle of the picture: a narrow frustum.
class PickFrustum {
 public:
  PickFrustum(const Viewport& viewport, glm::vec2 center, float radius);

  // By the sphere about the mesh's origin that holds all of it.
  bool mayTouch(const Mesh& mesh, const glm::mat4& worldFromModel) const;

 private:
  // Each has a normal of length 1, which points inwards.
  std::array<glm::vec4, 4> sides_{};
};

struct RayPick {
  // Empty for the background.
  std::string name;
  // False if only drawing can settle it: where there are points or lines, an unusual depth test, or
  // two objects at one depth.
  bool isSure = true;
};

// What a ray through the point meets first, of these objects in this order.
RayPick pickByRay(std::span<const Placement* const> placements, const Viewport& viewport,
                  glm::vec2 point);

}  // namespace glassbox
