#pragma once

#include <optional>

#include "glassbox/inspect/trace.h"

// A trace's numbers, as a person is shown them.
namespace glassbox::inspect {

struct Shown {
  // Such as "n", "lights[1].color" or "dot(n, l)".
  std::string name;
  glsl::ValueType type;
  // Nothing for one that has been given no value, or whose value is unknown.
  std::vector<std::optional<double>> numbers{};
  // For a part of a variable, its first register.
  glsl::Register first = glsl::zeroRegister;

  // GLSL has no type for colours, so this goes by its name and its numbers.
  bool looksLikeColor() const;
};

// `first` is where its numbers begin in `Trace::words`.
Shown shownValue(const Trace& trace, std::string name, const glsl::ValueType& type, int first);
Shown shownValue(const Trace& trace, const Trace::Value& value);

std::vector<Shown> shownParts(const Trace& trace, const Trace::Write& write, glsl::Split split);

}  // namespace glassbox::inspect
