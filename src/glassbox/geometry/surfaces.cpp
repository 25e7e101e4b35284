#include <algorithm>
#include <cmath>
#include <glm/gtc/matrix_transform.hpp>
#include <numbers>

#include <array>
#include "glassbox/geometry/builders.h"

namespace glassbox {
namespace {

constexpr float pi = std::numbers::pi_v<float>;

// Two triangles for each cell of a grid whose vertices were added row by row. A triangle with two
// corners in one place, as at a sphere's poles, is left out.
void addGridTriangles(Mesh& mesh, int columns, int rows) {
  const auto add = [&mesh](std::uint32_t a, std::uint32_t b, std::uint32_t c) {
    const auto& at = mesh.positions;
    if (at[a] != at[b] && at[b] != at[c] && at[c] != at[a])
      mesh.indices.insert(mesh.indices.end(), {a, b, c});
  };
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      const auto corner = static_cast<std::uint32_t>(row * (columns + 1) + column);
      const auto above = corner + columns + 1;
      add(corner, corner + 1, above + 1);
      add(corner, above + 1, above);
    }
  }
}

float fraction(int part, int whole) { return static_cast<float>(part) / static_cast<float>(whole); }

struct SurfacePoint {
  glm::vec3 position;
  glm::vec3 normal;
};

template <typename Surface>
Mesh makeGrid(int segments, Surface surface) {
  Mesh mesh;
  for (int row = 0; row <= segments; ++row) {
    for (int column = 0; column <= segments; ++column) {
      const float phi = pi * (2 * fraction(column, segments) - 1);
      const float psi = pi * (2 * fraction(row, segments) - 1);
      const SurfacePoint point = surface(phi, psi);
      mesh.positions.push_back(point.position);
      mesh.normals.push_back(point.normal);
      mesh.uvs.emplace_back(5 * phi / pi, psi / pi);
    }
  }
  addGridTriangles(mesh, segments, segments);
  return mesh;
}

// (cos, sin). Both ends of the grid must give the same floats, or the seam would show a crack.
glm::vec2 onCircle(float angle) {
  return std::abs(angle) == pi ? glm::vec2(-1, 0) : glm::vec2(std::cos(angle), std::sin(angle));
}

// A point of a line that is bent, but not stretched, through `amount` of a full turn.
struct Bent {
  glm::vec2 position;  // x along the straight line, y towards the outside of the bend
  glm::vec2 normal;
};

Bent bend(float angle, float amount) {
  if (amount == 0) return {{angle, 0}, {0, 1}};
  const float turn = angle * amount;
  const float sag = 2 * std::sin(turn / 2) * std::sin(turn / 2) / amount;
  // The radius is 1 / amount. Adding `amount` to y centres the closed circle on the origin.
  return {{std::sin(turn) / amount, amount - sag}, {std::sin(turn), std::cos(turn)}};
}

Mesh makeRollingSheet(const TorusShape& shape, float roll) {
  const float curled = std::min(2 * roll, 1.0F);
  const float bent = std::max(2 * roll - 1, 0.0F);
  // Bending makes a ring around y. A third of a turn about the diagonal takes y to z.
  const glm::mat3 upright(glm::rotate(glm::mat4(1), bent * 2 * pi / 3, glm::vec3(1)));
  return makeGrid(shape.segments, [&](float phi, float psi) {
    const Bent tube = bend(psi, curled);
    const Bent ring = bend(phi, bent);
    const auto aroundRing = [&ring](glm::vec2 section) {
      return glm::vec3(section.y * ring.normal.x, section.x, section.y * ring.normal.y);
    };
    const glm::vec3 center = shape.ringRadius * glm::vec3(ring.position.x, 0, ring.position.y);
    return SurfacePoint{upright * (center + aroundRing(shape.tubeRadius * tube.position)),
                        upright * aroundRing(tube.normal)};
  });
}

}  // namespace

Mesh makePlane(int segments) {
  Mesh mesh;
  for (int row = 0; row <= segments; ++row) {
    for (int column = 0; column <= segments; ++column) {
      const glm::vec2 uv(fraction(column, segments), fraction(row, segments));
      mesh.positions.emplace_back(uv.x - 0.5F, 0, 0.5F - uv.y);
      mesh.normals.emplace_back(0, 1, 0);
      mesh.uvs.push_back(uv);
    }
  }
  addGridTriangles(mesh, segments, segments);
  return mesh;
}

