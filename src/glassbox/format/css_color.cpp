#include "glassbox/format/css_color.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "glassbox/base/wording.h"
#include "glassbox/format/color_names.h"
#include "glassbox/format/color_spaces.h"

namespace glassbox {
namespace {

constexpr std::string_view spaces = " \t\n\r\f";
constexpr std::string_view decimalDigits = "0123456789";
constexpr std::string_view hexDigits = "0123456789abcdef";
constexpr std::string_view nameLetters = "abcdefghijklmnopqrstuvwxyz0123456789-";

// Each `take` function removes what it reads from the front of `rest`.
std::string_view takeAll(std::string_view& rest, std::string_view letters) {
  const std::string_view taken = rest.substr(0, rest.find_first_not_of(letters));
  rest.remove_prefix(taken.size());
  return taken;
}

bool take(std::string_view& rest, std::string_view wanted) {
  if (!rest.starts_with(wanted)) return false;
  rest.remove_prefix(wanted.size());
  return true;
}

double takeSign(std::string_view& rest) { return !take(rest, "+") && take(rest, "-") ? -1 : 1; }

// Far beyond any colour, yet small enough that no conversion overflows.
constexpr double largestComponent = 1e30;

double wholeNumber(std::string_view digits) {
  double number = 0;
  for (const char digit : digits) number = std::min(number * 10 + (digit - '0'), largestComponent);
  return number;
}

// By hand, because strtod is large and obeys the locale.
std::optional<double> takeNumber(std::string_view& rest) {
  const double sign = takeSign(rest);
  std::string_view digits = takeAll(rest, decimalDigits);
  double number = wholeNumber(digits);
  if (take(rest, ".")) {
    digits = takeAll(rest, decimalDigits).substr(0, 20);
    number += wholeNumber(digits) / std::pow(10, digits.size());
  }
  if (digits.empty()) return std::nullopt;
  if (take(rest, "e")) {
    const double exponentSign = takeSign(rest);
    digits = takeAll(rest, decimalDigits);
    if (digits.empty()) return std::nullopt;
    number *= std::pow(10, exponentSign * std::min(wholeNumber(digits), 100.0));
  }
  return sign * std::min(number, largestComponent);
}

enum class Unit { Plain, Percent, Degrees, None };

struct Argument {
  double number = 0;
  Unit unit = Unit::Plain;

