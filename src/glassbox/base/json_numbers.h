#pragma once

#include <glm/glm.hpp>
#include <span>

#include "glassbox/base/json.h"

// Numbers and lists on their way into and out of messages.
namespace glassbox {

int whole(const Json& number);
Json wholes(std::span<const int> values);
Json texts(std::span<const std::string> items);

// JSON has no NaN or infinity, so one of those goes as {"notFinite": "NaN"}, and the page turns it
// back into a number.
Json anyNumber(double value);
Json numbers(std::span<const double> values);
Json numbers(const float* values, int count);
Json numbers(const glm::vec4& vector, int count = 4);
Json numbers(const glm::mat4& matrix);

// Bytes that the page reads straight from the module's memory, before its next message.
Json bytesAt(const void* address, std::size_t size);

// A list of what `describe` makes of each item.
template <typename Items, typename Describe>
Json listOf(const Items& items, Describe describe) {
  Json::List list;
  for (const auto& each : items) list.push_back(describe(each));
  return list;
}

}  // namespace glassbox
