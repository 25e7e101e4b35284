#pragma once

#include <functional>
#include <map>

#include "glassbox/base/message_table.h"
#include "glassbox/capture/call_history.h"
#include "glassbox/capture/recording.h"
#include "glassbox/draw/packing.h"
#include "glassbox/inspect/pixel_history.h"
#include "glassbox/inspect/trace.h"

// The inspector's own module. It has no GL and no scenes: the page hands it a DrawList, or the
// WebGL calls to make one from, and then asks about that.
namespace glassbox::inspect {

// One frame that the page has opened, with what has been found out about it so far.
struct Session {
  Session(DrawList list, pipeline::Caches& caches) : frame(std::move(list), caches) {}

  Frame frame;
  // Null for a frame of one of our own views.
  std::shared_ptr<const capture::Capture> capture;
  // From the last "pixel" and the last "trace".
  std::unique_ptr<History> history;
  glm::ivec2 pixel{0};
  Trace trace;

  // Long work is done a slice at a time. The page sends the same message again for each slice,
  // until the answer is not null.
  using Job = std::function<Json(std::int64_t& work)>;
  Job job;
  Json jobCommand;

  // What the last answer points to.
  std::vector<std::uint8_t> bytes;
};

// A view's program. It runs in a frame of its own, which numbers its names for itself.
struct FollowedProgram {
  std::shared_ptr<webgl::Names> names;
  capture::CallHistory history;
};

class Inspector {
 public:
  Unpacker unpacker;
  webgl::Names names;
  // The page numbers its contexts.
  std::map<int, capture::Recording> recordings;
  std::map<int, FollowedProgram> programs;

  // It takes the burst's words.
  capture::Recording::Effect record(int context, capture::Burst& burst);

  // messages.cpp lists the messages. The page numbers its frames.
  Result<Json> run(int id, const Json& command, std::string_view payload = {});

  Session& open(int id, DrawList&& list, std::shared_ptr<const capture::Capture> capture = nullptr);
  // Null if it is not open.
  Session* find(int id);
  void close(int id);

 private:
  pipeline::Caches caches_;
  std::map<int, Session> sessions_;
};

struct Request : Arguments {
  Inspector& inspector;
  int id;
  // Null for a message that opens a frame, or is about none.
  Session* session;

  Frame& frame() const { return session->frame; }
  // Does the next slice. `begin` makes the job, if this is its first. A job that has more to give
  // after an answer says so with "finished": false.
  Json inSlices(const std::function<Session::Job()>& begin) const;
  Json withBytes(std::vector<std::uint8_t> bytes) const;
};

using Message = MessageFor<Request>;

std::span<const Message> allMessages();

}  // namespace glassbox::inspect
