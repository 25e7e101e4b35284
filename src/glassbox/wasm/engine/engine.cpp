#include "glassbox/wasm/engine/engine.h"

#include "glassbox/wasm/engine/messages.h"

namespace glassbox {

Result<Json> Engine::run(int id, const Json& command, std::string_view payload) {
  const Result<const Message*> found = findMessage(allMessages(), command, "engine");
  if (!found) return Failure{found.reason()};
  const Message& message = **found;
  Session& target = session(id);
  Json answer =
      message.answer({{message.parameters, command, payload}, *this, id, target, target.view});
  if (shared.graphics) shared.graphics->releaseUnused();
  return answer;
}

}  // namespace glassbox
