#include "glassbox/base/json_numbers.h"

#include <algorithm>
#include <cmath>
#include <glm/gtc/type_ptr.hpp>

namespace glassbox {

int whole(const Json& number) { return static_cast<int>(std::clamp(number.number(), -1e9, 1e9)); }

Json wholes(std::span<const int> values) {
  return listOf(values, [](int each) { return Json(each); });
}

Json texts(std::span<const std::string> items) { return Json::List(items.begin(), items.end()); }

Json anyNumber(double value) {
  if (std::isfinite(value)) return value;
  return JsonObject().add("notFinite", std::isnan(value) ? "NaN"
                                       : value > 0       ? "Infinity"
                                                         : "-Infinity");
}

Json numbers(std::span<const double> values) { return listOf(values, anyNumber); }
Json numbers(const float* values, int count) { return listOf(std::span(values, count), anyNumber); }
Json numbers(const glm::vec4& vector, int count) { return numbers(&vector.x, count); }
Json numbers(const glm::mat4& matrix) { return numbers(glm::value_ptr(matrix), 16); }

Json bytesAt(const void* address, std::size_t size) {
  return JsonObject()
      .add("address", static_cast<double>(reinterpret_cast<std::uintptr_t>(address)))
      .add("size", static_cast<double>(size));
}

}  // namespace glassbox
