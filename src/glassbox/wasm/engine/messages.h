#pragma once

#include <span>
#include <string_view>

#include "glassbox/wasm/engine/engine.h"

namespace glassbox {

struct Request;

// Something that the page can ask of the engine.
struct Message {
  std::string_view name;
  // Such as "x:number y:number phase:down|up". A type is number, string, boolean, json for
  // anything, or a choice of names.
  std::string_view parameters;
  Json (*answer)(const Request&);

  // Empty if there is no such parameter.
  std::string_view typeOf(std::string_view parameter) const;
};

// One message as it was sent, with the view that it is for.
struct Request {
  const Message& message;
  const Json& arguments;
  std::string_view payload;
  Engine& engine;
  int viewId;
  Session& session;
  View& view;

  // An argument that was left out reads as null, 0 or empty.
  const Json& operator[](std::string_view key) const;
  const std::string& text(std::string_view key) const { return (*this)[key].text(); }
  float real(std::string_view key) const;
  int whole(std::string_view key) const;
  glm::vec2 pixel() const { return {real("x"), real("y")}; }
};

std::span<const Message> allMessages();

}  // namespace glassbox
