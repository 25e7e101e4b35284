#pragma once

#include <glm/glm.hpp>
#include <variant>

#include <optional>
#include "glassbox/math/ray.h"

namespace glassbox {

// Looks down the z axis with no perspective. `extent` is half the picture's shorter side.
struct FlatCamera {
  glm::vec2 center{0};
  float extent = 1;
  // The shape, as width over height, of the part of the scene that always stays in sight. A
  // picture that is narrower sees more above and below, rather than less at the sides.
  float frame = 1;
};

// `fov` is the vertical field of view.
struct PerspectiveCamera {
  glm::vec3 eye{0, 0, 3};
  glm::vec3 target{0};
  glm::vec3 up{0, 1, 0};
  float fov = 60;
  float nearPlane = 0.1F;
  float farPlane = 100;
  float frame = 0;
  // The width over the height that the projection assumes. With 0, it is the viewport's own.
  float aspect = 0;
};

// It sees a box, and things do not shrink with distance.
struct OrthographicCamera {
  glm::vec3 eye{0, 0, 3};
  glm::vec3 target{0};
  glm::vec3 up{0, 1, 0};
  float extent = 1;
  float nearPlane = 0.1F;
  float farPlane = 100;
  float frame = 1;
  float aspect = 0;
};

using Camera = std::variant<FlatCamera, PerspectiveCamera, OrthographicCamera>;

// What the two 3D cameras have in common.
struct LookAt {
  glm::vec3 eye;
  glm::vec3 target;
  glm::vec3 up;
  float nearPlane;
  float farPlane;
  float aspect;
};

// Nothing for a flat camera.
std::optional<LookAt> lookAtOf(const Camera& camera);

// A camera and the rectangle that it draws into: all of the way from the world to a pixel.
// Pixels count from the picture's top left, as a pointer's do.
class Viewport {
 public:
  Viewport(const Camera& camera, glm::vec2 corner, glm::vec2 size);

  const Camera& camera() const { return camera_; }
  glm::vec2 corner() const { return corner_; }
  glm::vec2 size() const { return size_; }
  bool contains(glm::vec2 pixel) const;

  const glm::mat4& eyeFromWorld() const { return eyeFromWorld_; }
  const glm::mat4& clipFromEye() const { return clipFromEye_; }
  glm::vec4 clipFromWorld(glm::vec3 point) const;

  glm::vec2 pixelFromNdc(glm::vec2 ndc) const;
  glm::vec2 ndcFromPixel(glm::vec2 pixel) const;
  glm::vec2 pixelFromWorld(glm::vec3 point) const;

  // In world space, from the near plane at t = 0 to the far plane at t = 1.
  Ray rayThrough(glm::vec2 pixel) const;

 private:
  Camera camera_;
  glm::vec2 corner_;
  glm::vec2 size_;
  glm::mat4 eyeFromWorld_{1};
  glm::mat4 clipFromEye_{1};
};

// The perspective divide.
inline glm::vec3 ndcFromClip(glm::vec4 clip) { return glm::vec3(clip) / clip.w; }

}  // namespace glassbox
