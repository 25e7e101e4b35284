#pragma once

#include <string>

#include "glassbox/wasm/engine/engine.h"

namespace glassbox {

// What opening a scene reports, a line for each fault.
inline std::string messagesFor(const std::string& scene) {
  Engine engine;
  Json progress = *engine.run(1, JsonObject().add("do", "open").add("file", "scene"), scene);
  while (progress["pausedAt"].isNumber())
    progress = *engine.run(1, JsonObject().add("do", "resume"));
  std::string messages;
  for (const Json& each : progress["diagnostics"].items())
    messages += each["message"].text() + "\n";
  return messages;
}

inline std::string inObject(const std::string& keys) {
  return R"({"objects": [{"mesh": "cube", )" + keys + "}]}";
}

}  // namespace glassbox
