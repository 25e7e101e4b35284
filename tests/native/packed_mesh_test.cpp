#include "glassbox/import/packed_mesh.h"

#include <doctest/doctest.h>

#include "support/printing.h"

namespace glassbox {
namespace {

Mesh sample() {
  Mesh mesh;
  mesh.mode = Mode::Lines;
  mesh.positions = {{1, 2, 3}, {4, 5, 6}};
  mesh.normals = {{0, 1, 0}, {1, 0, 0}};
  mesh.uvs = {{0.25, 0.5}, {0.75, 1}};
  mesh.colors = {{1, 0, 0, 1}, {0, 0, 1, 0.5}};
  mesh.indices = {1, 0, 0, 1};
  return mesh;
}

TEST_CASE("a packed mesh unpacks to the same mesh") {
  Mesh bare;
  bare.positions = sample().positions;
  for (const Mesh& mesh : {sample(), bare, Mesh()}) {
    // One byte in, because the bytes need not be aligned.
    const std::string bytes = " " + packMesh(mesh);
    const Result<Mesh> copy = unpackMesh(std::string_view(bytes).substr(1));
    REQUIRE(copy);
    CHECK(copy->mode == mesh.mode);
    CHECK(copy->positions == mesh.positions);
    CHECK(copy->normals == mesh.normals);
    CHECK(copy->uvs == mesh.uvs);
    CHECK(copy->colors == mesh.colors);
    CHECK(copy->indices == mesh.indices);
  }
}

TEST_CASE("packed bytes of the wrong size are refused") {
  const std::string bytes = packMesh(sample());
  for (std::size_t size = 0; size < bytes.size(); ++size) {
    CHECK_FALSE(unpackMesh(bytes.substr(0, size)));
  }
  CHECK_FALSE(unpackMesh(bytes + '\0'));
  CHECK_FALSE(unpackMesh(std::string(bytes.size(), '\xFF')));
}

TEST_CASE("a packed mesh that is unsafe to draw is refused") {
  Mesh mesh = sample();
  SUBCASE("an index past the last vertex") { mesh.indices[2] = 2; }
  SUBCASE("too few normals") { mesh.normals.pop_back(); }
  SUBCASE("too many UVs") { mesh.uvs.emplace_back(0); }
  SUBCASE("too few colours") { mesh.colors.pop_back(); }
  SUBCASE("an unknown mode") { mesh.mode = static_cast<Mode>(modeNames.size()); }
  CHECK_FALSE(unpackMesh(packMesh(mesh)));
}

}  // namespace
}  // namespace glassbox
