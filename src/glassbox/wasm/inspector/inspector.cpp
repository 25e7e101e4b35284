#include "glassbox/wasm/inspector/inspector.h"

#include "glassbox/base/json_numbers.h"
#include "glassbox/base/text.h"

namespace glassbox::inspect {

Result<Json> Inspector::run(int id, const Json& command, std::string_view payload) {
  const Result<const Message*> found = findMessage(allMessages(), command, "inspector");
  if (!found) return Failure{found.reason()};
  const Message& message = **found;
  Session* session = find(id);
  if (session == nullptr &&
      !isAmong(message.name, "open capture openTarget follow unfollow names call shaderErrors"))
    return Failure{"That frame is not open."};
  return message.answer({{message.parameters, command, payload}, *this, id, session});
}

capture::Recording::Effect Inspector::record(int context, capture::Burst& burst) {
  const auto recording = recordings.find(context);
  if (recording == recordings.end()) return capture::Recording::Effect::None;
  if (const auto program = programs.find(context); program != programs.end())
    program->second.history.add(burst);
  return recording->second.add(burst);
}

Session* Inspector::find(int id) {
  const auto found = sessions_.find(id);
  return found != sessions_.end() ? &found->second : nullptr;
}

Session& Inspector::open(int id, DrawList&& list, std::shared_ptr<const capture::Capture> capture) {
  close(id);
  Session& session = sessions_.try_emplace(id, std::move(list), caches_).first->second;
  session.capture = std::move(capture);
  return session;
}

void Inspector::close(int id) {
  sessions_.erase(id);
  caches_.releaseUnused();
}

Json Request::inSlices(const std::function<Session::Job()>& begin) const {
  // A few milliseconds.
  std::int64_t work = 3'000'000;
  if (!session->job || session->jobCommand != command) {
    session->job = begin();
    session->jobCommand = command;
  }
  Json answer = session->job(work);
  if (!answer.isNull() && answer["finished"] != Json(false)) session->job = nullptr;
  return answer;
}

Json Request::withBytes(std::vector<std::uint8_t> bytes) const {
  session->bytes = std::move(bytes);
  return bytesAt(session->bytes.data(), session->bytes.size());
}

}  // namespace glassbox::inspect
