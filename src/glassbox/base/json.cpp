#include "glassbox/base/json.h"

#include <algorithm>

namespace glassbox {
namespace {

template <typename Contents, typename Variant>
const Contents& contentsOrEmpty(const Variant& value) {
  static const Contents empty;
  const auto* shared = std::get_if<std::shared_ptr<const Contents>>(&value);
  return shared == nullptr ? empty : **shared;
}

}  // namespace

Json::Json(List items) : value_(std::make_shared<const List>(std::move(items))) {}
Json::Json(Members members) : value_(std::make_shared<const Members>(std::move(members))) {}

// Out of line, or every file that copies a value would carry its own copy of this code.
Json::Json(const Json& other) = default;
Json::Json(Json&& other) noexcept = default;
Json& Json::operator=(const Json& other) = default;
Json& Json::operator=(Json&& other) noexcept = default;
Json::~Json() = default;

bool Json::flag() const {
  const bool* flag = std::get_if<bool>(&value_);
  return flag != nullptr && *flag;
}

double Json::number() const {
  const double* number = std::get_if<double>(&value_);
  return number == nullptr ? 0 : *number;
}

const std::string& Json::text() const {
  static const std::string empty;
  const std::string* text = std::get_if<std::string>(&value_);
  return text == nullptr ? empty : *text;
}

const Json::List& Json::items() const { return contentsOrEmpty<List>(value_); }
const Json::Members& Json::members() const { return contentsOrEmpty<Members>(value_); }

const Json& Json::operator[](std::string_view key) const {
  static const Json null;
  for (const Member& member : members()) {
    if (member.key == key) return member.value;
  }
  return null;
}

Json Json::with(std::string_view key, Json value) const {
  Members changed = members();
  const auto place = std::find_if(changed.begin(), changed.end(),
                                  [key](const Member& member) { return member.key == key; });
  if (value.isNull()) {
    if (place != changed.end()) changed.erase(place);
  } else if (place != changed.end()) {
    place->value = std::move(value);
  } else {
    const int keyOffset = value.offset;
    changed.push_back({std::string(key), std::move(value), keyOffset});
  }
  return Json(std::move(changed)).at(offset);
}

Json Json::at(int newOffset) const {
  Json moved = *this;
  moved.offset = newOffset;
  return moved;
}

bool Json::operator==(const Json& other) const {
  if (value_ == other.value_) return true;
  if (isList() && other.isList()) return items() == other.items();
  if (!isObject() || !other.isObject()) return false;
  const auto sameThere = [&other](const Member& mine) { return mine.value == other[mine.key]; };
  const auto onlyThere = [this](const Member& theirs) {
    return !theirs.value.isNull() && (*this)[theirs.key].isNull();
  };
  return std::all_of(members().begin(), members().end(), sameThere) &&
         std::none_of(other.members().begin(), other.members().end(), onlyThere);
}

JsonObject& JsonObject::add(std::string_view key, Json value) {
  members_.push_back({std::string(key), std::move(value)});
  return *this;
}

}  // namespace glassbox
