#include "glassbox/scene/picking.h"
#include "glassbox/lesson/shared_resources.h"
#include "glassbox/view/object_picking.h"
#include "glassbox/view/ray_picking.h"
#include "support/test_renderer.h"

#include <deque>
#include <string>

#include "glassbox/geometry/attributes.h"
#include "glassbox/geometry/builders.h"
#include "glassbox/scene/mobile.h"
#include "support/about.h"
#include "support/dice.h"

namespace glassbox {
namespace {

std::string nameAt(const CoordinateSystem& root, glm::vec2 point) {
  const CoordinateSystem* picked = pickSystem(root, point);
  return picked == nullptr ? "" : picked->name();
}

TEST_CASE("a point is tested in the shape's own coordinates") {
  // A unit disc, stretched and then stood upright.
  CoordinateSystem ellipse("ellipse", {{5, 0}, 90, {3, 1}});
  ellipse.attach(std::make_unique<Disc>(Color(1), Circle{}));
  CHECK(nameAt(ellipse, {5, 2.9F}) == "ellipse");
  CHECK(nameAt(ellipse, {6.1F, 0}).empty());

  ellipse.pose.scale.y = 0;
  CHECK(nameAt(ellipse, {5, 0}).empty());
}

TEST_CASE("a click goes through a glow, and through the hole of a ring") {
  CoordinateSystem root("disc");
  root.attach(std::make_unique<Disc>(Color(1), Circle{}));
  root.addChild("ring").attach(std::make_unique<Disc>(Color(1), Circle{{0, 0}, 2, 0.5F}));
  root.addChild("glow").attach(std::make_unique<Glow>(Color(1), Circle{{0, 0}, 9}));
  CHECK(nameAt(root, {0.4F, 0}) == "disc");
  CHECK(nameAt(root, {0.6F, 0}) == "ring");
  CHECK(nameAt(root, {3, 0}).empty());
}

TEST_CASE("a satellite is picked over its parent, and a later sibling over an earlier one") {
  const auto body = [](const char* name, float distance, float radius) {
    Body made;
    made.name = name;
    made.distance = distance;
    made.radius = radius;
    made.shapes = {std::make_shared<Disc>(Color(1), Circle{})};
    return made;
  };
  Body sun = body("Sun", 0, 10);
  sun.satellites = {body("Early", 3, 1), body("Late", 4, 1)};
  const Mobile mobile({}, std::span(&sun, 1), 0);
  CHECK(nameAt(mobile.root(), {1, 0}) == "sunCS");
  CHECK(nameAt(mobile.root(), {2.5F, 0}) == "earlyCS");
  CHECK(nameAt(mobile.root(), {3.5F, 0}) == "lateCS");
}

// Where the engine takes a point back to the shapes, the brute force goes the other way, as drawing
// does: it takes every triangle forward and asks which of them cover the point.

double wedge(glm::dvec2 a, glm::dvec2 b) { return a.x * b.y - a.y * b.x; }

// The weights of the three corners that add up to the point. All are positive inside.
glm::dvec3 weightsAt(glm::dvec2 point, glm::dvec2 a, glm::dvec2 b, glm::dvec2 c) {
  return glm::dvec3(wedge(b - point, c - point), wedge(c - point, a - point),
                    wedge(a - point, b - point)) /
         wedge(b - a, c - a);
}

bool allPositive(glm::dvec3 weights) { return weights.x > 0 && weights.y > 0 && weights.z > 0; }

struct DrawnTriangle {
  std::string name;
  Outline corners;
};

// `chain` holds the poses from `system` up to the root.
void grow(CoordinateSystem& system, std::deque<Pose2> chain, Dice& dice,
          std::vector<DrawnTriangle>& drawn) {
  chain.push_front(system.pose);
  Outline corners{dice.vec2(1), dice.vec2(1), dice.vec2(1)};
  system.attach(std::make_unique<Polygon>(Color(1), corners));
  for (const Pose2& pose : chain) {
    const glm::vec2 x(std::cos(glm::radians(pose.orientation)),
                      std::sin(glm::radians(pose.orientation)));
    const glm::vec2 y(-x.y, x.x);
    for (glm::vec2& corner : corners) {
      corner = pose.origin + corner.x * pose.scale.x * x + corner.y * pose.scale.y * y;
    }
  }
  drawn.push_back({system.name(), corners});
  for (int child = 0; child < 3 && chain.size() < 4; ++child) {
    grow(system.addChild(std::to_string(drawn.size()), dice.pose2()), chain, dice, drawn);
  }
}

TEST_CASE("2D picking agrees with painting every shape in order") {
  Dice dice;
  int overlaps = 0;
  for (int scene = 0; scene < 4; ++scene) {
    CoordinateSystem root("root", dice.pose2());
    std::vector<DrawnTriangle> drawn;
    grow(root, {}, dice, drawn);
    for (int trial = 0; trial < 100; ++trial) {
      const glm::vec2 point = root.pose.origin + dice.vec2(1.5F);
      std::string showing;
      for (const auto& [name, at] : drawn) {
        if (!allPositive(weightsAt(point, at[0], at[1], at[2]))) continue;
        overlaps += showing.empty() ? 0 : 1;
        showing = name;
      }
      CHECK(nameAt(root, point) == showing);
    }
  }
  CHECK(overlaps > 50);
}

Object& add(std::vector<Object>& objects, std::string name, Mesh mesh, Pose3 pose = {}) {
  Object& object = objects.emplace_back();
  object.name = std::move(name);
  mesh.reach = reachOf(mesh);
  object.mesh = std::make_shared<Mesh>(std::move(mesh));
  object.pose = pose;
  static const auto shaders = std::make_shared<const ShaderPair>(
      ShaderPair{{"v",
                  "uniform float pointSize; void main() { gl_PointSize = pointSize;"
                  "gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1); }"},
                 {"f", "void main() { gl_FragColor = vec4(1); }"}});
  Material material;
  material.shaders = shaders;
  object.material = std::make_shared<Material>(material);
  return object;
}

Material& ownMaterial(Object& object) {
  const auto own = std::make_shared<Material>(*object.material);
  object.material = own;
  return *own;
}

std::string nameAt(const std::vector<Object>& objects, const Viewport& viewport, glm::vec2 pixel) {
  static DrawResources resources(std::make_unique<TestRenderer>(), engineShader);
  const FrameInputs inputs{{viewport.size(), viewport.size()}};
  const Scene scene;
  LiveMobile mobile(scene, 0);
  const Layout layout;
  const std::vector<Placement> placements = Animator().place(objects, 0);
  const PosedScene posed{scene, mobile, placements, layout, ""};
  const Pane pane{"", viewport, Color(0)};
  std::string drawn =
      pickByDrawing(posed, pane, shownIn(pane, scene, placements), inputs, resources, pixel, 0);
  CHECK(pickObject(posed, pane, inputs, resources, pixel, 0) == drawn);
  return drawn;
}

std::string nameByRay(const std::vector<Object>& objects, const Viewport& viewport,
                      glm::vec2 pixel) {
  const std::vector<Placement> placements = Animator().place(objects, 0);
  return pickByRay(shownIn({"", viewport, Color(0)}, Scene(), placements), viewport, pixel).name;
}

// GL's pipeline for one pixel. Every vertex must be in front of the eye.
std::string rasterise(const std::vector<Object>& objects, const Viewport& viewport,
                      glm::dvec2 ndc) {
  std::string showing;
  double depthBuffer = 1;
  for (const Object& object : objects) {
    const Material& state = *object.material;
    const glm::mat4 clipFromModel =
        viewport.clipFromEye() * viewport.eyeFromWorld() * object.pose.parentFromLocal();
    const auto vertex = [&](std::uint32_t index) {
      const glm::dvec4 clip = clipFromModel * glm::vec4(object.mesh->positions[index], 1);
      return glm::dvec3(clip) / clip.w;
    };
    for (const Corners& corners : assemble(*object.mesh)) {
      const glm::dvec3 a = vertex(corners[0]);
      const glm::dvec3 b = vertex(corners[1]);
      const glm::dvec3 c = vertex(corners[2]);
      const bool front =
          (wedge(b - a, c - a) > 0) == (state.culling.frontFace == FrontFace::Anticlockwise);
      if ((state.culling.cull == Cull::Back && !front) ||
          (state.culling.cull == Cull::Front && front))
        continue;

      const glm::dvec3 weights = weightsAt(ndc, a, b, c);
      const double depth = glm::dot(weights, glm::dvec3(a.z, b.z, c.z));
      if (!allPositive(weights) || std::abs(depth) > 1) continue;
      if (state.depthTest && depth > depthBuffer) continue;
      if (state.depthTest) depthBuffer = depth;
      showing = object.name;
    }
  }
  return showing;
}

TEST_CASE("3D picking agrees with a rasteriser, under any culling, depth test and clipping") {
  Dice dice;
  int hits = 0;
  for (int scene = 0; scene < 30; ++scene) {
    std::vector<Object> objects;
    for (const char* name : {"A", "B", "C", "D", "E"}) {
      Mesh mesh = dice.oneIn(2) ? makeCube() : makeSquare();
      Material& state = ownMaterial(add(objects, name, std::move(mesh), dice.pose3()));
      objects.back().pose.scale *= 2;
      state.culling.cull = static_cast<Cull>(dice.whole(0, 2));
      state.culling.frontFace = static_cast<FrontFace>(dice.whole(0, 1));
      state.depthTest = !dice.oneIn(4);
    }
    // Both planes cut through the objects.
    const PerspectiveCamera lens{.eye = {1, 2, 5}, .fov = 30, .nearPlane = 4.5F, .farPlane = 6.5F};
    const Viewport viewport(scene % 5 == 0 ? Camera(FlatCamera()) : lens, {0, 0}, {200, 100});
    for (int trial = 0; trial < 20; ++trial) {
      const glm::vec2 pixel = glm::floor(glm::vec2(100, 50) * (1.0F + dice.vec2(0.7F))) + 0.5F;
      const glm::vec2 ndc(pixel.x / 100 - 1, 1 - pixel.y / 50);
      const std::string showing = rasterise(objects, viewport, ndc);
      hits += showing.empty() ? 0 : 1;
      CHECK(nameAt(objects, viewport, pixel) == showing);
      CHECK(nameByRay(objects, viewport, pixel) == showing);
    }
  }
  CHECK(hits > 200);
}

// From (0, 0, 3), a unit at z = 0 is 50 pixels.
struct Picture {
  Viewport viewport{PerspectiveCamera{.fov = 90}, {0, 0}, {300, 300}};
  std::vector<Object> objects;

