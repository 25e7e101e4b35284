#pragma once

#include "glassbox/math/pose.h"
#include "glassbox/math/random.h"

namespace glassbox {

// Inputs for tests of properties. The seed is fixed, so a failure comes back on every run.
class Dice {
 public:
  float real(float low, float high) { return random_.between(low, high); }
  // Both ends included.
  int whole(int low, int high) { return low + static_cast<int>(random_.next() % (high - low + 1)); }
  bool oneIn(int chances) { return whole(1, chances) == 1; }

  // Arguments in braces are worked out in order, so every compiler rolls the same numbers.
  glm::vec2 vec2(float reach) { return {real(-reach, reach), real(-reach, reach)}; }
  glm::vec3 vec3(float reach) { return {vec2(reach), real(-reach, reach)}; }

  // Never near 0, and sometimes a mirror.
  float factor() {
    const float size = real(0.5F, 1.5F);
    return oneIn(4) ? -size : size;
  }
  Pose2 pose2() { return {vec2(1), real(-180, 180), {factor(), factor()}}; }
  Pose3 pose3() { return {vec3(1), vec3(180), {factor(), factor(), factor()}}; }

 private:
  Random random_{2024};
};

}  // namespace glassbox
