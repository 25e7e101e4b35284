#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "glassbox/math/pose.h"
#include "glassbox/scene/shape.h"

// What a scene file says about a 2D scene. `Mobile` builds the scene graph from it.
namespace glassbox {

using Shapes = std::vector<std::shared_ptr<const Shape>>;

struct Interval {
  float low = 0;
  float high = 0;
};

// Many small bodies whose numbers are picked at random from these intervals.
struct Belt {
  std::string name;
  int count = 0;
  Interval distance;
  Interval radius;
  Interval rate;
  Interval spin;
  Shapes shapes;
};

// Which of its parent's two coordinate systems a satellite's orbit hangs from. `Body` is the
// classic mistake, in which the parent's size and spin leak into the satellite.
enum class HangsFrom { Orbit, Body };

struct Orbit {
  float distance = 0;
  float radius = 0;
  // Degrees, and degrees a second. Doubles, because they are multiplied by a day's seconds.
  double phase = 0;
  double rate = 0;
  double spin = 0;
};

struct Body : Orbit {
  std::string name;
  HangsFrom hangsFrom = HangsFrom::Orbit;
  // Measured in the body's own system, where its radius is 1.
  Shapes shapes;
  std::optional<Belt> belt;
  std::vector<Body> satellites;
};

// A coordinate system that a file writes out in full.
struct SystemPlan {
  std::string name;
  Pose2 pose;
  double spin = 0;
  Shapes shapes;
  std::vector<SystemPlan> children;
};

}  // namespace glassbox
