#include "glassbox/import/obj.h"

#include <doctest/doctest.h>

#include <cmath>
#include <cstdlib>
#include <fstream>
#include <iterator>
#include <numbers>
#include <string>

#include "glassbox/import/packed_mesh.h"
#include "glassbox/math/containment.h"
#include "glassbox/math/random.h"
#include "support/printing.h"

namespace glassbox {
namespace {

constexpr float fullTurn = 2 * std::numbers::pi_v<float>;

const std::string threeVertices = "v 0 0 0\nv 1 0 0\nv 0 1 0\n";
const std::string cubeText =
    "v -1 -1 -1\nv 1 -1 -1\nv 1 1 -1\nv -1 1 -1\nv -1 -1 1\nv 1 -1 1\nv 1 1 1\nv -1 1 1\n"
    "f 5 6 7 8\nf 2 1 4 3\nf 6 2 3 7\nf 1 5 8 4\nf 8 7 3 4\nf 1 2 6 5\n";

Mesh meshFrom(const std::string& text) {
  const Result<ObjFile> file = readObj(text);
  REQUIRE_MESSAGE(file, file.reason());
  return file->mesh;
}

std::string reasonFor(const std::string& text) { return readObj(text).reason(); }

bool near(glm::vec3 one, glm::vec3 other) { return glm::distance(one, other) < 1e-3F; }

// A face with vertices of its own.
std::string faceThrough(const std::vector<glm::vec3>& corners) {
  std::string text;
  for (const glm::vec3& corner : corners) {
    text += "v";
    for (int i = 0; i < 3; ++i) text += " " + std::to_string(corner[i]);
    text += "\n";
  }
  text += "f";
  for (std::size_t back = corners.size(); back > 0; --back) text += " -" + std::to_string(back);
  return text + "\n";
}

glm::vec3 onCircle(int step, int steps) {
  const float angle = fullTurn * static_cast<float>(step % steps) / static_cast<float>(steps);
  return {std::cos(angle), std::sin(angle), 0};
}

// Along the triangle's normal, and as long as its area.
glm::vec3 areaOf(const Mesh& mesh, const Corners& triangle) {
  const auto& [a, b, c] = triangle;
  const auto& at = mesh.positions;
  return glm::cross(at[b] - at[a], at[c] - at[a]) / 2.0F;
}

TEST_CASE("OBJ corners choose their position, UV and normal separately") {
  const Mesh mesh = meshFrom(
      "v 9 9 9\nv 1 2 3\nv 4.5 -5 6e1\nv .5 +8 -9.E-1\nvt 0.25 0.75 0\nvt 2\nvn 0 3 0\nvn -1 0 0\n"
      "f 2/2/1 3/1/2 4/1/1");
  CHECK(mesh.mode == Mode::Triangles);
  CHECK(mesh.positions == std::vector<glm::vec3>{{1, 2, 3}, {4.5, -5, 60}, {0.5, 8, -0.9}});
  CHECK(mesh.uvs == std::vector<glm::vec2>{{2, 0}, {0.25, 0.75}, {0.25, 0.75}});
  CHECK(mesh.normals == std::vector<glm::vec3>{{0, 1, 0}, {-1, 0, 0}, {0, 1, 0}});
  CHECK(mesh.indices == std::vector<std::uint32_t>{0, 1, 2});
  CHECK(mesh.colors.empty());
}

TEST_CASE("the ways of writing one OBJ triangle all mean the same") {
  const std::string plain = packMesh(meshFrom(threeVertices + "f 1 2 3\n"));
  for (const std::string& text : std::vector<std::string>{
           "\xEF\xBB\xBFv 0 0 0\r\nv 1 0 0\r\nv 0 1 0\r\nf 1 2 3\r\n",
           "v 0 0 0\rv 1 0 0\rv 0 1 0\rf 1 2 3\r\x1A",
           "\n\tv\t0\t0  0 \n\n v 1 0 0 # right\nv 0 1 0 #up\nf 1 2 3 # done",
           "v 0 0 \\\n0\nv \\ \r\n 1 0 0\nv 0 1 0\nf 1\\\n2 \\\n\\\n3 \\",
           "v 0 0 0 1\nv 1 0 0 2\nv 0 1 0 0.5\nf 1 2 3",
           "# C:\\models\\\nv 0 0 0\no C:\\models\\\nv 1 0 0\nv 0 1 0\nf 1 2 3",
           "mtllib absent.mtl\ng 牛\nusemtl hide\ns off\nvendor 1\n" + threeVertices + "f 1 2 3",
           "f 1 2 3\n" + threeVertices, threeVertices + "f -3 -2 -1\nv 7 7 7",
           threeVertices + "f 1// 2/ +3", threeVertices + "f 1/1/1 2/2/2 3/3/3",
           threeVertices + "vn 0 0 0\nf 1//1 2//1 3//1",
           threeVertices + "f 1 2 3" + std::string(4, '\0')}) {
    CAPTURE(text);
    CHECK(packMesh(meshFrom(text)) == plain);
  }
}

TEST_CASE("OBJ vertex colours run to 1 or to 255") {
  const std::vector<glm::vec4> colors{{1, 0, 0, 1}, {0, 0.2, 0, 1}, {1, 1, 1, 1}};
  CHECK(meshFrom("v 0 0 0 1 0 0\nv 1 0 0 0 .2 0 1\nv 0 1 0\nf 1 2 3").colors == colors);
  CHECK(meshFrom("v 0 0 0 255 0 0\nv 1 0 0 0 51 0\nv 0 1 0 255 255 255").colors == colors);
}

TEST_CASE("an OBJ face keeps its own UVs and normals beside a face that has none") {
  const Mesh mesh = meshFrom(threeVertices + "vt 5 5\nvn 1 0 0\nf 1/1/1 2/1/1 3/1/1\nf 1 2 3");
  REQUIRE(mesh.vertexCount() == 6);
  CHECK(mesh.uvs[1] == glm::vec2(5, 5));
  CHECK(mesh.normals[1] == glm::vec3(1, 0, 0));
  CHECK(mesh.uvs[4] == glm::vec2(1, 0));
  CHECK(mesh.normals[4] == glm::vec3(0, 0, 1));
}

TEST_CASE("an OBJ file with no faces gives its lines, or else its points") {
  const Mesh lines = meshFrom(threeVertices + "g one\nl 1 2 3\ng two\nl -1 1");
  CHECK(lines.mode == Mode::Lines);
  CHECK(lines.indices == std::vector<std::uint32_t>{0, 1, 1, 2, 2, 0});

  const Mesh points = meshFrom(threeVertices + "p 3 2");
  CHECK(points.mode == Mode::Points);
  CHECK(points.positions == std::vector<glm::vec3>{{0, 1, 0}, {1, 0, 0}});

  const Mesh cloud = meshFrom("v 0 0 0\nvn 1 0 0\nv 1 1 1\nvn 0 1 0");
  CHECK(cloud.mode == Mode::Points);
  CHECK(cloud.normals == std::vector<glm::vec3>{{1, 0, 0}, {0, 1, 0}});
}

TEST_CASE("a concave OBJ face in any plane is covered exactly") {
  for (int seed = 0; seed < 100; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const auto any = [&] { return random.between(-1, 1); };
    const auto direction = [&] { return glm::normalize(glm::vec3{any(), any(), any()}); };
    const glm::vec3 normal = direction();
    const glm::vec3 right = glm::normalize(glm::cross(normal, direction()));
    const int count = 4 + 3 * seed;
    std::vector<glm::vec2> outline;
    std::vector<glm::vec3> corners;
    for (int i = 0; i < count; ++i) {
      const glm::vec2 point = outline.emplace_back(onCircle(i, count) * random.between(1, 5));
      corners.push_back(point.x * right + point.y * glm::cross(normal, right));
    }
    const Mesh mesh = meshFrom(faceThrough(corners));
    CHECK(primitiveCount(mesh) == count - 2);
    // A triangle that strayed outside, or overlapped another, would add to the area.
    float area = 0;
    for (const Corners& triangle : assemble(mesh)) area += glm::length(areaOf(mesh, triangle));
    CHECK(area == doctest::Approx(signedArea(outline)).epsilon(1e-4));
    CHECK(near(mesh.normals[0], normal));
  }
}

TEST_CASE("an OBJ cube gets flat sides, each with the whole texture, unmirrored") {
  const Mesh mesh = meshFrom(cubeText);
  CHECK(mesh.vertexCount() == 24);
  CHECK(primitiveCount(mesh) == 12);
  for (const Corners& triangle : assemble(mesh)) {
    const auto& [a, b, c] = triangle;
    CHECK(signedArea(mesh.uvs[a], mesh.uvs[b], mesh.uvs[c]) == 0.5F);
    for (const auto corner : triangle) {
      CHECK(near(mesh.normals[corner], glm::normalize(areaOf(mesh, triangle))));
    }
  }
}

TEST_CASE("an OBJ tube is smooth from seven sides up, though its faces share no vertices") {
  for (int sides = 3; sides <= 12; ++sides) {
    CAPTURE(sides);
    std::string text;
    for (int i = 0; i < sides; ++i) {
      const glm::vec3 from = onCircle(i, sides);
      const glm::vec3 to = onCircle(i + 1, sides);
      const glm::vec3 up(0, 0, 1);
      text += faceThrough({from, to, to + up}) + faceThrough({from, to + up, from + up});
    }
    const Mesh mesh = meshFrom(text);
    for (const Corners& triangle : assemble(mesh)) {
      for (const auto corner : triangle) {
        const glm::vec3 outward(glm::vec2(mesh.positions[corner]), 0);
        const glm::vec3 flat = glm::normalize(areaOf(mesh, triangle));
        CHECK(near(mesh.normals[corner], sides >= 7 ? outward : flat));
      }
    }
  }
}

TEST_CASE("made normals have no seam where the UVs do") {
  const Mesh roof =
      meshFrom("v 0 0 1\nv 0 1 1\nv 4 0 0\nv -4 0 0\nvt 0 0\nvt 1 1\nf 1/1 3/1 2/1\nf 1/2 2/2 4/2");
  REQUIRE(roof.vertexCount() == 6);
  for (const int ridge : {0, 2, 3, 4}) CHECK(near(roof.normals[ridge], {0, 0, 1}));
}

TEST_CASE("very small and very large OBJ faces get normals") {
  CHECK(near(meshFrom("v 0 0 0\nv 0 1e-30 0\nv 0 0 1e-30\nf 1 2 3").normals[0], {1, 0, 0}));
  CHECK(near(meshFrom("v 0 0 0\nv 0 1e17 0\nv 0 0 1e17\nf 1 2 3").normals[0], {1, 0, 0}));
}

TEST_CASE("an OBJ model may have more than 65,535 vertices") {
  constexpr int count = 70'000;
  std::vector<glm::vec3> parabola(count);
  for (int i = 0; i < count; ++i) parabola[i] = {i, static_cast<double>(i) * i, 0};
  const Mesh mesh = meshFrom(faceThrough(parabola));
  CHECK(primitiveCount(mesh) == count - 2);
  CHECK(mesh.positions[mesh.indices.back()] == parabola.back());
}

TEST_CASE("a bad OBJ statement is refused with its line and cause") {
  const std::vector<std::pair<std::string, std::string>> faults{
      {"f 1 2 4", "uses vertex 4, but the file has 3."},
      {"f 1 2 4294967297", "uses vertex 4294967297, but the file has 3."},
      {"f 0 1 2", "uses vertex 0, but OBJ counts from 1."},
      {"f -1 -2 -4", "uses vertex -4, but the lines above it have 3."},
      {"f 1/1 2/1 3/2\nvt 0 0", "uses UV 2, but the file has 1."},
      {"l 1//2 2\nvn 0 0 1", "uses normal 2, but the file has 1."},
      {"f 1 2 3.5", "has \"3.5\" where an index such as 7 or 7/2/5 belongs."},
      {"f 1 2 /", "has \"/\" where an index such as 7 or 7/2/5 belongs."},
      {"f 1 2", "has a face with fewer than 3 corners."},
      {"l 1", "has a line with fewer than 2 points."},
      {"v 0 NaN 0", "has \"NaN\" where a number belongs."},
      {"v 0 -inf 0", "has \"-inf\" where a number belongs."},
      {"v 0 0 1.#QNAN", "has \"1.#QNAN\" where a number belongs."},
      {"vt 1.2.3 0", "has \"1.2.3\" where a number belongs."},
      {"v 1e 0 0", "has \"1e\" where a number belongs."},
      {"v 1,5 0 0", "has \"1,5\", but a number needs a decimal point and no commas."},
      {"v 1e39 0 0", "has \"1e39\", which is too large a number."},
      {"v 1e-2147483649 0 0", "has \"1e-2147483649\", which is too small a number."},
      {"v 1 2", "has 2 numbers, but a vertex takes 3, or 6 with a colour."},
      {"vn 1", "has 1 number, but a normal takes 3."},
      {"V 1 2 3", "starts with \"V\", which is not an OBJ statement."},
      {"v1 2 3", "starts with \"v1\", which is not an OBJ statement."},
      {"1 2 3", "starts with \"1\", which is not an OBJ statement."},
      {"surf 0 1 0 1 1 2 3", "has a free-form surface. Export the model as polygons."},
      {"curv 0 1 1 2 3", "has a free-form curve. Export the model as polygons."}};
  for (const auto& [statement, cause] : faults) {
    CHECK(reasonFor(threeVertices + statement + "\n# end\n") == "line 4 " + cause);
  }
  CHECK(reasonFor("# one\r\n\rv 0 \\\n0 x").starts_with("line 4 "));
}

TEST_CASE("a file that is no OBJ model is refused as what it is") {
  CHECK(reasonFor("\n<!DOCTYPE html>") == "line 2 starts an HTML or XML page, not an OBJ model.");
  CHECK(reasonFor("solid cow\nfacet") == "line 1 starts an STL model, not an OBJ model.");
  CHECK(reasonFor(std::string(80, '\0') + "\x0C").starts_with("it is a binary file"));
  for (const char* text : {"", "# nothing\n", "newmtl hide\nKd 1 1 1"}) {
    CHECK(reasonFor(text).starts_with("it has no geometry"));
  }
}

TEST_CASE("an OBJ file past the limits is refused") {
  CHECK(reasonFor(std::string(largestObjBytes + 1, ' ')) ==
        "it is larger than the limit of 256 MB.");
  constexpr int count = 20'000;
  std::vector<glm::vec3> star(count);
  for (int i = 0; i < count; ++i) star[i] = onCircle(i, count) * (i % 2 == 0 ? 1.0F : 2.0F);
  CHECK(reasonFor(faceThrough(star)).starts_with("line 20001 has a concave face of 20000 corners"));
}

// The browser decodes a file before the reader sees it. The one UTF-16 sample is all ASCII.
std::string decodedFile(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  std::string text(std::istreambuf_iterator<char>(file), {});
  if (text.starts_with("\xFE\xFF")) std::erase(text.erase(0, 2), '\0');
  return text;
}

// These are other people's files, so they are not kept here. GLASSBOX_SHARED names their folder.
TEST_CASE("public OBJ files give the counts that an independent reader does" *
          doctest::skip(std::getenv("GLASSBOX_SHARED") == nullptr)) {
  struct Sample {
    std::string name;
    int primitives;
    Mode mode = Mode::Triangles;
  };
  const std::vector<Sample> samples{{"assimp/box_UTF16BE", 12},
                                    {"assimp/box_without_lineending", 12},
                                    {"assimp/concave_polygon", 64},
                                    {"assimp/cube_with_vertexcolors", 12},
                                    {"assimp/point_cloud", 3, Mode::Points},
                                    {"spot/spot_control_mesh", 372},
                                    {"spot/spot_quadrangulated", 5856},
                                    {"spot/spot_triangulated", 5856},
                                    {"tinyobj/catmark_torus_creases0", 64},
                                    {"tinyobj/cornell_box", 36},
                                    {"tinyobj/cube-vertex-w-component", 12},
                                    {"tinyobj/cube-vertexcol", 12},
                                    {"tinyobj/cube", 12},
                                    {"tinyobj/issue-161-inconsistent-f", 12},
                                    {"tinyobj/issue-162-smoothing-group", 12},
                                    {"tinyobj/issue-295-trianguation-failure", 28},
                                    {"tinyobj/issue-319-002", 14},
                                    {"tinyobj/issue-319-003", 8},
                                    {"tinyobj/leading-decimal-dot-issue-201", 1},
                                    {"tinyobj/leading-zero-in-exponent-notation-issue-210", 1},
                                    {"tinyobj/line-prim", 6, Mode::Lines},
                                    {"tinyobj/missing_material_file", 36},
                                    {"tinyobj/points-prim", 8, Mode::Points}};
  const char* folder = std::getenv("GLASSBOX_SHARED");
  REQUIRE(folder);
  for (const Sample& sample : samples) {
    CAPTURE(sample.name);
    const Mesh mesh = meshFrom(decodedFile(folder + ("/obj/" + sample.name) + ".obj"));
    CHECK(mesh.mode == sample.mode);
    CHECK(primitiveCount(mesh) == sample.primitives);
    CHECK(mesh.normals.size() == mesh.positions.size());
    CHECK(mesh.uvs.size() == mesh.positions.size());
  }
}

}  // namespace
}  // namespace glassbox
