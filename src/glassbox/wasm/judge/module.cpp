#include "glassbox/wasm/judge/module.h"

#include "glassbox/base/text.h"
#include "glassbox/pipeline/software_renderer.h"

namespace glassbox::exercise {

JudgeModule::JudgeModule() { shared.setRenderer(std::make_unique<pipeline::SoftwareRenderer>()); }

Result<Json> JudgeModule::run(int id, const Json& command, std::string_view payload) {
  const Result<const Message*> found = findMessage(allMessages(), command, "judge");
  if (!found) return Failure{found.reason()};
  const Message& message = **found;
  const auto session = sessions.find(id);
  const bool isOpen = session != sessions.end();
  if (!isAmong(message.name, "submit close") &&
      !(isOpen && (session->second.submission || isAmong(message.name, "supply resume"))))
    return Failure{"No answer has been handed in."};
  Json answer = message.answer({{message.parameters, command, payload}, *this, id});
  shared.graphics->releaseUnused();
  caches.releaseUnused();
  return answer;
}

}  // namespace glassbox::exercise
