// Finds a message in the table, checks its arguments, and answers it.
#include "glassbox/wasm/engine/engine.h"

#include <algorithm>
#include <cassert>

#include "glassbox/base/wording.h"
#include "glassbox/wasm/engine/json_numbers.h"
#include "glassbox/wasm/engine/messages.h"

namespace glassbox {
namespace {

// Takes the first item off a list.
std::string_view takeItem(std::string_view& list, char separator) {
  const std::string_view item = list.substr(0, list.find(separator));
  list.remove_prefix(std::min(item.size() + 1, list.size()));
  return item;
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

std::string_view Message::typeOf(std::string_view parameter) const {
  for (std::string_view rest = parameters; !rest.empty();) {
    std::string_view declaration = takeItem(rest, ' ');
    if (takeItem(declaration, ':') == parameter) return declaration;
  }
  return {};
}

const Json& Request::operator[](std::string_view key) const {
  assert(!message.typeOf(key).empty() && "The message's row in the table lacks this parameter.");
  return arguments[key];
}

int Request::whole(std::string_view key) const { return glassbox::whole((*this)[key]); }

float Request::real(std::string_view key) const {
  return static_cast<float>(std::clamp((*this)[key].number(), -1e9, 1e9));
}

Result<Json> Engine::run(int id, const Json& command, std::string_view payload) {
  std::string name = command["do"].text();
  if (command["about"].isText()) name += " " + command["about"].text();
  const std::span<const Message> messages = allMessages();
  const auto message = std::find_if(messages.begin(), messages.end(),
                                    [&name](const Message& each) { return each.name == name; });
  if (message == messages.end()) return Failure{"The engine has no message " + quoted(name) + "."};

  for (const Member& argument : command.members()) {
    if (argument.key == "do" || argument.key == "about") continue;
    if (!hasType(argument.value, message->typeOf(argument.key))) {
      return Failure{"The message " + quoted(name) + " does not take this " + quoted(argument.key) +
                     "."};
    }
  }

  Session& target = session(id);
  Json answer = message->answer({*message, command, payload, *this, id, target, target.view});
  if (shared.graphics) shared.graphics->releaseUnused();
  return answer;
}

}  // namespace glassbox
