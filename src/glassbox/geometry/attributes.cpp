#include "glassbox/geometry/attributes.h"

#include <algorithm>
#include <array>
#include <cstring>

#include "glassbox/math/random.h"

namespace glassbox {

float Bounds::longestSide() const {
  return std::max({high.x - low.x, high.y - low.y, high.z - low.z});
}

Bounds boundsOf(const Mesh& mesh) {
  if (mesh.positions.empty()) return {};
  Bounds bounds{mesh.positions[0], mesh.positions[0]};
  for (const glm::vec3& position : mesh.positions) {
    bounds = {glm::min(bounds.low, position), glm::max(bounds.high, position)};
  }
  return bounds;
}

float reachOf(const Mesh& mesh) {
  double squared = 0;
  for (const glm::dvec3 position : mesh.positions)
    squared = std::max(squared, glm::dot(position, position));
  return static_cast<float>(std::sqrt(squared));
}

std::vector<glm::vec3> smoothNormals(const Mesh& mesh) {
  std::vector<glm::vec3> normals(mesh.positions.size(), glm::vec3(0));
  if (cornersPerPrimitive(mesh.mode) == 3) {
    const auto& at = mesh.positions;
    forEachPrimitive(mesh, allPrimitives, [&](const Corners& corners) {
      const auto [a, b, c] = corners;
      // The cross product's length is twice the triangle's area.
      const glm::vec3 weighted = glm::cross(at[b] - at[a], at[c] - at[a]);
      for (const std::uint32_t corner : corners) normals[corner] += weighted;
    });
  }
  for (glm::vec3& normal : normals) {
    normal = glm::length(normal) > 0 ? glm::normalize(normal) : glm::vec3(0, 0, 1);
  }
  return normals;
}

std::vector<glm::vec2> planarUvs(const Mesh& mesh) {
  const Bounds bounds = boundsOf(mesh);
  const float side = std::max(bounds.high.x - bounds.low.x, bounds.high.y - bounds.low.y);
  std::vector<glm::vec2> uvs;
  uvs.reserve(mesh.positions.size());
  for (const glm::vec3& position : mesh.positions) {
    uvs.push_back(0.5F + glm::vec2(position - bounds.center()) / (side > 0 ? side : 1));
  }
  return uvs;
}

std::vector<float> randomByPosition(const Mesh& mesh, float low, float high, std::uint64_t seed) {
  std::vector<float> values;
  values.reserve(mesh.positions.size());
  for (const glm::vec3& position : mesh.positions) {
    // Adding zero turns -0 into 0, which is the same place but not the same bytes.
    const glm::vec3 place = position + 0.0F;
    std::array<char, sizeof place> bytes{};
    std::memcpy(bytes.data(), &place, sizeof place);
    values.push_back(Random(seed, {bytes.data(), bytes.size()}).between(low, high));
  }
  return values;
}

void fitToUnitBall(Mesh& mesh) {
  const glm::vec3 center = boundsOf(mesh).center();
  // In double, since the square of a very small length is 0 in a float.
  double radius = 0;
  for (glm::vec3& position : mesh.positions) {
    position -= center;
    radius = std::max(radius, glm::length(glm::dvec3(position)));
  }
  if (radius == 0) return;
  for (glm::vec3& position : mesh.positions) position = glm::dvec3(position) / radius;
}

}  // namespace glassbox
