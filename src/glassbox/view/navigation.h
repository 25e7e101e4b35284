#pragma once

#include <string>

#include "glassbox/math/camera.h"

namespace glassbox {

// How far the user has moved a camera from where the scene put it. A flat camera pans and a 3D
// one circles its target; both zoom.
struct Navigation {
  float zoom = 1;
  glm::vec2 pan{0};
  // Degrees.
  float yaw = 0;
  float pitch = 0;
  // The body that a flat camera keeps in view as it moves, if any.
  std::string follows;

  Camera applied(const Camera& camera) const;

  // `viewport` is the one that `applied` gave.
  void drag(const Viewport& viewport, glm::vec2 from, glm::vec2 to);
  // With a flat camera, what is at `pixel` stays there.
  void zoomAt(const Viewport& viewport, glm::vec2 pixel, float factor);
};

}  // namespace glassbox
