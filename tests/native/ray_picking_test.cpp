// A ray takes the place of drawing only where it is sure to find the same object.
#include <doctest/doctest.h>

#include "glassbox/compose/rigid.h"
#include "glassbox/math/angle.h"
#include "glassbox/view/object_picking.h"
#include "support/dice.h"
#include "support/test_view.h"

namespace {

using namespace glassbox;

bool isRigidWith(const std::string& main, const char* fragment = "", const char* keys = "{}") {
  const std::string vertex =
      "attribute vec3 position; attribute vec3 normal; uniform float k;\n"
      "uniform mat4 projectionMatrix, modelViewMatrix, viewMatrix, modelMatrix, mvp;\n"
      "void bend(inout vec4 p) { p.x += k; }\nvoid main() { " +
      main + " }";
  const Json shaders =
      JsonObject()
          .add("vertex", vertex)
          .add("fragment", std::string("void main() { gl_FragColor = vec4(1); ") + fragment + " }");
  const Json object = json(keys).with("name", "A").with("mesh", "cube").with("shaders", shaders);
  TestView page;
  page.load(writeJson(JsonObject().add("objects", Json::List{object})));
  const ProgramInterface* program = page.view().lesson().programOf(page.object("A"));
  REQUIRE(program->linked());
  return isDrawnRigidly(page.object("A"), *program);
}

TEST_CASE("a shader is known to leave its mesh as it is only if it surely does") {
  const std::string usual = "gl_Position = mvp * vec4(position, 1.0);";
  const std::string local = "vec4 p = modelViewMatrix * vec4(position, 1); ";
  const std::string project = " gl_Position = projectionMatrix * p;";
  const Texts rigid{
      usual, local + project, local + "gl_PointSize = length(p.xy);" + project,
      "gl_Position = (projectionMatrix * viewMatrix) * (modelMatrix * vec4(position, 1.));"};
  const Texts unsure{local + "p.x += k;" + project,
                     local + "p[1]++;" + project,
                     local + "bend(p);" + project,
                     usual + "gl_Position.x *= 2.0;",
                     usual + "bend(gl_Position);",
                     "if (k > 0.0) " + usual,
                     "if (k > 0.0) return; " + usual,
                     "gl_Position = mvp * vec4(position, 0.5);",
                     "gl_Position = mvp * vec4(position + normal, 1.0);",
                     "gl_Position = mvp * vec4(normal, 1.0);",
                     "gl_Position = vec4(position, 1.0) * mvp;",
                     "gl_Position = vec4(position, 1.0);",
                     "gl_Position = modelViewMatrix * projectionMatrix * vec4(position, 1.0);",
                     "vec3 position = 2.0 * normal; " + usual};
  for (const std::string& main : rigid) CHECK_MESSAGE(isRigidWith(main), main);
  for (const std::string& main : unsure) CHECK_FALSE_MESSAGE(isRigidWith(main), main);
  CHECK_FALSE(isRigidWith(usual, "if (gl_FragCoord.x < 9.0) discard;"));
  CHECK_FALSE(isRigidWith(usual, "", R"({"bind": {"mvp": "model"}})"));
  CHECK_FALSE(isRigidWith(usual, "", R"({"instances": {"count": 2}})"));
  CHECK_FALSE(
      isRigidWith(usual, "", R"({"uniforms": {"mvp": [1,0,0,0, 0,1,0,0, 0,0,1,0, 0,0,0,1]}})"));
}

// It counts the frames that picking has it draw.
class CountingRenderer final : public pipeline::SoftwareRenderer {
 public:
  explicit CountingRenderer(int& count) : count_(count) {}

  void draw(const DrawList& list) override {
    ++count_;
    SoftwareRenderer::draw(list);
  }

 private:
  int& count_;
};

// Gives the share of the picks that needed no drawing.
double shareByRay(const char* scene) {
  TestView page(scene);
  int drawings = 0;
  page.engine.shared.setRenderer(std::make_unique<CountingRenderer>(drawings));
  page.resize(60, 40);
  View& view = page.view();
  Dice dice;
  constexpr int picks = 60;
  int byRay = 0;
  int hits = 0;
  for (int i = 0; i < picks; ++i) {
    const glm::vec2 point = glm::vec2(30, 20) + dice.vec2(15);
    const int before = drawings;
    const std::string picked = page.pick(point);
    byRay += drawings == before ? 1 : 0;
    hits += picked.empty() ? 0 : 1;
    const Layout layout = view.layout(view.placements());
    const PosedScene posed{view.scene(), view.lesson().mobile(), view.placements(), layout, ""};
    const Pane& pane = layout.cameras[0];
    CHECK(picked == pickByDrawing(posed, pane, shownIn(pane, view.scene(), posed.placements),
                                  view.frameInputs(), *view.graphics(), point, 0));
  }
  CHECK(hits > 10);
  return 1.0 * byRay / picks;
}

TEST_CASE("picking among plain objects and instances draws nothing, and agrees with drawing") {
  CHECK(shareByRay(R"({"objects": [
    {"name": "Ring", "mesh": {"type": "torus", "segments": 12}, "rotation": [40, 20, 0], "scale": 0.7},
    {"name": "Hidden", "mesh": "cube", "visible": false, "children": [{"mesh": "cube", "scale": 2}]},
    {"name": "Group", "scale": [1, 2, 1], "children": [{"mesh": "cone", "rotation": [0, 0, 40], "scale": 0.4}]},
    {"name": "Many", "mesh": "cube", "rotation": [9, 9, 9], "instances": {"grid": [3, 3, 1], "scales": [0.4]}}
  ]})") == 1);
}

TEST_CASE("objects at one depth, and an unusual depth test, are left to the GPU") {
  CHECK(shareByRay(R"({"camera": {"extent": 1}, "objects": [
    {"name": "Under", "mesh": "square", "scale": 1.93}, {"name": "Over", "mesh": "square", "scale": 1.11}]})") <
        0.7);
  CHECK(shareByRay(R"({"objects": [{"name": "Front", "mesh": "square", "scale": 3.1},
    {"name": "Behind", "mesh": "square", "scale": 2.1, "position": [0, 0, -1], "depthFunc": "greater"}]})") <
        0.7);
}

TEST_CASE("sines and cosines are as good as floats, and exact at right angles") {
  Dice dice;
  for (int i = 0; i < 500; ++i) {
    const glm::vec3 degrees = dice.vec3(2000);
    const SinesAndCosines found = sinesAndCosines(degrees);
    const glm::dvec3 radians = glm::radians(glm::dvec3(degrees));
    CHECK(glm::distance(glm::dvec3(found.sines), glm::sin(radians)) < 1e-7);
    CHECK(glm::distance(glm::dvec3(found.cosines), glm::cos(radians)) < 1e-7);
  }
  const SinesAndCosines right = sinesAndCosines({90, 180, -90});
  CHECK((right.sines == glm::vec3(1, 0, -1) && right.cosines == glm::vec3(0, -1, 0)));
}

}  // namespace