  // The value on a scale where 100% is `full`.
  double outOf(double full) const { return unit == Unit::Percent ? number / 100 * full : number; }
};

std::optional<Argument> takeArgument(std::string_view& rest) {
  takeAll(rest, spaces);
  if (std::string_view after = rest; takeAll(after, nameLetters) == "none") {
    rest = after;
    return Argument{0, Unit::None};
  }
  const std::optional<double> number = takeNumber(rest);
  if (!number) return std::nullopt;
  if (take(rest, "%")) return Argument{*number, Unit::Percent};
  const std::string_view unit = takeAll(rest, nameLetters);
  if (unit.empty()) return Argument{*number, Unit::Plain};
  if (unit == "deg") return Argument{*number, Unit::Degrees};
  if (unit == "grad") return Argument{*number * 360 / 400, Unit::Degrees};
  if (unit == "rad") return Argument{*number * 180 / std::numbers::pi, Unit::Degrees};
  if (unit == "turn") return Argument{*number * 360, Unit::Degrees};
  return std::nullopt;
}

// Three channels and the opacity.
struct Arguments {
  std::array<Argument, 4> values{{{}, {}, {}, {1}}};
  bool commas = false;
};

// Reads "1 2 3 / 4)", or the older "1, 2, 3, 4)". The fourth value is optional.
std::optional<Arguments> readArguments(std::string_view rest) {
  Arguments arguments;
  arguments.commas = rest.find(',') != std::string_view::npos;
  for (std::size_t i = 0; i < arguments.values.size(); ++i) {
    const std::string_view separator = arguments.commas ? "," : i == 3 ? "/" : "";
    if (i > 0 && !take(rest, separator)) return std::nullopt;
    const std::optional<Argument> argument = takeArgument(rest);
    if (!argument) return std::nullopt;
    arguments.values[i] = *argument;
    takeAll(rest, spaces);
    if (i >= 2 && rest == ")") return arguments;
  }
  return std::nullopt;
}

bool unitsSuit(std::string_view function, const Arguments& arguments) {
  const auto& values = arguments.values;
  const int hueAt = function == "hsl" || function == "hwb" ? 0 : function.ends_with("lch") ? 2 : -1;
  for (int i = 0; i < 4; ++i) {
    if (values[i].unit == (i == hueAt ? Unit::Percent : Unit::Degrees)) return false;
    if (values[i].unit == Unit::None && arguments.commas) return false;
  }
  if (!arguments.commas) return true;
  // Only the two oldest functions take commas, and then they are stricter.
  if (function == "hsl") return values[1].unit == Unit::Percent && values[2].unit == Unit::Percent;
  return function == "rgb" && values[0].unit == values[1].unit && values[1].unit == values[2].unit;
}

std::optional<glm::dvec3> srgbFrom(std::string_view function, std::string_view space,
                                   const Arguments& arguments) {
  const auto& values = arguments.values;
  // The arguments say what 100% stands for in each channel.
  const auto channels = [&](double first, double others) {
    return glm::dvec3(values[0].outOf(first), values[1].outOf(others), values[2].outOf(others));
  };
  if (function == "rgb") return channels(255, 255) / 255.0;
  if (function == "color") return srgbFromSpace(space, channels(1, 1));

  const double hue = values[0].number;
  const glm::dvec3 shares = glm::max(channels(100, 100) / 100.0, 0.0);
  if (function == "hsl")
    return srgbFromHsl(hue, std::min(shares[1], 1.0), std::min(shares[2], 1.0));
  if (function == "hwb") return srgbFromHwb(hue, shares[1], shares[2]);

  const auto lightnessFirst = [&](double white, double others) {
    glm::dvec3 scaled = channels(white, others);
    scaled[0] = std::clamp(scaled[0], 0.0, white);
    return scaled;
  };
  if (function == "lab") return srgbFromLab(lightnessFirst(100, 125));
  if (function == "lch") return srgbFromLab(labFromLch(lightnessFirst(100, 150)));
  if (function == "oklab") return srgbFromOklab(lightnessFirst(1, 0.4));
  if (function == "oklch") return srgbFromOklab(labFromLch(lightnessFirst(1, 0.4)));
  return std::nullopt;
}

std::optional<Color> readFunction(std::string_view rest) {
  std::string_view function = takeAll(rest, nameLetters);
  if (function == "rgba" || function == "hsla") function.remove_suffix(1);
  if (!take(rest, "(")) return std::nullopt;
  takeAll(rest, spaces);
  const std::string_view space = function == "color" ? takeAll(rest, nameLetters) : "";

  const std::optional<Arguments> arguments = readArguments(rest);
  if (!arguments || !unitsSuit(function, *arguments)) return std::nullopt;
  const std::optional<glm::dvec3> rgb = srgbFrom(function, space, *arguments);
  if (!rgb) return std::nullopt;
  return Color(glm::clamp(glm::dvec4(*rgb, arguments->values[3].outOf(1)), 0.0, 1.0));
}

std::optional<Color> readHex(std::string_view digits) {
  const std::size_t width = digits.size() > 4 ? 2 : 1;
  if (digits.size() != 3 * width && digits.size() != 4 * width) return std::nullopt;
  if (digits.find_first_not_of(hexDigits) != std::string_view::npos) return std::nullopt;
  Color color(1);
  for (int channel = 0; !digits.empty(); ++channel, digits.remove_prefix(width)) {
    // A lone digit counts twice: #f80 is #ff8800.
    const std::size_t byte = 16 * hexDigits.find(digits[0]) + hexDigits.find(digits[width - 1]);
    color[channel] = static_cast<float>(byte) / 255;
  }
  return color;
}

std::string trimmedLowerCase(std::string_view text) {
  takeAll(text, spaces);
  return lowerCase(text.substr(0, text.find_last_not_of(spaces) + 1));
}

}  // namespace

std::optional<Color> readCssColor(std::string_view text) {
  const std::string lower = trimmedLowerCase(text);
  std::string_view rest = lower;
  if (take(rest, "#")) return readHex(rest);
  if (rest.ends_with(')')) return readFunction(rest);
  return readHex(namedColorDigits(rest).value_or(""));
}

std::string colorSuggestion(std::string_view text) {
  const std::string lower = trimmedLowerCase(text);
  std::string_view rest = lower;
  const bool hashed = take(rest, "#");
  take(rest, "0x");
  const std::string meant =
      readHex(rest) ? "#" + std::string(rest) : std::string(closestColorName(rest));
  // After a '#', a near miss is more likely bad hex than a bad name.
  if (!meant.empty() && (!hashed || readCssColor(rest) || readHex(rest))) {
    return " Did you mean " + quoted(meant) + "?";
  }
  return " Write a name such as \"teal\", or \"#3388ff\", or \"rgb(51 136 255)\".";
}

}  // namespace glassbox
