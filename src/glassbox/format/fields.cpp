#include "glassbox/format/fields.h"

#include <algorithm>
#include <cmath>

#include "glassbox/base/json_writer.h"
#include "glassbox/format/css_color.h"

namespace glassbox {
namespace {

std::string describe(const Json& json) {
  if (json.isText()) return "the text " + quoted(json.text());
  if (json.isList()) return "a list of " + grouped(static_cast<std::int64_t>(json.items().size()));
  if (json.isObject()) return "an object in { }";
  return writeJson(json);
}

std::string describe(Limits limits, double given) {
  const auto plain = [](double number) {
    return number == std::floor(number) ? grouped(static_cast<std::int64_t>(number))
                                        : writeJson(number);
  };
  if (given > limits.high) return "at most " + plain(limits.high);
  return limits.low == positive.low ? "more than 0" : "at least " + plain(limits.low);
}

bool looksUnquoted(const std::string& text) {
  return text == "true" || text == "false" ||
         (!text.empty() && text.find_first_not_of("-.0123456789") == std::string::npos);
}

}  // namespace

void Field::fail(std::string message) const { report_->error(json_->offset, std::move(message)); }

void Field::failExpecting(std::string_view expected) const {
  if (report_->full()) return;
  fail((key_.empty() ? "A scene" : quoted(key_)) + " must be " + std::string(expected) +
       ", but it is " + describe(*json_) + "." +
       (looksUnquoted(json_->text()) ? " Remove the quotes." : ""));
}

bool Field::flag(bool fallback) const {
  if (json_->isFlag()) return json_->flag();
  if (*this) failExpecting("true or false");
  return fallback;
}

double Field::number(double fallback, Limits limits) const {
  if (!*this) return fallback;
  const double given = json_->number();
  if (json_->isNumber() && given >= limits.low && given <= limits.high) return given;
  failExpecting(json_->isNumber() ? describe(limits, given) : "a number");
  return fallback;
}

float Field::real(float fallback, Limits limits) const {
  return static_cast<float>(number(fallback, limits));
}

int Field::whole(int fallback, Limits limits) const {
  const double given = number(fallback, limits);
  if (given == std::floor(given)) return static_cast<int>(given);
  failExpecting("a whole number");
  return fallback;
}

std::string Field::text(std::string_view fallback) const {
  if (json_->isText()) return json_->text();
  if (*this) failExpecting("text in double quotes");
  return std::string(fallback);
}

std::string Field::lines() const {
  if (!json_->isList()) return text();
  std::string joined;
  for (const Field& line : items()) joined += line.text() + "\n";
  return joined;
}

Color Field::color(Color fallback) const {
  if (!*this) return fallback;
  if (json_->items().size() == 3 || json_->items().size() == 4) {
    std::vector<double> parts = numbers({0, 1});
    parts.resize(4, 1);
    return {parts[0], parts[1], parts[2], parts[3]};
  }
  if (const std::optional<Color> parsed = readCssColor(json_->text())) return *parsed;
  if (json_->isText()) {
    fail(quoted(json_->text()) + " is not a colour." + colorSuggestion(json_->text()));
  } else {
    failExpecting(R"(a colour such as "#3388ff", "teal" or [0.2, 0.5, 1])");
  }
  return fallback;
}

Interval Field::interval(Interval fallback, Limits limits) const {
  if (!*this) return fallback;
  if (json_->isNumber()) {
    const float both = real(fallback.low, limits);
    return {both, both};
  }
  if (json_->items().size() != 2) {
    failExpecting("a number or a range, [low, high]");
    return fallback;
  }
  const std::vector<double> ends = numbers(limits);
  return {static_cast<float>(std::min(ends[0], ends[1])),
          static_cast<float>(std::max(ends[0], ends[1]))};
}

FieldList Field::items() const {
  if (*this && !json_->isList()) failExpecting("a list in [ ]");
  for (const Json& item : json_->items()) {
    if (item.isNull()) report_->error(item.offset, "A list cannot hold null.");
  }
  return {json_->items(), key_, *report_};
}

FieldList Field::itemsUpTo(int most) const {
  if (std::ssize(json_->items()) <= most) return items();
  failExpecting("a list of at most " + grouped(most));
  return {{}, key_, *report_};
}

FieldList Field::oneOrMore() const {
  return *this && !json_->isList() ? FieldList({json_, 1}, key_, *report_) : items();
}

std::vector<std::pair<std::string_view, Field>> Field::entries() const {
  if (*this && !json_->isObject()) failExpecting("an object in { }");
  std::vector<std::pair<std::string_view, Field>> fields;
  for (const Member& member : json_->members()) {
    fields.emplace_back(member.key, Field(member.value, member.key, *report_));
  }
  return fields;
}

std::vector<double> Field::numbers(Limits limits) const {
  std::vector<double> values;
  const double fallback = std::clamp(0.0, limits.low, limits.high);
  for (const Field& item : oneOrMore()) values.push_back(item.number(fallback, limits));
  return values;
}

bool Field::readExactly(std::span<double> numbers) const {
  if (json_->items().size() != numbers.size()) {
    if (*this) failExpecting("a list of " + std::to_string(numbers.size()) + " numbers");
    return false;
  }
  auto number = numbers.begin();
  for (const Field& item : items()) *number++ = item.number(0);
  return true;
}

int Field::indexIn(Words names, int fallback) const {
  if (!*this) return fallback;
  const std::string given = lowerCase(json_->text());
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (names[i].size() == given.size() && lowerCase(names[i]) == given) return static_cast<int>(i);
  }
  if (json_->isText()) {
    fail(quoted(key_) + " cannot be " + quoted(json_->text()) + "." + suggestion(given, names));
  } else {
    failExpecting(alternatives(names));
  }
  return fallback;
}

Fields::Fields(const Field& field, std::string_view what) : field_(field), what_(what) {
  if (field && !field.json().isObject()) field.failExpecting(std::string(what) + " in { }");
  constexpr std::size_t usualKeyCount = 48;
  if (field) asked_.reserve(usualKeyCount);
}

Fields::~Fields() {
  Report& report = field_.report();
  for (const Member& member : field_.json().members()) {
    if (anyKey_ || report.full()) break;
    // Editors look for "$schema".
    if (member.key == "$schema" || std::count(asked_.begin(), asked_.end(), member.key) > 0)
      continue;
    report.error(member.keyOffset, quoted(member.key) + " is not a key of " + std::string(what_) +
                                       "." + suggestion(member.key, asked_));
    // A misspelt key should not be reported a second time as a missing key.
    std::erase(missing_, closestWord(member.key, asked_));
  }
  for (const std::string_view key : missing_) {
    field_.fail(quoted(key) + " is missing: " + std::string(what_) + " needs it.");
  }
}

Field Fields::operator[](std::string_view key) {
  const Json& value = field_.json()[key];
  if (field_) asked_.push_back(key);
  // The keys are asked for in the same order every time, so a key's place stands for it.
  if (hash_) hash_ = *hash_ * 31 + (value.isNull() ? 0 : value.hash());
  return {value, key, field_.report()};
}

Field Fields::required(std::string_view key) {
  const Field field = (*this)[key];
  if (!field && field_.json().isObject()) missing_.push_back(key);
  return field;
}

}  // namespace glassbox
