#include <array>
#include <cmath>
#include <initializer_list>
#include <numbers>

#include "glassbox/geometry/builders.h"

namespace glassbox {
namespace {

// Corners go anticlockwise from the bottom left of the face's texture.
void addFace(Mesh& mesh, std::initializer_list<glm::vec3> corners) {
  constexpr float apex = std::numbers::sqrt3_v<float> / 2;
  const auto first = static_cast<std::uint32_t>(mesh.positions.size());
  mesh.positions.insert(mesh.positions.end(), corners);
  const glm::vec3* at = corners.begin();
  const glm::vec3 normal = glm::normalize(glm::cross(at[1] - at[0], at[2] - at[0]));
  mesh.normals.resize(mesh.positions.size(), normal);
  mesh.indices.insert(mesh.indices.end(), {first, first + 1, first + 2});
  if (corners.size() == 3) {
    mesh.uvs.insert(mesh.uvs.end(), {{0, 0}, {1, 0}, {0.5F, apex}});
  } else {
    mesh.uvs.insert(mesh.uvs.end(), {{0, 0}, {1, 0}, {1, 1}, {0, 1}});
    mesh.indices.insert(mesh.indices.end(), {first, first + 2, first + 3});
  }
}

// Bits 0, 1 and 2 of a corner's number say whether it is at the high end of x, y and z.
glm::vec3 cubeCorner(std::uint32_t number) {
  return glm::vec3(number & 1U, (number >> 1U) & 1U, (number >> 2U) & 1U) - 0.5F;
}

constexpr std::array<std::array<std::uint32_t, 4>, 6> cubeFaces{
    {{4, 5, 7, 6}, {5, 1, 3, 7}, {1, 0, 2, 3}, {0, 4, 6, 2}, {6, 7, 3, 2}, {0, 1, 5, 4}}};

}  // namespace

Mesh makeSquare() {
  Mesh mesh;
  addFace(mesh, {{-0.5F, -0.5F, 0}, {0.5F, -0.5F, 0}, {0.5F, 0.5F, 0}, {-0.5F, 0.5F, 0}});
  return mesh;
}

Mesh makeCube() {
  Mesh mesh;
  for (const auto& [a, b, c, d] : cubeFaces) {
    addFace(mesh, {cubeCorner(a), cubeCorner(b), cubeCorner(c), cubeCorner(d)});
  }
  return mesh;
}

Mesh makeSharedCornerCube() {
  Mesh mesh;
  for (std::uint32_t number = 0; number < 8; ++number) {
    const glm::vec3 corner = cubeCorner(number);
    mesh.positions.push_back(corner);
    mesh.normals.push_back(glm::normalize(corner));
    mesh.uvs.emplace_back(corner + 0.5F);
  }
  for (const auto& [a, b, c, d] : cubeFaces) {
    mesh.indices.insert(mesh.indices.end(), {a, b, c, a, c, d});
  }
  return mesh;
}

Mesh makeTetrahedron() {
  // The centre is a quarter of the way up, and a third of the way across the base.
  const float height = std::sqrt(2.0F / 3);
  const float across = std::sqrt(3.0F) / 2;
  const glm::vec3 top(0, height * 3 / 4, 0);
  const glm::vec3 left(-0.5F, -height / 4, across / 3);
  const glm::vec3 right(0.5F, -height / 4, across / 3);
  const glm::vec3 back(0, -height / 4, -across * 2 / 3);
  Mesh mesh;
  addFace(mesh, {left, right, top});
  addFace(mesh, {right, back, top});
  addFace(mesh, {back, left, top});
  addFace(mesh, {right, left, back});
  return mesh;
}

Mesh makePyramid() {
  const float height = std::sqrt(0.5F);
  const float y = -height / 4;
  const glm::vec3 top(0, height + y, 0);
  const std::array<glm::vec3, 4> base{
      {{-0.5F, y, 0.5F}, {0.5F, y, 0.5F}, {0.5F, y, -0.5F}, {-0.5F, y, -0.5F}}};
  Mesh mesh;
  for (std::size_t i = 0; i < 4; ++i) addFace(mesh, {base[i], base[(i + 1) % 4], top});
  addFace(mesh, {base[3], base[2], base[1], base[0]});
  return mesh;
}

}  // namespace glassbox
