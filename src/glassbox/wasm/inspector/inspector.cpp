#include "glassbox/wasm/inspector/inspector.h"

#include "glassbox/base/json_numbers.h"

namespace glassbox::inspect {

Result<Json> Inspector::run(int id, const Json& command, std::string_view payload) {
  const Result<const Message*> found = findMessage(allMessages(), command, "inspector");
  if (!found) return Failure{found.reason()};
  const Message& message = **found;
  const auto session = sessions_.find(id);
  const bool isOpen = session != sessions_.end();
  if (!isOpen && message.name != "open") return Failure{"That frame is not open."};
  return message.answer(
      {{message.parameters, command, payload}, *this, id, isOpen ? &session->second : nullptr});
}

void Inspector::open(int id, std::string_view words) {
  close(id);
  sessions_.try_emplace(id, unpacker.unpack(words), caches_);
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
