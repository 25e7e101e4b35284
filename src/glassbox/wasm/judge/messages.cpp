#include <array>

#include "glassbox/base/json_numbers.h"
#include "glassbox/format/read_exercise.h"
#include "glassbox/lesson/listings.h"
#include "glassbox/math/random.h"
#include "glassbox/wasm/engine/file_messages.h"
#include "glassbox/wasm/judge/module.h"
#include "glassbox/wasm/judge/pictures.h"

namespace glassbox::exercise {
namespace {

Json resume(const Request& request) {
  Session& session = request.session();
  SharedResources& shared = request.judgeModule.shared;
  MissingFiles missing(session.files);
  Report report("", "");
  Submission read = readSubmission(
      session.given, BuildFiles{session.files, session.meshes, shared}.resources(missing), report);
  if (!missing.list.empty() || report.failed()) {
    return describeProgress(
        {missing.list, missing.list.empty() ? report.diagnostics() : Diagnostics()});
  }
  const Submission& given = session.submission.emplace(std::move(read));
  const std::unique_ptr<ProgramStage> earlier = std::move(session.program);
  if (given.solution["program"].isNull()) {
    session.scene = std::make_unique<SceneStage>(shared, session.files, given, 0);
    session.seeded = std::make_unique<SceneStage>(shared, session.files, given, session.seed);
  } else {
    session.program =
        std::make_unique<ProgramStage>(session.files, given, request.judgeModule.caches);
    if (earlier) session.program->learnFrom(*earlier);
  }
  return describeProgress({});
}

Json submit(const Request& request) {
  JudgeModule& judgeModule = request.judgeModule;
  const Json& given = request["submission"];
  Session& session =
      judgeModule.sessions.try_emplace(request.id, judgeModule.shared, given["isBuiltin"].flag())
          .first->second;
  session.job = nullptr;
  session.submission.reset();
  if (given["start"] != session.given["start"]) session.solution.clear();
  session.given = given;
  session.seed = Random(0, request.text("seed")).next();
  session.files.forgetFailures();
  return resume(request);
}

Json supply(const Request& request) {
  supplyFile(request.session().files, request);
  return {};
}

Json close(const Request& request) {
  request.judgeModule.sessions.erase(request.id);
  return {};
}

// Each place where the solution differs from the start, with the lines that it changes marked.
Json listSolution(const Request& request) {
  Session& session = request.session();
  const Submission& given = *session.submission;
  return listOf(changedPlaces(given.start, given.solution), [&](const Path& path) {
    Listing now = listingAt(given.solution, path, path.back(), session.files);
    const Json& name = valueAt(given.solution, path)["name"];
    const Path before =
        name.isText() ? findNamed(given.start, name.text()).value_or(Path{""}) : path;
    now.changed = changedLines(listingAt(given.start, before, "", session.files).lines, now.lines);
    return describeListing(now);
  });
}

Json describeProgram(const Request& request) {
  Session& session = request.session();
  if (!session.program) return {};
  const Submission& given = *session.submission;
  return JsonObject()
      .add("tries", triesOf(given.exercise))
      .add("solution", codeAt(given.solution, {"program"}, session.files))
      .add("answer", codeAt(given.answer, {"program"}, session.files));
}

Json describeVerdict(const Session& session, const Stage& stage, const Verdict& verdict) {
  if (!verdict.fault.empty()) return JsonObject().add("fault", verdict.fault);
  JsonObject trial;
  trial.add("number", verdict.trial).add("words", stage.circumstances(verdict.trial));
  if (session.program) {
    trial.add("isCall", !session.program->tried(verdict.trial)["call"].isNull());
  } else {
    const Trial& shown = session.scene->trial(verdict.trial);
    trial.add("state", shown.state).add("settings", shown.settings);
  }
  const Json findings = listOf(verdict.findings, [](const Finding& each) -> Json {
    return JsonObject()
        .add("mistake", each.mistake)
        .add("message", each.message)
        .add("file", each.file)
        .add("object", each.object)
        .add("line", each.line);
  });
  return JsonObject().add(
      "verdict",
      JsonObject().add("passed", verdict.passed).add("findings", findings).add("trial", trial));
}

Json beginJudging(const Request& request) {
  Session& session = request.session();
  const Submission& given = *session.submission;
  std::optional<std::string> program;
  if (session.program) program = codeAt(given.answer, {"program"}, session.files);
  std::vector<Mutant> slips;
  for (const Json& each : request["slips"].items()) {
    slips.push_back(
        {{each["mistake"].text(), each["message"].text(), "program", "", whole(each["line"])},
         given.solution.with("program", each["text"].text() + "\n"),
         std::nullopt,
         each["mends"].flag()});
  }
  Stage& stage = session.program ? static_cast<Stage&>(*session.program) : *session.scene;
  const auto judge = std::make_shared<Judge>(given, stage, request.judgeModule.caches,
                                             session.solution, program, std::move(slips));
  session.job = [judge, &session, &stage](std::int64_t& work) {
    if (!judge->advance(work)) return Json();
    // What stopped the solution may have passed by the next check.
    if (!judge->verdict.fault.empty()) session.solution.clear();
    return describeVerdict(session, stage, judge->verdict);
  };
  return {};
}

Json advance(const Request& request) {
  Session& session = request.session();
  if (!session.job) return JsonObject().add("fault", "Nothing has been asked.");
  // A few milliseconds.
  std::int64_t work = 3'000'000;
  Json answer = session.job(work);
  if (!answer.isNull()) session.job = nullptr;
  if (!answer.isNull() || !session.program || !session.program->wanted()) return answer;
  session.testRun = {};
  const RunOrder& order = *session.program->wanted();
  return JsonObject().add(
      "toRun", JsonObject().add("text", order.text).add("page", wholes({&order.page.x, 2})));
}

Json addTurn(const Request& request) {
  request.session().testRun.turns.push_back(
      {{}, request.text("fault"), request.whole("line"), request["value"]});
  return {};
}

Json addBurst(const Request& request) {
  std::vector<TestRun::Turn>& turns = request.session().testRun.turns;
  if (turns.empty()) return {};
  capture::Burst& burst = turns.back().bursts.emplace_back();
  burst.followsShowing = request["followsShowing"].flag();
  burst.words.resize(request.payload.size() / sizeof(double));
  std::copy_n(request.payload.data(), burst.words.size() * sizeof(double),
              reinterpret_cast<char*>(burst.words.data()));
  return {};
}

Json endTestRun(const Request& request) {
  Session& session = request.session();
  TestRun testRun = std::exchange(session.testRun, {});
  const Json& follow = request["follow"];
  if (const auto context = capture::readFollowing(follow); context && follow.isObject())
    testRun.context = *context;
  for (const Json& each : request["names"].items()) testRun.names.texts.push_back(each.text());
  if (session.program) session.program->add(testRun);
  return {};
}

// To add a message, add a row here and a line to `Messages` in web/exercise/messages.ts, and send
// it in tests/browser/messages.test.mjs, which fails if the two differ.
constexpr auto messageTable = std::to_array<Message>({
    {"submit", "submission:json seed:string", submit},
    {"supply", "name:string kind:text|picture|model|failure width:number height:number", supply},
    {"resume", "", resume},
    {"close", "", close},

    {"solution", "", listSolution},
    {"program", "", describeProgram},
    // These two begin a job, which "advance" does.
    {"judge", "slips:json", beginJudging},
    {"pictures", "trial:number width:number height:number isForView:boolean", beginPictures},
    {"advance", "", advance},

    // When "advance" asks for a program to be run, these tell what it did.
    {"turn", "fault:string line:number value:json", addTurn},
    {"burst", "followsShowing:boolean", addBurst},
    {"ran", "follow:json names:json", endTestRun},
});

}  // namespace

std::span<const Message> allMessages() { return messageTable; }

}  // namespace glassbox::exercise
