#include "glassbox/math/ray.h"

#include "glassbox/math/transform.h"

namespace glassbox {

Ray transformRay(const glm::mat4& matrix, const Ray& ray) {
  return {transformPoint(matrix, ray.origin), transformDirection(matrix, ray.direction)};
}

std::optional<TriangleHit> hitTriangle(const Ray& ray, glm::vec3 a, glm::vec3 b, glm::vec3 c) {
  // Scalar triple products tell which side of each edge the ray passes. Two triangles that share an
  // edge work out the same number with opposite signs, so no ray can slip between them.
  const auto side = [&ray](glm::vec3 from, glm::vec3 to) {
    const glm::dvec3 origin(ray.origin);
    return glm::dot(glm::dvec3(ray.direction),
                    glm::cross(glm::dvec3(from) - origin, glm::dvec3(to) - origin));
  };
  const glm::dvec3 sides(side(a, b), side(b, c), side(c, a));
  const bool anticlockwise = glm::all(glm::lessThanEqual(sides, glm::dvec3(0)));
  const bool clockwise = glm::all(glm::greaterThanEqual(sides, glm::dvec3(0)));
  if (anticlockwise == clockwise) return std::nullopt;

  const std::optional<float> t = hitPlane(ray, a, glm::cross(b - a, c - a));
  if (!t) return std::nullopt;
  return TriangleHit{*t, anticlockwise};
}

std::optional<float> hitPlane(const Ray& ray, glm::vec3 pointOnPlane, glm::vec3 normal) {
  const float approach = glm::dot(normal, ray.direction);
  if (approach == 0) return std::nullopt;
  const float t = glm::dot(normal, pointOnPlane - ray.origin) / approach;
  return t >= 0 ? std::optional(t) : std::nullopt;
}

}  // namespace glassbox
