#pragma once

#include <span>
#include <string_view>

#include "glassbox/base/json_reader.h"
#include "glassbox/base/json_writer.h"
#include "glassbox/base/result.h"
#include "glassbox/base/wording.h"

// The page talks to a WebAssembly module in messages such as {"do": "pick", "x": 5, "y": 9}. Each
// module has a table of those that it knows, and any other is a failure.
namespace glassbox {

// One message as it was sent.
struct Arguments {
  // Such as "x:number y:number phase:down|up". A type is number, string, boolean, json for
  // anything, or a choice of names.
  std::string_view parameters;
  const Json& command;
  // For what would be wasteful as JSON: a file's text, a picture's pixels.
  std::string_view payload;

  // An argument that was left out reads as null, 0 or empty.
  const Json& operator[](std::string_view key) const;
  const std::string& text(std::string_view key) const { return (*this)[key].text(); }
  float real(std::string_view key) const;
  int whole(std::string_view key) const;

  // The key of one that the parameters do not allow, or null.
  const std::string* firstUnknown() const;
};

template <typename Request>
struct MessageFor {
  std::string_view name;
  std::string_view parameters;
  Json (*answer)(const Request&);
};

template <typename Message>
Result<const Message*> findMessage(std::span<const Message> table, const Json& command,
                                   const std::string& module) {
  std::string name = command["do"].text();
  if (command["about"].isText()) name += " " + command["about"].text();
  for (const Message& each : table) {
    if (each.name != name) continue;
    const std::string* unknown = Arguments{each.parameters, command, {}}.firstUnknown();
    if (unknown == nullptr) return &each;
    return Failure{"The message " + quoted(name) + " does not take this " + quoted(*unknown) + "."};
  }
  return Failure{"The " + module + " has no message " + quoted(name) + "."};
}

// From the text of a message to the text of its reply. web/engine/commands.ts is the other side.
template <typename Module>
std::string replyTo(Module& module, int id, std::string_view text, std::string_view payload) {
  Report report("", text);
  const Result<Json> answer = module.run(id, readJson(text, report).value_or(Json()), payload);
  return writeJson(answer ? JsonObject().add("answer", *answer)
                          : JsonObject().add("failure", answer.reason()));
}

}  // namespace glassbox
