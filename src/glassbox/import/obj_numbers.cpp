#include "glassbox/import/obj_numbers.h"

#include <rapidjson/rapidjson.h>
// This needs the header above.
#include <rapidjson/internal/strtod.h>

#include <algorithm>
#include <cstdint>

#include "glassbox/base/wording.h"
#include "glassbox/import/obj_words.h"

// The C library's strtod() works in 128-bit floats, which WebAssembly has to emulate. So the digits
// are gathered here, and RapidJSON turns them into a double as it does those of a JSON number.
namespace glassbox::obj {
namespace {

bool takeEither(std::string_view& rest, char one, char other) {
  if (rest.empty() || (rest[0] != one && rest[0] != other)) return false;
  rest.remove_prefix(1);
  return true;
}

// Whether the sign, if there is one, is a minus.
bool takeSign(std::string_view& rest) {
  const bool negative = !rest.empty() && rest[0] == '-';
  takeEither(rest, '+', '-');
  return negative;
}

// significand × 10^exponent
struct Decimal {
  std::uint64_t significand = 0;
  int exponent = 0;

  // Whether there were any. Digits beyond a double's precision only add to the exponent.
  bool takeDigits(std::string_view& rest, bool afterPoint) {
    constexpr std::uint64_t full = 100'000'000'000'000'000;
    std::size_t count = 0;
    for (; count < rest.size() && isDigit(rest[count]); ++count) {
      if (significand < full) {
        significand = 10 * significand + (rest[count] - '0');
      } else {
        ++exponent;
      }
    }
    if (afterPoint) exponent -= static_cast<int>(count);
    rest.remove_prefix(count);
    return count > 0;
  }
};

// Below this, a number can still be squared in a float.
constexpr double tooLarge = 1e18;
constexpr std::uint64_t largestExponent = 9999;

}  // namespace

Number readNumber(std::string_view word) {
  const bool negative = takeSign(word);
  Decimal decimal;
  bool complete = decimal.takeDigits(word, false);
  if (takeEither(word, '.', '.')) complete = decimal.takeDigits(word, true) || complete;
  if (takeEither(word, 'e', 'E')) {
    const bool divides = takeSign(word);
    Decimal power;
    complete = power.takeDigits(word, false) && complete;
    if (divides && power.significand > largestExponent)
      return {0, ", which is too small a number."};
    const auto places = static_cast<int>(std::min(power.significand, largestExponent));
    decimal.exponent += divides ? -places : places;
  }
  if (!word.empty() || !complete) {
    return {0, complete && word[0] == ',' ? ", but a number needs a decimal point and no commas."
                                          : " where a number belongs."};
  }

  // RapidJSON's table of powers ends at 10^308, and anything near that is refused anyway.
  const double size = rapidjson::internal::StrtodNormalPrecision(
      static_cast<double>(decimal.significand), std::min(decimal.exponent, 100));
  if (size >= tooLarge) return {0, ", which is too large a number."};
  return {negative ? -size : size};
}

bool isNotFinite(std::string_view word) {
  takeSign(word);
  const std::string start = lowerCase(word.substr(0, 3));
  return start == "nan" || start == "inf" || start == "1.#";
}

}  // namespace glassbox::obj
