#include "glassbox/wasm/engine/json_numbers.h"

#include <algorithm>
#include <cmath>
#include <glm/gtc/type_ptr.hpp>

namespace glassbox {

int whole(const Json& number) { return static_cast<int>(std::clamp(number.number(), -1e9, 1e9)); }

Json numbers(const float* values, int count) {
  Json::List list;
  for (const float value : std::span(values, count)) {
    const char* odd = std::isnan(value) ? "NaN" : value > 0 ? "Infinity" : "-Infinity";
    list.push_back(std::isfinite(value) ? Json(static_cast<double>(value)) : Json(odd));
  }
  return list;
}

Json numbers(const glm::vec4& vector, int count) { return numbers(&vector.x, count); }
Json numbers(const glm::mat4& matrix) { return numbers(glm::value_ptr(matrix), 16); }

Json wholes(std::span<const int> values) {
  Json::List list;
  for (const int value : values) list.push_back(value);
  return list;
}

}  // namespace glassbox
