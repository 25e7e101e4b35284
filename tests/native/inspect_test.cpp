#include <doctest/doctest.h>

#include <limits>

#include "glassbox/compose/dropped_inputs.h"
#include "glassbox/inspect/frame_stages.h"
#include "glassbox/inspect/invisible.h"
#include "glassbox/scene/mobile.h"
#include "glassbox/scene/walk_trace.h"
#include "support/dice.h"
#include "support/test_frame.h"
#include "support/test_view.h"

namespace glassbox::inspect {
namespace {

ClipPolygon triangle(glm::dvec4 a, glm::dvec4 b, glm::dvec4 c) { return {{a, b, c}, 3}; }

// Anticlockwise, and half as wide as the view when w is 1.
ClipPolygon triangleAt(double x, double z, double w) {
  return triangle({x - 0.5, 0, z, w}, {x + 0.5, 0, z, w}, {x, 0.5, z, w});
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

// The slow way to know: draw it without each object in turn.
TEST_CASE("the search for invisible objects agrees with leaving each one out") {
  Dice dice;
  int invisible = 0;
  for (int trial = 0; trial < 12; ++trial) {
    TestFrame drawn({12, 12});
    for (int i = 0; i < 7; ++i) {
      const glm::vec2 centre = dice.vec2(0.9F);
      const float size = dice.real(0.1F, 2);
      const float z = dice.real(-1, 1);
      const bool blends = dice.oneIn(3);
      drawn.add(Mode::Triangles,
                {{centre - size, z, 1},
                 {centre.x + size, centre.y - size, z, 1},
                 {centre.x, centre.y + size, z, 1}},
                TestFrame::shader("c = vec4(" + std::to_string(0.2 + 0.1 * i) + ", 0, 0, " +
                                  (dice.oneIn(3) ? "0);" : ".7);")),
                {.depth = DepthTest{Comparison::Less, !blends},
                 .blend = blends ? std::optional(Blend{alphaBlending}) : std::nullopt});
    }
    Frame frame(drawn.list, drawn.caches);
    InvisibleSearch search(frame, {});
    for (std::int64_t work = 0; !search.advance(work);) work = 500;

    const pipeline::Framebuffer whole = drawn.picture();
    std::vector<int> expected;
    for (int i = 0; i < 7; ++i) {
      drawn.list.draws[i].instances = 0;
      const pipeline::Framebuffer without = drawn.picture();
      drawn.list.draws[i].instances = 1;
      bool isMissed = false;
      whole.region.forEachPixel(
          [&](glm::ivec2 at) { isMissed |= !looksSame(whole.colorAt(at), without.colorAt(at)); });
      if (!isMissed) expected.push_back(i);
    }
    std::vector<int> found;
    for (const Invisible& each : search.found) found.push_back(each.draw);
    CHECK(found == expected);
    invisible += static_cast<int>(expected.size());
  }
  CHECK(invisible > 12);
}

TEST_CASE("inputs that a driver drops are put back, after those that it kept") {
  const WrittenShaders written{
      "attribute vec3 position, normal, unused; void main() { normal; gl_Position = position.xyzz; "
      "}",
      "struct L { vec2 a; float b[1 + 2]; }; uniform L l[2]; uniform sampler2D kept, other;"
      "uniform float time; void main() { l; time; kept; other; }",
      true, ""};
  ProgramInterface linked{.diagnostics = {},
                          .attributes = {{"position", glslTypeNamed("vec3"), 1, 3}},
                          .uniforms = {{"kept", glslTypeNamed("sampler2D")}}};
  linked.program = std::make_shared<Program>(Program{{"", "", written}});
  const ProgramInterface whole = withDroppedInputs(linked);
  REQUIRE(whole.attributes.size() == 2);
  CHECK((whole.attributes[1].role == Role::Normal && whole.attributes[1].location == 4));
  std::string names;
  for (const Variable& each : whole.uniforms)
    names += each.name + ":" + std::to_string(each.numbers()) + " ";
  REQUIRE(names == "kept:1 l[0].a:2 l[0].b:3 l[1].a:2 l[1].b:3 other:1 time:1 ");
  CHECK((whole.uniforms[5].unit == 1 && whole.uniforms[6].role == Role::Time));
}

TEST_CASE("a shader that writes no colour is the cause, on every path or only on this one") {
  for (const char* body : {"", "if (v.w > 2.) c = v;"}) {
    TestFrame drawn;
    drawn.cover(TestFrame::shader(body));
    Frame frame(drawn.list, drawn.caches);
    InvisibleSearch search(frame, {});
    std::int64_t work = INT32_MAX;
    REQUIRE(search.advance(work));
    CHECK(search.found.at(0).cause == Cause::NoOutput);
  }
}

TEST_CASE("each stage of a frame lists all that its draw depends on") {
  TestView page(
      R"({"objects": [{"name": "A", "mesh": "cube", "cull": "back"}, {"name": "B", "mesh": "cube", "cull": "back"}]})");
  const DrawList list = page.drawList();
  const std::vector<FrameStage> stages = stagesOf(list);
  REQUIRE(stages.size() == 3);
  // A renderer that skips what would change nothing makes none of these for the second cube.
  const std::vector<std::string> calls = callsOf(list, stages[2]);
  for (const char* call :
       {"viewport(0, 0, 300, 300)", "enable(CULL_FACE)", "cullFace(BACK)", "enable(DEPTH_TEST)",
        "depthFunc(LEQUAL)", "useProgram(program)", "enableVertexAttribArray(position)",
        "drawElements(TRIANGLES, 36, UNSIGNED_INT, 0)"})
    CHECK_MESSAGE(std::count(calls.begin(), calls.end(), call) == 1, std::string(call));
  const DrawList cut = upTo(list, stages[1], 9);
  CHECK((cut.draws[0].range.count == 9 && !cut.draws[1].program));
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
}  // namespace glassbox::inspect
