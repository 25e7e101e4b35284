#pragma once

#include "glassbox/base/message_table.h"
#include "glassbox/wasm/engine/engine.h"

namespace glassbox {

// One message, with the view that it is for.
struct Request : Arguments {
  Engine& engine;
  int viewId;
  Session& session;
  View& view;

  glm::vec2 pixel() const { return {real("x"), real("y")}; }
};

using Message = MessageFor<Request>;

std::span<const Message> allMessages();

}  // namespace glassbox
