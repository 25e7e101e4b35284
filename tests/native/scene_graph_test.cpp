#include <set>
#include <string>

#include "glassbox/scene/mobile.h"
#include "glassbox/scene/walk.h"
#include "glassbox/scene/walk_trace.h"
#include "support/about.h"
#include "support/dice.h"

namespace glassbox {
namespace {

Body body(std::string name, float distance, float radius) {
  Body made;
  made.name = std::move(name);
  made.distance = distance;
  made.radius = radius;
  made.shapes = {std::make_shared<Disc>(Color(1), Circle{})};
  return made;
}

struct SolarSystem {
  Body sun = body("Sun", 0, 3);
  Body earth = body("Earth", 10, 0.5F);
  Body moon = body("Moon", 2, 0.25F);

  Mobile after(double seconds, std::uint64_t seed = 1) {
    earth.satellites = {moon};
    sun.satellites = {earth};
    Mobile mobile({}, std::span(&sun, 1), seed);
    mobile.setTime(seconds);
    return mobile;
  }
};

const CoordinateSystem& system(const Mobile& mobile, const std::string& name) {
  const CoordinateSystem* found = mobile.root().find(name);
  REQUIRE_MESSAGE(found != nullptr, "Nothing is named ", name);
  return *found;
}

glm::vec2 centerOf(const Mobile& mobile, const std::string& name) {
  return transformPoint(system(mobile, name).worldFromLocal(), {0, 0});
}

// Its length is the body's radius in the world, and its direction shows the body's spin.
glm::vec2 xAxisOf(const Mobile& mobile, const std::string& name) {
  return transformDirection(system(mobile, name).worldFromLocal(), {1, 0});
}

TEST_CASE("a pose is measured in the parent, and a root's in the world") {
  CoordinateSystem root("root", {{5, 0}, 90, {2, 2}});
  const CoordinateSystem& child = root.addChild("child", {.origin = {1, 0}});
  CHECK(root.parent() == nullptr);
  CHECK(child.parent() == &root);
  CHECK(transformPoint(root.worldFromLocal(), {0, 0}) == about(5, 0));
  CHECK(transformPoint(child.worldFromLocal(), {0, 1}) == about(3, 2));
}

TEST_CASE("no cycle can be made") {
  CoordinateSystem root("root");
  CoordinateSystem& parent = root.addChild("parent");
  CoordinateSystem& child = parent.addChild("child");
  CoordinateSystem& grandchild = child.addChild("grandchild");
  CHECK_FALSE(parent.moveUnder(parent));
  CHECK_FALSE(parent.moveUnder(child));
  CHECK_FALSE(parent.moveUnder(grandchild));
  CHECK_FALSE(root.moveUnder(child));
  CHECK(parent.parent() == &root);

  CHECK(grandchild.moveUnder(root));
  CHECK(child.children().empty());
  CHECK(root.children().back().get() == &grandchild);
  CHECK(parent.moveUnder(grandchild));
}

TEST_CASE("however a tree is rearranged, the walk meets each system once with its own matrix") {
  struct Checker : Visitor {
    std::multiset<const CoordinateSystem*> met;
    void enter(const CoordinateSystem& entered, const Mat3Stack& stack) override {
      met.insert(&entered);
      CHECK(stack.top() == about(entered.worldFromLocal()).within(1e-3));
    }
  };
  Dice dice;
  CoordinateSystem root("root", dice.pose2());
  std::vector systems{&root};
  for (int i = 0; i < 20; ++i) systems.push_back(&root.addChild("", dice.pose2()));
  for (int move = 0; move < 200; ++move) {
    CoordinateSystem& moved = *systems[dice.whole(0, 20)];
    moved.moveUnder(*systems[dice.whole(0, 20)]);
  }
  Checker checker;
  Mat3Stack stack;
  walk(root, stack, checker);
  CHECK(checker.met == std::multiset<const CoordinateSystem*>(systems.begin(), systems.end()));
  CHECK(stack.matrices().size() == 1);
}

TEST_CASE_FIXTURE(SolarSystem, "each body has an orbit system and a system of its own") {
  const Mobile mobile = after(0);
  const CoordinateSystem& earthOrbit = system(mobile, "earthOrbitCS");
  const CoordinateSystem& earthOwn = system(mobile, "earthCS");
  const CoordinateSystem& moonOrbit = system(mobile, "moonOrbitCS");
  CHECK(mobile.root().name() == "rootCS");
  CHECK(mobile.bodyCount() == 3);

  CHECK(earthOrbit.pose.scale == about(1, 1));
  CHECK(earthOrbit.shapes().empty());
  CHECK(earthOwn.parent() == &earthOrbit);
  CHECK(earthOwn.pose.origin == about(10, 0));
  CHECK(earthOwn.pose.scale == about(0.5, 0.5));
  CHECK(earthOwn.objectName == "Earth");
  CHECK(moonOrbit.parent() == &earthOrbit);
  CHECK(moonOrbit.pose.origin == about(10, 0));
}

TEST_CASE_FIXTURE(SolarSystem, "orbit angles add up down the tree") {
  earth.phase = 30;
  earth.rate = 30;
  moon.rate = 45;
  const Mobile mobile = after(2);
  // Earth is at 90°, and the Moon 90° further round.
  CHECK(centerOf(mobile, "Earth") == about(0, 10));
  CHECK(centerOf(mobile, "Moon") == about(-2, 10));
}

TEST_CASE_FIXTURE(SolarSystem,
                  "a body's size and spin reach a satellite only if it hangs wrongly") {
  sun.spin = 17;
  earth.spin = 90;
  SUBCASE("from the orbit system") {
    const Mobile mobile = after(1);
    CHECK(xAxisOf(mobile, "Earth") == about(0, 0.5));
    CHECK(centerOf(mobile, "Moon") == about(12, 0));
    CHECK(xAxisOf(mobile, "Moon") == about(0.25, 0));
  }
  SUBCASE("from the body's own system") {
    moon.hangsFrom = HangsFrom::Body;
    const Mobile mobile = after(1);
    CHECK(system(mobile, "moonOrbitCS").parent()->name() == "earthCS");
    CHECK(centerOf(mobile, "Moon") == about(10, 1));
    CHECK(xAxisOf(mobile, "Moon") == about(0, 0.125));
  }
}

TEST_CASE_FIXTURE(SolarSystem, "an orbit is still exact after a day") {
  // 86,400 s is 720 orbits at 3° a second, and 8,880 at 37.
  earth.rate = 3;
  moon.rate = 37;
  const Mobile mobile = after(86'400 + 30);
  // 90°, and 90° + 1110° = 120°.
  CHECK(centerOf(mobile, "Earth") == about(0, 10));
  CHECK(centerOf(mobile, "Moon") == about(-1, 10 + std::sqrt(3)));
}

TEST_CASE_FIXTURE(SolarSystem, "a mobile moves only if something orbits or spins") {
  CHECK_FALSE(after(0).moves());
  moon.spin = 1;
  CHECK(after(0).moves());
}

TEST_CASE_FIXTURE(SolarSystem, "a belt's members are numbered bodies, placed by the seed") {
  earth.belt = Belt{"Rock", 50, {3, 4}, {0.1F, 0.2F}, {5, 9}, {0, 0}, earth.shapes};
  const Mobile mobile = after(7);
  CHECK(mobile.bodyCount() == 53);
  for (int number = 1; number <= 50; ++number) {
    const std::string name = "Rock " + std::to_string(number);
    CHECK(glm::distance(centerOf(mobile, name), glm::vec2(10, 0)) == about(3.5).within(0.5));
    CHECK(glm::length(xAxisOf(mobile, name)) == about(0.15).within(0.05));
  }
  CHECK(centerOf(after(7), "Rock 9") == centerOf(mobile, "Rock 9"));
  CHECK(centerOf(after(7, 2), "Rock 9") != centerOf(mobile, "Rock 9"));
}

TEST_CASE_FIXTURE(SolarSystem, "the walk pops Earth's own system before it reaches the Moon") {
  const Mobile mobile = after(0);
  std::string moves;
  for (const WalkMove& move : traceWalk(mobile.root())) {
    if (move.kind == WalkMove::Kind::Push) moves += "(" + move.system->name() + " ";
    if (move.kind == WalkMove::Kind::Draw) moves += move.system->objectName;
    if (move.kind == WalkMove::Kind::Pop) moves += ")";
  }
  CHECK(moves ==
        "(rootCS (sunOrbitCS (sunCS Sun)(earthOrbitCS (earthCS Earth)"
        "(moonOrbitCS (moonCS Moon)))))");

  CHECK(topOfStack(mobile.root(), 0) == nullptr);
  CHECK(topOfStack(mobile.root(), 8) == &system(mobile, "earthCS"));
  CHECK(topOfStack(mobile.root(), 9) == &system(mobile, "earthOrbitCS"));
  CHECK(topOfStack(mobile.root(), 17) == nullptr);
}

}  // namespace
}  // namespace glassbox
