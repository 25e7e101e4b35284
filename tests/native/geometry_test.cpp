#include <algorithm>
#include <map>
#include <numbers>
#include <numeric>
#include <set>

#include "glassbox/geometry/attributes.h"
#include "glassbox/geometry/builders.h"
#include "glassbox/geometry/outline.h"
#include "glassbox/geometry/strips.h"
#include "glassbox/import/png.h"
#include "glassbox/math/containment.h"
#include "support/about.h"
#include "support/dice.h"

namespace glassbox {
namespace {

constexpr double pi = std::numbers::pi;
using Primitives = std::vector<Corners>;
using Bytes = std::vector<std::uint8_t>;

// Vertex n is at (n, 0, 0).
Mesh numbered(Mode mode, int vertexCount) {
  Mesh mesh;
  mesh.mode = mode;
  for (int i = 0; i < vertexCount; ++i) mesh.positions.emplace_back(i, 0, 0);
  return mesh;
}

TEST_CASE("each mode makes the number of primitives that its formula gives") {
  for (int n = 0; n < 12; ++n) {
    CAPTURE(n);
    CHECK(primitiveCount(Mode::Points, n) == n);
    CHECK(primitiveCount(Mode::Lines, n) == n / 2);
    CHECK(primitiveCount(Mode::LineStrip, n) == std::max(n - 1, 0));
    CHECK(primitiveCount(Mode::LineLoop, n) == (n < 2 ? 0 : n));
    CHECK(primitiveCount(Mode::Triangles, n) == n / 3);
    CHECK(primitiveCount(Mode::TriangleStrip, n) == std::max(n - 2, 0));
    CHECK(primitiveCount(Mode::TriangleFan, n) == std::max(n - 2, 0));
  }
}

TEST_CASE("each mode groups the vertices as GL does") {
  CHECK(assemble(numbered(Mode::Points, 2)) == Primitives{{0}, {1}});
  CHECK(assemble(numbered(Mode::Lines, 5)) == Primitives{{0, 1}, {2, 3}});
  CHECK(assemble(numbered(Mode::LineStrip, 3)) == Primitives{{0, 1}, {1, 2}});
  CHECK(assemble(numbered(Mode::LineLoop, 3)) == Primitives{{0, 1}, {1, 2}, {2, 0}});
  CHECK(assemble(numbered(Mode::Triangles, 7)) == Primitives{{0, 1, 2}, {3, 4, 5}});
  CHECK(assemble(numbered(Mode::TriangleStrip, 5)) == Primitives{{0, 1, 2}, {2, 1, 3}, {2, 3, 4}});
  CHECK(assemble(numbered(Mode::TriangleFan, 5)) == Primitives{{0, 1, 2}, {0, 2, 3}, {0, 3, 4}});
}

TEST_CASE("a mesh drawn part of the way gives the first primitives of the whole") {
  for (std::size_t mode = 0; mode < modeNames.size(); ++mode) {
    Mesh mesh = numbered(static_cast<Mode>(mode), 13);
    mesh.breaks = {7};
    const Primitives whole = assemble(mesh);
    for (int upTo = 0; upTo <= primitiveCount(mesh); ++upTo) {
      INFO(modeNames[mode], " up to ", upTo);
      CHECK(assemble(mesh, upTo) == Primitives(whole.begin(), whole.begin() + upTo));
    }
  }
}

TEST_CASE("dropping the indices writes out every attribute of each shared vertex again") {
  Mesh square = makeSquare();
  square.colors = {{0, 0, 0, 1}, {1, 0, 0, 1}, {1, 1, 0, 1}, {0, 1, 0, 1}};
  square.custom = {{"pair", 2, {0, 1, 10, 11, 20, 21, 30, 31}}};
  const Mesh flat = withoutIndices(square);
  CHECK_FALSE(flat.indexed());
  REQUIRE(flat.vertexCount() == 6);
  CHECK(flat.positions[4] == about(0.5, 0.5, 0));
  CHECK(flat.uvs[4] == about(1, 1));
  CHECK(flat.colors[4] == about(1, 1, 0, 1));
  CHECK(flat.normals[4] == about(0, 0, 1));
  CHECK(flat.custom[0].values == std::vector<float>{0, 1, 10, 11, 20, 21, 0, 1, 20, 21, 30, 31});
}

TEST_CASE("a wireframe has each edge once") {
  // A cube has 12 edges and 6 diagonals.
  CHECK(triangleEdges(makeSharedCornerCube()).size() == 2 * 18);
  CHECK(triangleEdges(makeSquare(), 1).size() == 2 * 3);
}

Mesh joined(const std::vector<int>& lengths, Join join) {
  std::vector<Strip> strips;
  int used = 0;
  for (const int length : lengths) {
    Strip& strip = strips.emplace_back(length);
    std::iota(strip.begin(), strip.end(), used);
    used += length;
  }
  Mesh mesh = numbered(Mode::Points, used);
  setStrips(mesh, strips, join);
  return mesh;
}

// A triangle that names a vertex twice covers no pixel.
Primitives visibleTriangles(const Mesh& mesh) {
  Primitives triangles = assemble(mesh);
  std::erase_if(triangles, [](const Corners& corners) {
    return std::set(corners.begin(), corners.end()).size() < 3;
  });
  return triangles;
}

TEST_CASE("strips of any lengths join into one call with the same triangles and windings") {
  for (int first = 0; first <= 6; ++first) {
    for (int second = 0; second <= 6; ++second) {
      INFO("lengths ", first, ", ", second, " and 5");
      const Mesh one = joined({first, second, 5}, Join::Degenerate);
      CHECK(drawRanges(one).size() == 1);
      CHECK(visibleTriangles(one) == assemble(joined({first, second, 5}, Join::Separate)));
    }
  }
}

TEST_CASE("the careless ways to join strips go wrong as the lesson says") {
  CHECK(assemble(joined({3, 3}, Join::Separate)) == Primitives{{0, 1, 2}, {3, 4, 5}});
  // End to end, two triangles bridge the gap.
  CHECK(visibleTriangles(joined({3, 3}, Join::Direct)).size() == 4);
  // Two repeats flip the strip after an odd one, but are enough after an even one.
  CHECK(visibleTriangles(joined({3, 3}, Join::Repeat)).back() == Corners{4, 3, 5});
  CHECK(visibleTriangles(joined({4, 3}, Join::Repeat)).back() == Corners{4, 5, 6});
}

using Place = std::array<float, 3>;
Place placeOf(glm::vec3 position) { return {position.x, position.y, position.z}; }

// Closed, and wound the same way all over: every edge is used once in each direction.
bool isClosed(const Mesh& mesh) {
  std::multiset<std::pair<Place, Place>> edges;
  for (const Corners& corners : assemble(mesh)) {
    for (std::size_t i = 0; i < 3; ++i) {
      edges.emplace(placeOf(mesh.positions[corners[i]]),
                    placeOf(mesh.positions[corners[(i + 1) % 3]]));
    }
  }
  return std::all_of(edges.begin(), edges.end(), [&edges](const auto& edge) {
    return edges.count({edge.second, edge.first}) == 1;
  });
}

// The sum of the cones from the origin to each triangle. Negative for a mesh that is inside out.
double volumeOf(const Mesh& mesh) {
  double volume = 0;
  const auto& at = mesh.positions;
  for (const auto& [a, b, c] : assemble(mesh)) volume += glm::dot(at[a], glm::cross(at[b], at[c]));
  return volume / 6;
}

bool normalsAreUnitAndAgreeWithWinding(const Mesh& mesh) {
  const auto& at = mesh.positions;
  for (const auto& [a, b, c] : assemble(mesh)) {
    const glm::vec3 front = glm::cross(at[b] - at[a], at[c] - at[a]);
    for (const glm::vec3& normal : {mesh.normals[a], mesh.normals[b], mesh.normals[c]}) {
      if (glm::length(normal) != about(1) || glm::dot(normal, front) <= 0) return false;
    }
  }
  return true;
}

TEST_CASE("every solid is closed, faces outwards, and has the volume that geometry gives it") {
  struct Solid {
    std::string name;
    Mesh mesh;
    double volume;
    // Flat triangles cut the corners of a curved surface.
    double shortfall = 1e-5;
  };
  for (const Solid& solid :
       {Solid{"cube", makeCube(), 1}, Solid{"8-vertex cube", makeSharedCornerCube(), 1},
        Solid{"tetrahedron", makeTetrahedron(), std::sqrt(2) / 12},
        Solid{"pyramid", makePyramid(), std::sqrt(2) / 6},
        Solid{"sphere", makeSphere({2, 32, 16}), 4 * pi * 8 / 3, 0.02},
        Solid{"torus", makeTorus({2, 0.5F, 24}), 2 * pi * pi * 2 * 0.25, 0.03}}) {
    INFO(solid.name);
    CHECK(isClosed(solid.mesh));
    CHECK(normalsAreUnitAndAgreeWithWinding(solid.mesh));
    CHECK(volumeOf(solid.mesh) / solid.volume == about(1).within(solid.shortfall));
  }
  CHECK_FALSE(isClosed(makeCylinder({.segments = 8})));
}

TEST_CASE("open surfaces have their normals on the front too") {
  const TorusShape shape{.segments = 12};
  for (const Mesh& mesh : {makeSquare(), makeSheet(shape), makeCylinder(shape),
                           makeTorus(shape, 0.3F), makeTorus(shape, 0.8F)}) {
    CHECK(normalsAreUnitAndAgreeWithWinding(mesh));
  }
}

TEST_CASE("the square faces +z with its texture upright") {
  const Mesh square = makeSquare();
  REQUIRE(square.vertexCount() == 4);
  CHECK(primitiveCount(square) == 2);
  for (int i = 0; i < 4; ++i) {
    CHECK(square.normals[i] == about(0, 0, 1));
    CHECK(square.uvs[i] == about(glm::vec2(square.positions[i]) + 0.5F));
  }
}

TEST_CASE("the cube of 8 vertices has its normals along the diagonals") {
  const Mesh cube = makeSharedCornerCube();
  REQUIRE(cube.vertexCount() == 8);
  CHECK(primitiveCount(cube) == 12);
  for (int i = 0; i < 8; ++i) {
    CHECK(glm::abs(cube.positions[i]) == about(0.5, 0.5, 0.5));
    CHECK(cube.normals[i] == about(glm::sign(cube.positions[i]) / std::sqrt(3.0F)));
  }
}

TEST_CASE("the tetrahedron and pyramid are equilateral, and wear their texture unstretched") {
  for (const Mesh& mesh : {makeTetrahedron(), makePyramid()}) {
    for (const auto& [a, b, c] : assemble(mesh)) {
      const auto& at = mesh.positions;
      // Two sides of every triangle are edges. The third may be the diagonal of the square base.
      const double area = glm::length(glm::cross(at[b] - at[a], at[c] - at[a])) / 2;
      CHECK(glm::distance(at[b], at[c]) == about(1));
      CHECK((area == about(std::sqrt(3) / 4) || area == about(0.5)));
      CHECK(signedArea(mesh.uvs[a], mesh.uvs[b], mesh.uvs[c]) == about(area));
    }
  }
}

TEST_CASE("the sheet, cylinder and torus are one 40 x 40 grid under three formulas") {
  const Mesh sheet = makeSheet({});
  const Mesh cylinder = makeCylinder({});
  const Mesh torus = makeTorus({});
  for (const Mesh* mesh : {&sheet, &cylinder, &torus}) {
    REQUIRE(mesh->vertexCount() == 1681);
    CHECK(primitiveCount(*mesh) == 3200);
  }
  using std::cos, std::sin;
  const double r = 0.2;
  for (int row = 0; row <= 40; ++row) {
    for (int column = 0; column <= 40; ++column) {
      const int i = 41 * row + column;
      const double phi = -pi + column * pi / 20;
      const double psi = -pi + row * pi / 20;
      const double fromAxis = 1 + r * cos(psi);
      REQUIRE(sheet.positions[i] == about(phi, psi * r, 0));
      REQUIRE(cylinder.positions[i] == about(phi, r * cos(psi), r * sin(psi)));
      REQUIRE(cylinder.normals[i] == about(0, cos(psi), sin(psi)));
      REQUIRE(torus.positions[i] == about(fromAxis * cos(phi), fromAxis * sin(phi), r * sin(psi)));
      REQUIRE(torus.normals[i] == about(cos(phi) * cos(psi), sin(phi) * cos(psi), sin(psi)));
      REQUIRE(torus.uvs[i] == about(5 * phi / pi, psi / pi));
    }
  }
}

// How far any position or normal has moved.
float change(const Mesh& from, const Mesh& to) {
  float most = 0;
  for (int i = 0; i < from.vertexCount(); ++i) {
    most = std::max({most, glm::distance(from.positions[i], to.positions[i]),
                     glm::distance(from.normals[i], to.normals[i])});
  }
  return most;
}

TEST_CASE("the sheet rolls up into the torus with no jump at either end or on the way") {
  const TorusShape shape{1.5F, 0.3F, 8};
  CHECK(change(makeSheet(shape), makeTorus(shape, 0)) < 1e-5);
  CHECK(change(makeSheet(shape), makeTorus(shape, 1e-4F)) < 0.01);
  CHECK(change(makeTorus(shape, 0.4999F), makeTorus(shape, 0.5001F)) < 0.01);
  CHECK(change(makeTorus(shape, 0.9999F), makeTorus(shape, 1)) < 0.01);
}

TEST_CASE("a displaced sphere does not crack at its seam or its poles") {
  Mesh sphere = makeSphere({50, 16, 8});
  const std::vector<float> displacements = randomByPosition(sphere, 0, 30, 7);
  const std::set<float> different(displacements.begin(), displacements.end());
  // One for each pole, and 16 for each of the 7 rings between them.
  CHECK(different.size() == 2 + 16 * 7);
  CHECK(*different.begin() == about(1.5).within(1.5));
  CHECK(*different.rbegin() == about(28.5).within(1.5));
  CHECK(randomByPosition(sphere, 0, 30, 8) != displacements);

  for (int i = 0; i < sphere.vertexCount(); ++i) {
    sphere.positions[i] += displacements[i] * sphere.normals[i];
  }
  CHECK(isClosed(sphere));
}

TEST_CASE("a smooth normal leans towards the larger triangle") {
  Mesh fold;
  fold.positions = {{0, 0, 0}, {1, 0, 0}, {0, 4, 0}, {0, 0, 3}, {9, 9, 9}};
  fold.indices = {0, 1, 2, 0, 3, 1};
  const std::vector<glm::vec3> normals = smoothNormals(fold);
  CHECK(normals[0] == about(0, 0.6, 0.8));
  // A vertex that no triangle uses still gets one.
  CHECK(glm::length(normals[4]) == about(1));
}

TEST_CASE("fitting and planar texture coordinates keep a mesh's proportions") {
  Mesh mesh;
  mesh.positions = {{10, 20, 5}, {18, 26, 5}};
  CHECK(planarUvs(mesh)[1] == about(1, 0.875));
  fitToUnitBall(mesh);
  CHECK(mesh.positions[0] == about(-0.8, -0.6, 0));
  CHECK(mesh.positions[1] == about(0.8, 0.6, 0));
}

// Signed areas always add up to the outline's. It is their all having its sign that shows that no
// triangle sticks out or overlaps another.
void checkTriangulation(const Outline& outline, double area) {
  const std::vector<std::uint32_t> corners = triangulate(outline);
  REQUIRE(corners.size() == 3 * (outline.size() - 2));
  double covered = 0;
  for (std::size_t i = 0; i < corners.size(); i += 3) {
    const float part =
        signedArea(outline[corners[i]], outline[corners[i + 1]], outline[corners[i + 2]]);
    CHECK(part * area >= -1e-6);
    covered += part;
  }
  CHECK(covered == about(area));
}

TEST_CASE("triangulating covers a polygon exactly") {
  SUBCASE("a comb, with corners in line") {
    // clang-format off
    checkTriangulation({{0, 0}, {2, 0}, {5, 0}, {5, 3}, {4, 3}, {4, 1}, {3, 1},
                        {3, 3}, {2, 3}, {2, 1}, {1, 1}, {1, 3}, {0, 3}}, 11);
    // clang-format on
  }
  SUBCASE("a star") { checkTriangulation(starOutline(5, 2, 0.5F), 5 * std::sin(pi / 5)); }
  SUBCASE("jagged rings, in both directions") {
    Dice dice;
    for (int trial = 0; trial < 60; ++trial) {
      Outline outline = starOutline(dice.whole(2, 12), 1, 1);
      for (glm::vec2& corner : outline) corner *= dice.real(0.1F, 1);
      if (trial % 2 == 1) std::reverse(outline.begin(), outline.end());
      checkTriangulation(outline, signedArea(outline));
    }
  }
}

TEST_CASE("a rock keeps within its radius and does not cross itself") {
  for (int seed = 0; seed < 50; ++seed) {
    const Outline rock = rockOutline(2, seed);
    CHECK_FALSE(crossesItself(rock));
    for (const glm::vec2& corner : rock) CHECK(glm::length(corner) <= 2);
  }
}

Image greys(glm::ivec2 size, const Bytes& levels) {
  Image image{size, {}};
  for (const std::uint8_t level : levels) image.pixels.insert(image.pixels.end(), 4, level);
  return image;
}

TEST_CASE("flipping a picture reverses its rows") {
  Image image = greys({2, 3}, {1, 2, 3, 4, 5, 6});
  flipRows(image);
  CHECK(image.pixels == greys({2, 3}, {5, 6, 3, 4, 1, 2}).pixels);
}

TEST_CASE("enlarging a picture blends between the centres of its pixels") {
  const Bytes ramp = greys({4, 1}, {0, 50, 150, 200}).pixels;
  CHECK(resampled(greys({2, 1}, {0, 200}), {4, 1}).pixels == ramp);
  CHECK(resampled(greys({1, 2}, {0, 200}), {1, 4}).pixels == ramp);
}

TEST_CASE("shrinking a picture averages fine stripes, and does not pick one of them") {
  Bytes stripes(48);
  for (std::size_t i = 0; i < stripes.size(); i += 2) stripes[i] = 200;
  for (const int level : resampled(greys({48, 1}, stripes), {8, 1}).pixels) {
    CHECK(level == about(100).within(8));
  }
}

TEST_CASE("a plain picture keeps its colour at any size") {
  for (const glm::ivec2 size : {glm::ivec2(1, 1), glm::ivec2(2, 7), glm::ivec2(16, 4)}) {
    const Image image = resampled(greys({5, 3}, Bytes(15, 255)), size);
    CHECK(image.size == size);
    CHECK(image.pixels == Bytes(4 * size.x * size.y, 255));
  }
}

TEST_CASE("bytes that are not a PNG are refused") {
  CHECK(decodePng("GIF89a").reason().starts_with("it is not a PNG"));
}

}  // namespace
}  // namespace glassbox
