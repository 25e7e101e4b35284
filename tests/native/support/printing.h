#pragma once

#include <doctest/doctest.h>

#include <glm/glm.hpp>
#include <ostream>
#include <vector>

// Lets a failed check show the vectors, matrices and lists that it compared.
namespace doctest {

template <typename Items>
String inBrackets(const Items& items, std::size_t count) {
  String text = "[";
  for (std::size_t i = 0; i < count; ++i) {
    text += String(i > 0 ? ", " : "") + toString(items[static_cast<int>(i)]);
  }
  return text + "]";
}

template <int Size, typename Number>
struct StringMaker<glm::vec<Size, Number>> {
  static String convert(const glm::vec<Size, Number>& vector) { return inBrackets(vector, Size); }
};

template <int Size>
struct StringMaker<glm::mat<Size, Size, float>> {
  static String convert(const glm::mat<Size, Size, float>& columns) {
    return inBrackets(columns, Size);
  }
};

template <typename Item>
struct StringMaker<std::vector<Item>> {
  static String convert(const std::vector<Item>& items) { return inBrackets(items, items.size()); }
};

}  // namespace doctest
