#pragma once

#include <string>
#include <vector>

#include "glassbox/base/json_reader.h"
#include "glassbox/base/json_writer.h"
#include "printing.h"

namespace glassbox {

using Texts = std::vector<std::string>;

inline Json json(std::string_view text) {
  Report report("", text);
  const std::optional<Json> value = readJson(text, report);
  REQUIRE_MESSAGE(!report.failed(), "This is not JSON: ", text);
  return value.value_or(Json());
}

inline Texts textsOf(const Json& list) {
  Texts texts;
  for (const Json& item : list.items()) texts.push_back(item.text());
  return texts;
}

// Each as "line:column message".
inline Texts faultsIn(const Report& report) {
  Texts faults;
  for (const Diagnostic& each : report.diagnostics()) {
    faults.push_back(std::to_string(each.line) + ":" + std::to_string(each.column) + " " +
                     each.message);
  }
  return faults;
}

inline bool mentions(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

// A faulty file with a ‸ written in where the fault should be reported.
struct MarkedText {
  explicit MarkedText(std::string marked) : text(std::move(marked)) {
    constexpr std::string_view mark = "‸";
    const std::size_t at = text.find(mark);
    place = "1:" + std::to_string(at + 1) + " ";
    text.erase(at, mark.size());
  }

  void checkOnlyFault(const Texts& faults, std::string_view cause) const {
    INFO(text, "\nshould give ", place, cause, "\nand gives ", doctest::toString(faults));
    CHECK((faults.size() == 1 && faults[0].starts_with(place) && mentions(faults[0], cause)));
  }

  std::string text;
  std::string place;
};

}  // namespace glassbox

template <>
struct doctest::StringMaker<glassbox::Json> {
  static String convert(const glassbox::Json& value) { return glassbox::writeJson(value).c_str(); }
};
