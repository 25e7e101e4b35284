#pragma once

#include <cmath>
#include <type_traits>

#include "printing.h"

namespace glassbox {

// `CHECK(point == about(1, 2))` passes if no component is further out than the tolerance.
template <typename Value>
struct About {
  Value value;
  double tolerance = 1e-4;

  About within(double other) const { return {value, other}; }

  template <typename Actual>
  friend bool operator==(const Actual& actual, const About& expected) {
    if constexpr (std::is_arithmetic_v<Value>) {
      return std::abs(actual - expected.value) <= expected.tolerance;
    } else {
      static_assert(Actual::length() == Value::length());
      for (int i = 0; i < Value::length(); ++i) {
        using Part = std::decay_t<decltype(expected.value[i])>;
        if (!(actual[i] == About<Part>{expected.value[i], expected.tolerance})) return false;
      }
      return true;
    }
  }

  friend std::ostream& operator<<(std::ostream& out, const About& expected) {
    return out << doctest::toString(expected.value) << " ± " << expected.tolerance;
  }
};

template <typename Value>
About<Value> about(const Value& value) {
  return {value};
}
inline About<glm::dvec2> about(double x, double y) { return {{x, y}}; }
inline About<glm::dvec3> about(double x, double y, double z) { return {{x, y, z}}; }
inline About<glm::dvec4> about(double x, double y, double z, double w) { return {{x, y, z, w}}; }

}  // namespace glassbox
