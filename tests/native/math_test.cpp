#include <array>

#include "glassbox/math/angle.h"
#include "glassbox/math/camera.h"
#include "glassbox/math/containment.h"
#include "glassbox/math/matrix_stack.h"
#include "support/about.h"
#include "support/dice.h"

namespace glassbox {
namespace {

TEST_CASE("a positive angle turns anticlockwise, by the right-hand rule") {
  CHECK(transformPoint(rotation(90.0F), {1, 0}) == about(0, 1));
  CHECK(transformPoint(rotation(glm::vec3(90, 0, 0)), {0, 1, 0}) == about(0, 0, 1));
  CHECK(transformPoint(rotation(glm::vec3(0, 90, 0)), {0, 0, 1}) == about(1, 0, 0));
  CHECK(transformPoint(rotation(glm::vec3(0, 0, 90)), {1, 0, 0}) == about(0, 1, 0));
}

TEST_CASE("Euler angles act about x first, then y, then z") {
  // y goes to z, then to x, then back to y. In the opposite order it would end at -y.
  CHECK(transformPoint(rotation(glm::vec3(90)), {0, 1, 0}) == about(0, 1, 0));
}

TEST_CASE("a pose scales a point, then rotates it, then translates it") {
  // (1, 0) becomes (2, 0), then (0, 2), then (10, 22).
  CHECK(transformPoint(Pose2{{10, 20}, 90, {2, 3}}.parentFromLocal(), {1, 0}) == about(10, 22));
  const glm::mat4 parentFromLocal = Pose3{{10, 20, 30}, {0, 0, 90}, {2, 3, 4}}.parentFromLocal();
  CHECK(transformPoint(parentFromLocal, {1, 0, 1}) == about(10, 22, 34));
  CHECK(transformDirection(parentFromLocal, {1, 0, 1}) == about(0, 2, 4));
}

TEST_CASE("a pose times its inverse is the identity") {
  Dice dice;
  for (int trial = 0; trial < 200; ++trial) {
    const Pose2 flat = dice.pose2();
    CHECK(flat.parentFromLocal() * flat.localFromParent() == about(glm::mat3(1)));
    const Pose3 solid = dice.pose3();
    CHECK(solid.parentFromLocal() * solid.localFromParent() == about(glm::mat4(1)));
  }
}

TEST_CASE("a normal stays at right angles to its surface under any pose") {
  Dice dice;
  for (int trial = 0; trial < 200; ++trial) {
    const glm::mat4 matrix = dice.pose3().parentFromLocal();
    const glm::vec3 normal = glm::normalize(dice.vec3(1));
    const glm::vec3 tangent = glm::cross(normal, dice.vec3(1));
    const glm::vec3 moved = transformNormal(matrix, normal);
    CHECK(glm::length(moved) == about(1));
    CHECK(glm::dot(moved, transformDirection(matrix, tangent)) == about(0));
    // It still points to the same side, even in a mirror.
    CHECK(glm::dot(moved, transformDirection(matrix, normal)) > 0);
  }
}

TEST_CASE("a flattened object still has a normal") {
  CHECK(transformNormal(scaling(glm::vec3(2, 3, 0)), {0.6F, 0, 0.8F}) == about(0, 0, 1));
}

// Goes down a chain of poses and back up it, as a tree walk does.
template <typename Stack, typename Pose>
void checkAgainstProducts(const std::array<Pose, 6>& chain) {
  Stack stack;
  std::vector products{Pose().parentFromLocal()};
  for (const Pose& pose : chain) {
    stack.push();
    stack.translate(pose.origin);
    stack.rotate(pose.orientation);
    stack.scale(pose.scale);
    products.push_back(products.back() * pose.parentFromLocal());
    CHECK(stack.top() == about(products.back()));
  }
  while (products.size() > 1) {
    products.pop_back();
    CHECK(stack.pop());
    CHECK(stack.top() == about(products.back()));
  }
}

TEST_CASE("the top of a matrix stack is the product of the poses that are still pushed") {
  Dice dice;
  for (int trial = 0; trial < 20; ++trial) {
    std::array<Pose2, 6> flat;
    for (Pose2& pose : flat) pose = dice.pose2();
    checkAgainstProducts<Mat3Stack>(flat);
    std::array<Pose3, 6> solid;
    for (Pose3& pose : solid) pose = dice.pose3();
    checkAgainstProducts<Mat4Stack>(solid);
  }
}

TEST_CASE("load replaces only the top, and the last matrix cannot be popped") {
  Mat3Stack stack;
  stack.translate({1, 0});
  stack.push();
  stack.load(scaling(glm::vec2(2)));
  CHECK(transformPoint(stack.top(), {1, 1}) == about(2, 2));
  CHECK(stack.pop());
  CHECK_FALSE(stack.pop());
  CHECK(transformPoint(stack.top(), {1, 1}) == about(2, 1));
}

TEST_CASE("an angle is reduced to one turn, and is still exact after a day") {
  CHECK(angleAfter(350, 10, 2) == 10);
  CHECK(angleAfter(0, -30, 1) == 330);
  CHECK(angleAfter(-1e-9, 0, 0) == 0);
  // 86,400 s at 120° a second is exactly 28,800 turns.
  CHECK(angleAfter(5, 120, 86'400.001) == about(5.12));
}

TEST_CASE("a seed gives the published SplitMix64 series, and each name a series of its own") {
  Random random(0);
  CHECK(random.next() == 0xE220A8397B1DCDAFU);
  CHECK(random.next() == 0x6E789E6AA1B965F4U);
  CHECK(Random(1, "ab").next() != Random(1, "ba").next());
  CHECK(Random(1, "ab").next() != Random(2, "ab").next());
}

TEST_CASE("a flat camera's extent is half of the shorter side") {
  const FlatCamera camera{{1, 0}, 2};
  CHECK(Viewport(camera, {0, 0}, {400, 200}).pixelFromWorld({3, 2, 0}) == about(300, 0));
  CHECK(Viewport(camera, {0, 0}, {200, 400}).pixelFromWorld({3, 2, 0}) == about(200, 100));
  CHECK(Viewport(camera, {50, 10}, {200, 200}).pixelFromWorld({1, 0, 0}) == about(150, 110));
}

TEST_CASE("the field of view is vertical") {
  // At 90°, a point as far off the axis as it is ahead is half a height from the centre.
  const Viewport wide(PerspectiveCamera{.fov = 90}, {0, 0}, {400, 200});
  CHECK(wide.pixelFromWorld({3, 3, 0}) == about(300, 0));
}

TEST_CASE("the ray through a pixel stays on that pixel, from the near plane to the far one") {
  Dice dice;
  const PerspectiveCamera lens{.eye = {1, 2, 3}, .fov = 50, .nearPlane = 1, .farPlane = 20};
  for (const Camera& camera : {Camera(lens), Camera(FlatCamera{{1, 2}, 3})}) {
    const Viewport viewport(camera, {20, 10}, {400, 300});
    for (int trial = 0; trial < 30; ++trial) {
      const glm::vec2 pixel = glm::vec2(220, 160) + dice.vec2(150);
      const Ray ray = viewport.rayThrough(pixel);
      CHECK(viewport.pixelFromWorld(ray.at(dice.real(0, 1))) == about(pixel).within(0.01));
      CHECK(ndcFromClip(viewport.clipFromWorld(ray.at(0))).z == about(-1));
      CHECK(ndcFromClip(viewport.clipFromWorld(ray.at(1))).z == about(1));
    }
  }
}

TEST_CASE("signed area is positive for anticlockwise corners") {
  CHECK(signedArea({0, 0}, {4, 0}, {0, 3}) == 6);
  CHECK(signedArea({0, 0}, {0, 3}, {4, 0}) == -6);
}

TEST_CASE("a triangle contains its edges, whichever way it winds, unless it has no area") {
  CHECK(triangleContains({0, 0}, {2, 0}, {0, 2}, {1, 1}));
  CHECK(triangleContains({0, 0}, {0, 2}, {2, 0}, {0.5F, 0.5F}));
  CHECK_FALSE(triangleContains({0, 0}, {2, 0}, {0, 2}, {1.1F, 1}));
  CHECK_FALSE(triangleContains({0, 0}, {1, 1}, {2, 2}, {5, 5}));
}

TEST_CASE("a concave polygon does not contain its notch") {
  const std::vector<glm::vec2> notched{{0, 0}, {4, 0}, {4, 4}, {2, 2}, {0, 4}};
  CHECK(signedArea(notched) == 12);
  CHECK_FALSE(polygonContains(notched, {2, 3}));
  CHECK(polygonContains(notched, {0.5F, 3}));
  // Level with a corner, where a careless count of crossings goes wrong.
  CHECK(polygonContains(notched, {1, 2}));
  CHECK_FALSE(polygonContains(notched, {-1, 2}));
  CHECK_FALSE(crossesItself(notched));
  CHECK(crossesItself(std::vector<glm::vec2>{{0, 0}, {1, 1}, {1, 0}, {0, 1}}));
}

TEST_CASE("the closest point of a segment stops at its ends") {
  CHECK(closestAlongSegment({0, 0}, {4, 0}, {1, 7}) == 0.25F);
  CHECK(closestAlongSegment({0, 0}, {4, 0}, {9, 7}) == 1);
  CHECK(closestAlongSegment({2, 2}, {2, 2}, {9, 7}) == 0);
}

TEST_CASE("a ray meets a triangle ahead of it, and sees which way it winds") {
  const glm::vec3 a(-1, -1, 0);
  const glm::vec3 b(1, -1, 0);
  const glm::vec3 c(0, 1, 0);
  const TriangleHit front = hitTriangle({{0, 0, 6}, {0, 0, -2}}, a, b, c).value_or(TriangleHit{});
  CHECK(front.t == 3);
  CHECK(front.anticlockwise);
  const TriangleHit back = hitTriangle({{0, 0, -1}, {0, 0, 1}}, a, b, c).value_or(TriangleHit{});
  CHECK(back.t == 1);
  CHECK_FALSE(back.anticlockwise);

  CHECK_FALSE(hitTriangle({{1, 1, 6}, {0, 0, -1}}, a, b, c));  // beside it
  CHECK_FALSE(hitTriangle({{0, 0, 6}, {0, 0, 1}}, a, b, c));   // pointing away
  CHECK_FALSE(hitTriangle({{-5, 0, 0}, {1, 0, 0}}, a, b, c));  // edge on
}

TEST_CASE("no ray slips between two triangles that share an edge") {
  Dice dice;
  for (int trial = 0; trial < 500; ++trial) {
    const glm::vec3 from = glm::vec3(0, -2, 0) + dice.vec3(0.5F);
    const glm::vec3 to = glm::vec3(0, 2, 0) + dice.vec3(0.5F);
    const glm::vec3 eye = glm::vec3(0, 0, 5) + dice.vec3(1);
    const Ray ray{eye, glm::mix(from, to, dice.real(0.1F, 0.9F)) - eye};
    CHECK((hitTriangle(ray, from, to, {-3, 0, 0}) || hitTriangle(ray, to, from, {3, 0, 0})));
  }
}

}  // namespace
}  // namespace glassbox
