#pragma once

#include <array>
#include <string>

namespace glassbox::exercise {

// The classic slips, which Glassbox finds with no help from an exercise's author.
enum class Slip { Order, Sign, NotNormalised, NotClamped, Degrees, Transposed, PointForDirection };

inline const char* nameOf(Slip slip) {
  constexpr std::array names{"order",   "sign",       "not-normalised",     "not-clamped",
                             "degrees", "transposed", "point-for-direction"};
  return names.at(static_cast<std::size_t>(slip));
}

inline constexpr char otherMistake[] = "other";

struct Finding {
  std::string mistake;
  // Markdown.
  std::string message;
  // In the student's code: "vertex", "fragment" or "program", and the object whose shader it is.
  std::string file{};
  std::string object{};
  // 0 if it is not known.
  int line = 0;
};

// `cause` is such as "the normal is reversed".
inline Finding slipFinding(Slip slip, const std::string& cause) {
  return {nameOf(slip), "Yours is what you get if " + cause + "."};
}

// A user's name or expression, as Markdown that shows it just as it is.
inline std::string asCode(std::string text) {
  for (char& each : text) each = each == '`' ? '\'' : each == '\n' ? ' ' : each;
  return "`" + text + "`";
}

}  // namespace glassbox::exercise
