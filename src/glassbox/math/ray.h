#pragma once

#include <glm/glm.hpp>
#include <optional>

namespace glassbox {

// `direction` need not have length 1, so `t` names the same point after any affine transform.
struct Ray {
  glm::vec3 origin{0};
  glm::vec3 direction{0, 0, -1};

  glm::vec3 at(float t) const { return origin + t * direction; }
};

Ray transformRay(const glm::mat4& matrix, const Ray& ray);

struct TriangleHit {
  float t;
  // Whether the corners run anticlockwise, as seen along the ray.
  bool anticlockwise;
};

// Both tests look only ahead, at t >= 0.
std::optional<TriangleHit> hitTriangle(const Ray& ray, glm::vec3 a, glm::vec3 b, glm::vec3 c);
std::optional<float> hitPlane(const Ray& ray, glm::vec3 pointOnPlane, glm::vec3 normal);

}  // namespace glassbox
