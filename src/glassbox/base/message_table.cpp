#include "glassbox/base/message_table.h"

#include <algorithm>
#include <cassert>

#include "glassbox/base/json_numbers.h"

namespace glassbox {
namespace {

// Takes the first item off a list.
std::string_view takeItem(std::string_view& list, char separator) {
  const std::string_view item = list.substr(0, list.find(separator));
  list.remove_prefix(std::min(item.size() + 1, list.size()));
  return item;
}

// Empty if there is no such parameter.
std::string_view parameterType(std::string_view parameters, std::string_view name) {
  while (!parameters.empty()) {
    std::string_view declaration = takeItem(parameters, ' ');
    if (takeItem(declaration, ':') == name) return declaration;
  }
  return {};
}

bool hasType(const Json& value, std::string_view type) {
  if (type.empty()) return false;
  // JSON.stringify() writes NaN and the infinities as null.
  if (type == "json" || value.isNull()) return true;
  if (type == "number") return value.isNumber();
  if (type == "string") return value.isText();
  if (type == "boolean") return value.isFlag();
  while (!type.empty()) {
    if (takeItem(type, '|') == value.text()) return true;
  }
  return false;
}

}  // namespace

const Json& Arguments::operator[](std::string_view key) const {
  assert(!parameterType(parameters, key).empty() && "The message's row lacks this parameter.");
  return command[key];
}

int Arguments::whole(std::string_view key) const { return glassbox::whole((*this)[key]); }

float Arguments::real(std::string_view key) const {
  return static_cast<float>(std::clamp((*this)[key].number(), -1e9, 1e9));
}

const std::string* Arguments::firstUnknown() const {
  for (const Member& argument : command.members()) {
    if (argument.key == "do" || argument.key == "about") continue;
    if (!hasType(argument.value, parameterType(parameters, argument.key))) return &argument.key;
  }
  return nullptr;
}

}  // namespace glassbox
