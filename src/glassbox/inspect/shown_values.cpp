#include "glassbox/inspect/shown_values.h"

#include <algorithm>
#include <cmath>

#include "glassbox/base/wording.h"
#include "glassbox/inspect/source_text.h"

namespace glassbox::inspect {

bool Shown::looksLikeColor() const {
  if (type.base != glsl::Base::Float || type.rows < 3 || type.rows != type.size()) return false;
  glm::dvec3 rgb;
  for (int i = 0; i < 3; ++i) {
    rgb[i] = numbers[i].value_or(NAN);
    if (!std::isfinite(rgb[i])) return false;
  }
  const std::string lower = lowerCase(name);
  const auto mentions = [&lower](std::initializer_list<const char*> words) {
    return std::any_of(words.begin(), words.end(),
                       [&lower](const char* word) { return lower.find(word) != lower.npos; });
  };
  if (mentions({"col", "rgb", "tint", "fragdata", "texture", "albedo"})) return true;
  // A direction has a length of 1, as pure red, green and blue also have.
  const bool isDirection =
      std::abs(glm::length(rgb) - 1) < 1e-3 && std::max({rgb.r, rgb.g, rgb.b}) < 1;
  return rgb == glm::clamp(rgb, 0.0, 1.0) && !isDirection &&
         !mentions({"pos", "point", "coord", "normal", "dir", "["});
}

Shown shownValue(const Trace& trace, std::string name, const glsl::ValueType& type, int first) {
  Shown shown{std::move(name), type};
  for (int at = first; at < first + type.size(); ++at)
    shown.numbers.push_back(trace.unset[at] || trace.unknown[at]
                                ? std::nullopt
                                : std::optional(numberIn(trace.words[at], type.base)));
  return shown;
}

Shown shownValue(const Trace& trace, const Trace::Value& value) {
  const glsl::Note& note = trace.code->notes[value.note];
  return shownValue(trace, textOf(*trace.code, note.node), note.type, value.first);
}

std::vector<Shown> shownParts(const Trace& trace, const Trace::Write& write, glsl::Split split) {
  const glsl::Variable& variable = trace.code->variables[write.variable];
  std::vector<Shown> parts;
  for (glsl::Part& part : partsOf(variable.whole(), split, trace.code->structures)) {
    parts.push_back(shownValue(trace, std::move(part.name), part.type,
                               write.first + part.offset - variable.first));
    parts.back().first = part.offset;
  }
  return parts;
}

}  // namespace glassbox::inspect