Mesh makeCone(const ConeShape& shape) {
  // Its outline is turned about y. Each point is (distance from the axis, y), and is listed twice
  // where two surfaces meet, since they have different normals.
  struct Ring {
    glm::vec2 point;
    glm::vec2 normal;
  };
  const glm::vec2 base(shape.radius, -shape.height / 2);
  const glm::vec2 top(shape.topRadius, shape.height / 2);
  const glm::vec2 slant = glm::normalize(glm::vec2(shape.height, base.x - top.x));
  const std::array<Ring, 6> rings{{{{0, base.y}, {0, -1}},
                                   {base, {0, -1}},
                                   {base, slant},
                                   {top, slant},
                                   {top, {0, 1}},
                                   {{0, top.y}, {0, 1}}}};
  Mesh mesh;
  for (const auto& [point, normal] : rings) {
    for (int segment = 0; segment <= shape.segments; ++segment) {
      const float longitude = 2 * pi * fraction(segment % shape.segments, shape.segments);
      const glm::vec2 out(-std::sin(longitude), -std::cos(longitude));
      mesh.positions.emplace_back(point.x * out.x, point.y, point.x * out.y);
      mesh.normals.emplace_back(normal.x * out.x, normal.y, normal.x * out.y);
      mesh.uvs.push_back(normal.x == 0
                             ? 0.5F + out * glm::vec2(0.5F, -0.5F * normal.y) * point.x /
                                          std::max(base.x, top.x)
                             : glm::vec2(fraction(segment, shape.segments), point.y > 0 ? 1 : 0));
    }
  }
  addGridTriangles(mesh, shape.segments, static_cast<int>(rings.size()) - 1);
  return mesh;
}

Mesh makeSphere(const SphereShape& shape) {
  Mesh mesh;
  for (int ring = 0; ring <= shape.rings; ++ring) {
    const float v = fraction(ring, shape.rings);
    // Exactly 0 at the poles, and the last column repeats the first: vertices that share a place
    // are equal to the last bit.
    const float girth = ring % shape.rings == 0 ? 0 : std::sin(v * pi);
    for (int segment = 0; segment <= shape.segments; ++segment) {
      const float longitude = 2 * pi * fraction(segment % shape.segments, shape.segments);
      const glm::vec3 normal(-girth * std::sin(longitude), -std::cos(v * pi),
                             -girth * std::cos(longitude));
      mesh.positions.push_back(shape.radius * normal);
      mesh.normals.push_back(normal);
      mesh.uvs.emplace_back(fraction(segment, shape.segments), v);
    }
  }
  addGridTriangles(mesh, shape.segments, shape.rings);
  return mesh;
}

Mesh makeSheet(const TorusShape& shape) {
  return makeGrid(shape.segments, [&shape](float phi, float psi) {
    return SurfacePoint{{phi * shape.ringRadius, psi * shape.tubeRadius, 0}, {0, 0, 1}};
  });
}

Mesh makeCylinder(const TorusShape& shape) {
  Mesh mesh = makeGrid(shape.segments, [&shape](float phi, float psi) {
    const glm::vec2 tube = onCircle(psi);
    return SurfacePoint{{phi * shape.ringRadius, shape.tubeRadius * tube}, {0, tube}};
  });
  // This formula curls the front of the sheet to the inside.
  std::reverse(mesh.indices.begin(), mesh.indices.end());
  return mesh;
}

Mesh makeTorus(const TorusShape& shape, float roll) {
  if (roll < 1) return makeRollingSheet(shape, roll);
  return makeGrid(shape.segments, [&shape](float phi, float psi) {
    const glm::vec2 ring = onCircle(phi);
    const glm::vec2 tube = onCircle(psi);
    const float fromAxis = shape.ringRadius + shape.tubeRadius * tube.x;
    return SurfacePoint{{fromAxis * ring, shape.tubeRadius * tube.y}, {tube.x * ring, tube.y}};
  });
}

}  // namespace glassbox
