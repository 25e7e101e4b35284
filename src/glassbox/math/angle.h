#pragma once

#include <cmath>
#include <glm/glm.hpp>

namespace glassbox {

// The angle, in [0, 360), of something that starts at `phase` and turns at `rate` degrees a second.
// A float would be a whole degree out after a day, so reduce in double and only then narrow.
inline float angleAfter(double phase, double rate, double seconds) {
  const double degrees = phase + rate * seconds;
  const auto reduced = static_cast<float>(degrees - 360.0 * std::floor(degrees / 360.0));
  return reduced < 360.0F ? reduced : 0.0F;
}

struct SinesAndCosines {
  glm::vec3 sines;
  glm::vec3 cosines;
};

// As good as a float can be, and exact at right angles. In the browser it takes a fraction of the
// time of six calls to std::sin and std::cos.
SinesAndCosines sinesAndCosines(glm::vec3 degrees);

}  // namespace glassbox
