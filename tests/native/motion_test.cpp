#include "glassbox/scene/animator.h"
#include "glassbox/view/clock.h"
#include "support/about.h"
#include "support/dice.h"

namespace glassbox {
namespace {

// The torus lesson's rule, one tick after another, with no short cuts.
BounceState plainTicking(std::int64_t ticks, double damping = 0.9999) {
  double y = 2;
  double v = 0;
  for (std::int64_t tick = 0; tick < ticks; ++tick) {
    v = damping * v - 0.1;
    y += 0.03 * v;
    if (y < -2) {
      y = -2;
      v = -v;
    }
  }
  return {ticks, y, v};
}

TEST_CASE("the bounce passes through the lesson's heights") {
  BouncePlayer player({});
  CHECK(player.heightAt(0) == 2);
  CHECK(player.heightAt(0.5) == about(0.6063));
  CHECK(player.heightAt(1) == about(-0.8637));
  CHECK(player.heightAt(2) == about(1.5223));
}

TEST_CASE("the first bounce is at tick 52") {
  BouncePlayer player({});
  for (int tick = 1; tick < 52; ++tick) CHECK(player.stateAt(tick / 60.0).v < 0);
  const BounceState state = player.stateAt(52 / 60.0);
  CHECK(state.tick == 52);
  CHECK(state.y == -2);
  CHECK(state.v > 0);
}

TEST_CASE("between ticks, the height is a blend of the two") {
  const double expected = 0.75 * plainTicking(30).y + 0.25 * plainTicking(31).y;
  CHECK(BouncePlayer({}).heightAt(30.25 / 60) == about(expected).within(1e-9));
}

TEST_CASE("seeking the bounce back and forth gives what plain ticking does") {
  Dice dice;
  // The heavier damping settles into its cycle early, so most of these seeks skip cycles.
  for (const double damping : {0.9999, 0.9}) {
    BouncePlayer player({.damping = damping});
    for (int trial = 0; trial < 40; ++trial) {
      const int tick = dice.whole(0, 5000);
      CHECK(player.stateAt(tick / 60.0).y == about(plainTicking(tick, damping).y).within(1e-9));
    }
  }
}

TEST_CASE("a seek of a day gives what plain ticking does, and one of thirty years returns") {
  BouncePlayer player({});
  const BounceState expected = plainTicking(86'400 * 60);
  const BounceState state = player.stateAt(86'400);
  CHECK(state.tick == expected.tick);
  CHECK(state.y == about(expected.y).within(1e-9));
  CHECK(state.v == about(expected.v).within(1e-9));
  CHECK(player.stateAt(Clock::latest).tick == 60'000'000'000);
}

TEST_CASE("a bounce that lands below its restart speed is dropped again, for ever") {
  std::int64_t last = 1;
  while (!(plainTicking(last).y == -2 && plainTicking(last).v < 5)) ++last;
  BouncePlayer player({.restartSpeed = 5});
  CHECK(player.stateAt(static_cast<double>(last - 1) / 60).y == plainTicking(last - 1).y);
  CHECK(player.heightAt((static_cast<double>(last) - 0.5) / 60) == plainTicking(last - 1).y);
  for (const std::int64_t rounds : {1, 2, 1'000'000}) {
    const auto start = static_cast<double>(rounds * last);
    CHECK(player.stateAt(start / 60).y == 2);
    CHECK(player.stateAt((start + 30) / 60).y == about(0.6063));
  }
}

TEST_CASE("steering adds up the time spent on each axis, less the time held") {
  Steering steering;
  steering.change(2, {.axis = 1});
  steering.change(5, {.axis = 1, .tumbleHeld = true});
  steering.change(6, {.axis = 0, .bounceHeld = true});
  CHECK(steering.tumbleSeconds(10) == about(6, 3, 0));
  CHECK(steering.bounceSeconds(10) == 6);

  // The past is as it was.
  CHECK(steering.tumbleSeconds(3) == about(2, 1, 0));
  CHECK(steering.at(5.5).tumbleHeld);

  // A change made in the past replaces what came after it.
  steering.change(3, {.axis = 2});
  CHECK(steering.tumbleSeconds(10) == about(2, 1, 7));
  CHECK(steering.bounceSeconds(10) == 10);
}

struct Tumbling {
  Object object;
  Animator animator;

  Tumbling() { object.tumble.rate = 120; }
  Pose3 poseAt(double seconds) { return animator.place({object}, seconds)[0].pose; }
};

TEST_CASE_FIXTURE(Tumbling,
                  "a tumble grows one angle at a time, and the others keep their values") {
  animator.steering(object).change(0.5, {.axis = 2});
  CHECK(poseAt(0.25).orientation == about(30, 0, 0));
  CHECK(poseAt(1.5).orientation == about(60, 0, 120));
}

TEST_CASE_FIXTURE(Tumbling, "a child moves with its parent, and a sibling does not") {
  object.pose.origin = {0, 0, -3};
  object.children.emplace_back().pose.origin = {0, 1, 0};
  const std::vector<Object> objects{object, Object()};
  const std::vector<Placement> placements = animator.place(objects, 0.75);
  REQUIRE(placements.size() == 3);
  CHECK(transformPoint(placements[1].worldFromModel, {0, 0, 0}) == about(0, 0, -2));
  CHECK(placements[2].worldFromModel == about(glm::mat4(1)));
}

TEST_CASE_FIXTURE(Tumbling, "motion is the same at 30, 60 and 144 frames a second") {
  object.bounce = std::make_shared<Bounce>();
  for (const int hertz : {30, 60, 144}) {
    CAPTURE(hertz);
    Clock clock;
    Pose3 pose;
    for (int frame = 0; frame < 2 * hertz; ++frame) {
      clock.advance(1.0 / hertz);
      pose = poseAt(clock.time());
    }
    CHECK(pose.orientation == about(240, 0, 0));
    CHECK(pose.origin == about(0, 1.5223, 0));
  }
}

TEST_CASE_FIXTURE(Tumbling, "motion is still exact after a day of frames") {
  object.spin = {0, 7, 0};
  Clock clock;
  for (int frame = 0; frame < 86'401 * 60; ++frame) clock.advance(1.0 / 60);
  // Both rates make a whole number of turns in a day, which leaves one second's worth.
  CHECK(poseAt(clock.time()).orientation == about(120, 7, 0).within(0.01));
}

TEST_CASE_FIXTURE(Tumbling, "an object needs new frames only while one of its motions runs") {
  object.bounce = std::make_shared<Bounce>();
  animator.steering(object).change(1, {.tumbleHeld = true});
  animator.steering(object).change(2, {.tumbleHeld = true, .bounceHeld = true});
  CHECK(animator.moves(object, 1.5));
  CHECK_FALSE(animator.moves(object, 2.5));
}

TEST_CASE("a clock stays within its range, whatever it is given") {
  Clock clock;
  for (const double seconds : {-5.0, std::nan("")}) {
    clock.seek(seconds);
    clock.advance(seconds);
    CHECK(clock.time() == 0);
  }
  clock.seek(HUGE_VAL);
  CHECK(clock.time() == Clock::latest);
}

}  // namespace
}  // namespace glassbox