  std::string at(float x, float y) const { return nameAt(objects, viewport, {x, y}); }

  Object& addVertices(Mode mode, std::vector<glm::vec3> positions) {
    Mesh mesh;
    mesh.mode = mode;
    mesh.positions = std::move(positions);
    return add(objects, std::string(nameOf(mode)), std::move(mesh));
  }
};

TEST_CASE_FIXTURE(Picture, "a triangle that has not been assembled yet cannot be picked") {
  add(objects, "Square", makeSquare()).upTo = 1;
  CHECK(at(160, 160) == "Square");
  CHECK(at(140, 140).empty());
}

TEST_CASE_FIXTURE(Picture, "each of more objects than the stencil buffer can count is picked") {
  viewport = {FlatCamera(), {0, 0}, {30, 30}};
  // Each is one pixel, in rows of 30 from the top left.
  for (int i = 0; i < 600; ++i) {
    const glm::vec2 center = (glm::vec2(i % 30, i / 30) + 0.5F) / 15.0F - 1.0F;
    add(objects, std::to_string(i), makeSquare(),
        {{center.x, -center.y, 0}, {}, glm::vec3(1 / 15.0F)});
  }
  for (const int i : {0, 254, 255, 509, 510, 599})
    CHECK(at(i % 30, std::floor(i / 30.0F)) == std::to_string(i));
}

TEST_CASE_FIXTURE(Picture, "a point is picked within its square of pixels") {
  ownMaterial(addVertices(Mode::Points, {{1, 0, 0}})).uniforms["pointSize"].numbers = {20};
  CHECK(at(209, 159) == "POINTS");
  CHECK(at(211, 150).empty());
}

TEST_CASE_FIXTURE(Picture, "a line is picked from close by, at its true depth") {
  add(objects, "Square", makeSquare(), {.scale = glm::vec3(4)});
  // It goes through the square at the centre, which on the screen is not its midpoint.
  addVertices(Mode::Lines, {{-1, 0, 2}, {1, 0, -2}});
  CHECK(at(145, 152) == "LINES");
  CHECK(at(145, 160) == "Square");
  CHECK(at(155, 150) == "Square");
}

TEST_CASE_FIXTURE(Picture,
                  "of a model with faces and lines, only the lines are picked from close by") {
  Mesh mesh = makeSquare();
  mesh.positions.insert(mesh.positions.end(), {{1, 0, 0}, {2, 0, 0}});
  mesh.indices.insert(mesh.indices.end(), {4, 5});
  mesh.parts = {{.range = {Mode::Triangles, 0, 6}}, {.range = {Mode::Lines, 6, 2}}};
  add(objects, "Model", std::move(mesh));
  CHECK(at(220, 152) == "Model");
  CHECK(at(150, 177).empty());
}

TEST_CASE_FIXTURE(Picture, "a line that runs behind the eye is picked where it shows") {
  SUBCASE("outwards") { addVertices(Mode::Lines, {{0, -1, 9}, {0, -1, -3}}); }
  SUBCASE("inwards") { addVertices(Mode::Lines, {{0, -1, -3}, {0, -1, 9}}); }
  CHECK(at(150, 200) == "LINES");
  // Projected without clipping, the part behind the eye would come out above the horizon.
  CHECK(at(150, 130).empty());
}

}  // namespace
}  // namespace glassbox
