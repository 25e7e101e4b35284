#pragma once

#include <functional>
#include <map>

#include "glassbox/base/message_table.h"
#include "glassbox/exercise/judge.h"
#include "glassbox/exercise/program_stage.h"
#include "glassbox/exercise/scene_stage.h"

namespace glassbox::exercise {

// One view's exercise, with its files and the answer that it last handed in.
struct Session {
  Session(SharedResources& shared, bool isBuiltin)
      : files(isBuiltin ? &shared.lessonFiles : nullptr) {}

  SuppliedFiles files;
  WeakCache<Mesh> meshes;

  // As the engine described it, and as it has been read.
  Json given;
  std::uint64_t seed = 0;
  std::optional<Submission> submission;
  // One of these. The verdict never depends on a view's seed, but the pictures do.
  std::unique_ptr<SceneStage> scene;
  std::unique_ptr<SceneStage> seeded;
  std::unique_ptr<ProgramStage> program;
  // It is the same from one answer to the next.
  std::vector<Observation> solution;

  // Long work is done a slice at a time. The page sends "advance" until the answer is not null.
  std::function<Json(std::int64_t& work)> job;
  // The program that the page is telling of.
  TestRun testRun;
  // What the last answer points to.
  std::vector<std::uint8_t> bytes;
};

// The judge's own module. It has the engine's way of building a scene, and the software pipeline in
// place of GL, so that nothing in a verdict comes from the browser or its GPU.
class JudgeModule {
 public:
  JudgeModule();

  SharedResources shared;
  pipeline::Caches caches;
  // The page numbers its views.
  std::map<int, Session> sessions;

  // messages.cpp lists the messages.
  Result<Json> run(int id, const Json& command, std::string_view payload = {});
};

struct Request : Arguments {
  JudgeModule& judgeModule;
  int id;

  Session& session() const { return judgeModule.sessions.at(id); }
};

using Message = MessageFor<Request>;

std::span<const Message> allMessages();

}  // namespace glassbox::exercise
