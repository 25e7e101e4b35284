#pragma once

#include <cstdint>

#include "glassbox/math/random.h"
#include "glassbox/scene/body.h"

namespace glassbox {

// Calls `each` with the number, from 1, and the orbit of every member. The same seed always gives
// the same members.
template <typename Each>
void forEachMember(const Belt& belt, std::uint64_t seed, Each each) {
  Random random(seed, belt.name);
  const auto from = [&random](Interval interval) {
    return random.between(interval.low, interval.high);
  };
  for (int number = 1; number <= belt.count; ++number) {
    // Inside braces, C++ makes the calls from left to right, so every compiler picks the same
    // numbers.
    each(number, Orbit{from(belt.distance), from(belt.radius), from({0, 360}), from(belt.rate),
                       from(belt.spin)});
  }
}

inline std::string memberName(const Belt& belt, int number) {
  return belt.name + " " + std::to_string(number);
}

}  // namespace glassbox
