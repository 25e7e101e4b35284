#include <doctest/doctest.h>

#include <limits>

#include "glassbox/glsl/tapped_shaders.h"
#include "glassbox/inspect/clip_space.h"
#include "glassbox/scene/mobile.h"
#include "glassbox/scene/walk_trace.h"

namespace glassbox {
namespace {

ClipPolygon triangle(glm::dvec4 a, glm::dvec4 b, glm::dvec4 c) { return {{a, b, c}, 3}; }

// Anticlockwise, and half as wide as the view when w is 1.
ClipPolygon triangleAt(double x, double z, double w) {
  return triangle({x - 0.5, 0, z, w}, {x + 0.5, 0, z, w}, {x, 0.5, z, w});
}

std::string tappedNames(const char* fragment) {
  PreparedPair pair = prepareShaders(
      {{"a.vert", "varying vec2 uv; varying mat2 m; void main() { gl_Position = vec4(0); }"},
       {"a.frag", fragment}},
      true);
  std::string names;
  for (const Tap& tap : addTaps(pair).fragment)
    names += tap.type + " " + tap.name + ":" + std::to_string(tap.line) + " ";
  return names;
}

TEST_CASE("a primitive is lost at the first stage that rejects it") {
  Culling culling;
  CHECK(fateOf(triangleAt(0, std::numeric_limits<double>::quiet_NaN(), 1), culling) ==
        Cause::NotFinite);
  CHECK(fateOf(triangleAt(0, 0, 0), culling) == Cause::NotFinite);
  CHECK(fateOf(triangleAt(9, -9, -1), culling) == Cause::BehindCamera);
  CHECK(fateOf(triangleAt(9, -2, 1), culling) == Cause::ClippedNear);
  CHECK(fateOf(triangleAt(9, 2, 1), culling) == Cause::ClippedFar);
  CHECK(fateOf(triangleAt(1.6, 0, 1), culling) == Cause::OutsideView);
  CHECK(fateOf(triangleAt(1.4, 0, 1), culling) == Cause::TooSmall);
  CHECK(fateOf(triangle({0, 0, 0, 1}, {1, 1, 0, 2}, {1, 1, 0, 1}), culling) == Cause::Degenerate);
  culling.cull = Cull::Front;
  CHECK(fateOf(triangleAt(0, 0, 1), culling) == Cause::Culled);
  culling.frontFace = FrontFace::Clockwise;
  CHECK(fateOf(triangleAt(0, 0, 1), culling) == Cause::TooSmall);
}

TEST_CASE("the near plane cuts one corner off a triangle, and one end off a line") {
  ClipPolygon cut = triangle({-0.5, 0, 0, 1}, {0.5, 0, 0, 1}, {0, 1, -2, 1});
  REQUIRE_FALSE(clipToView(cut));
  REQUIRE(cut.count == 4);
  CHECK(cut.corners[2] == glm::dvec4(0.25, 0.5, -1, 1));
  CHECK(cut.corners[3] == glm::dvec4(-0.25, 0.5, -1, 1));

  ClipPolygon line{{glm::dvec4(0, 1, -2, 1), glm::dvec4(0, 0, 0, 1)}, 2};
  REQUIRE_FALSE(clipToView(line));
  REQUIRE(line.count == 2);
  CHECK(line.corners[0] == glm::dvec4(0, 0.5, -1, 1));
}

TEST_CASE("weights allow for perspective") {
  // The middle pixel is half way along on screen, from an end with w = 1 to one with w = 3.
  const Region viewport{{0, 0}, {101, 101}};
  const glm::dvec4 close(-1, 0, 0, 1);
  const glm::dvec4 distant(3, 0, 0, 3);
  for (const ClipPolygon& each :
       {triangle(close, distant, {0, 1, 0, 1}), ClipPolygon{{close, distant}, 2}}) {
    const glm::vec3 weights = weightsAt(each, {50, 50}, viewport, 0).value_or(glm::vec3(0));
    CHECK(weights.x == doctest::Approx(0.75));
    CHECK(weights.y == doctest::Approx(0.25));
    CHECK_FALSE(weightsAt(each, {50, 47}, viewport, 0));
  }
}

TEST_CASE("the variables of main are tapped, with their lines") {
  CHECK(tappedNames("varying vec2 uv;\n"
                    "float helper() { float elsewhere = 1.0; return elsewhere; }\n"
                    "void main() {\n"
                    "  const highp float a = max(1.0, uv.x), b = a;\n"
                    "  for (int i = 0, j = 1; i < 2; ++i) { vec3 inner = vec3(a, b, 1); }\n"
                    "  mat2 columns; // bool commented;\n"
                    "}\n") ==
        "vec2 uv:0 float a:4 float b:4 vec3 inner:5 mat2 columns:6 mat2 columns:6 ");
}

TEST_CASE("what might not compile is not tapped") {
  CHECK(tappedNames("varying vec3 unmatched;\n"
                    "void main() {\n"
                    "#ifdef NEVER\n"
                    "  float absent;\n"
                    "#endif\n"
                    "  float many[SIZE]; Light light; int kept;\n"
                    "}\n") == "int kept:6 ");
}

TEST_CASE("the walk of the tree can be entered at any move") {
  Body earth;
  earth.name = "Earth";
  earth.shapes = {std::make_shared<Disc>(Color(1), Circle())};
  Body sun = earth;
  sun.name = "Sun";
  sun.satellites = {earth};
  const Mobile mobile({}, {&sun, 1}, 0);
  const TreeNode root(mobile.root());

  // rootCS > sunOrbitCS > (sunCS, earthOrbitCS > earthCS): five pushes, five pops and two draws.
  TreePath toEarth;
  REQUIRE(findPath(root, "Earth", toEarth));
  CHECK(toEarth == TreePath{0, 1, 0});
  const std::vector<WalkMove> moves = traceWalk(root);
  CHECK(moves.size() == 12);
  CHECK(moves.at(7).kind == WalkMove::Kind::Draw);
  CHECK(pathAfter(std::span(moves).first(8)) == toEarth);
  CHECK(moves.at(4).kind == WalkMove::Kind::Pop);
  CHECK(pathAfter(std::span(moves).first(5)) == TreePath{0, 0});
}

}  // namespace
}  // namespace glassbox
