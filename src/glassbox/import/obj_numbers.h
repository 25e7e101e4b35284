#pragma once

#include <string_view>

namespace glassbox::obj {

struct Number {
  double value = 0;
  // Null, or why the word is no number. It follows `line 12 has "1,5"`.
  const char* fault = nullptr;
};

// A decimal number such as "-.5e3". The whole word must be part of it.
Number readNumber(std::string_view word);

// Whether the word is how some C library prints a NaN or an infinity: "nan", "-nan(ind)", "1.#INF".
bool isNotFinite(std::string_view word);

}  // namespace glassbox::obj
