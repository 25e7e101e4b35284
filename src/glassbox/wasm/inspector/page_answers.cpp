// Following somebody else's page, and saying what is wrong with it.
#include "glassbox/base/json_numbers.h"
#include "glassbox/capture/following.h"
#include "glassbox/diagnose/diagnosis.h"
#include "glassbox/inspect/render_targets.h"
#include "glassbox/wasm/inspector/answers.h"
#include "glassbox/wasm/inspector/enum_names.h"

namespace glassbox::inspect {
namespace {

capture::PageFacts factsIn(const Json& given) {
  const Json::List& backdrop = given["backdrop"].items();
  capture::PageFacts facts{given["exception"].text(),       whole(given["exceptionAt"]),
                           given["isLoading"].flag(),       given["failedPicture"].text(),
                           whole(given["failedPictureAt"]), given["isFailedPictureBlocked"].flag(),
                           given["isShown"].flag()};
  for (int i = 0; i < 3 && i < std::ssize(backdrop); ++i)
    facts.backdrop[i] = static_cast<float>(backdrop[i].number());
  if (given["isFlat"].isFlag()) facts.isFlat = given["isFlat"].flag();
  facts.hasShownPicture = given["hasShownPicture"].flag();
  facts.hasHadInput = given["hasHadInput"].flag();
  facts.isAnimated = given["isAnimated"].flag();
  facts.awaitsTimer = given["awaitsTimer"].flag();
  facts.listensOnCanvas = given["listensOnCanvas"].flag();
  return facts;
}

// Null unless the context is a program's.
std::shared_ptr<webgl::Names> ownNames(const Inspector& inspector, int context) {
  const auto program = inspector.programs.find(context);
  return program != inspector.programs.end() ? program->second.names : nullptr;
}

Json describeFinding(const Session& session, const diagnose::Finding& finding) {
  const Frame& frame = session.frame;
  const auto* lost = std::get_if<Invisible>(&finding.cause);
  const bool hasDraw = finding.draw != diagnose::Finding::noDraw;
  const int pass = hasDraw ? frame.passNumberOf(finding.draw) : 0;
  return JsonObject()
      .add("about", lost != nullptr
                        ? describeInvisible(frame, *lost)
                        : JsonObject()
                              .add("cause", nameOf(std::get<capture::Slip>(finding.cause)))
                              .add("message", finding.message))
      .add("isError", finding.isError)
      .add("seesThrough", frame.list.canvas.hasAlpha)
      .add("site", (*session.capture->names)[finding.site])
      .add("object", hasDraw ? frame.list.draws[finding.draw].label : "")
      .add("draws", finding.draws)
      .add("pass", hasDraw && !frame.list.passes[pass].target.isCanvas() ? pass : Json())
      .add("projectsTooEarly", finding.projectsTooEarly);
}

}  // namespace

Json follow(const Request& request) {
  Result<capture::Following> read = capture::readFollowing(request.command);
  if (!read) return read.reason();
  auto& [attributes, calls] = *read;
  Inspector& inspector = request.inspector;
  unfollow(request);
  const webgl::Names* names = &inspector.names;
  if (request["isProgram"].flag()) {
    const auto own = std::make_shared<webgl::Names>();
    inspector.programs.emplace(request.id, FollowedProgram{own, {attributes, *own, calls}});
    names = own.get();
  }
  inspector.recordings.try_emplace(request.id, attributes, *names, std::move(calls));
  return {};
}

Json unfollow(const Request& request) {
  request.inspector.recordings.erase(request.id);
  request.inspector.programs.erase(request.id);
  return {};
}

Json addNames(const Request& request) {
  const std::shared_ptr<webgl::Names> own = ownNames(request.inspector, request.id);
  webgl::Names& names = own ? *own : request.inspector.names;
  for (const Json& each : request["names"].items()) names.texts.push_back(each.text());
  return {};
}

Json captureFrame(const Request& request) {
  Inspector& inspector = request.inspector;
  const auto recording = inspector.recordings.find(request.whole("context"));
  if (recording == inspector.recordings.end()) return {};
  capture::CapturedFrame frame = recording->second.latestFrame(factsIn(request["page"]));
  // A frame may stay open after its program has gone, so it keeps the program's names alive.
  const auto held = std::make_shared<std::pair<capture::Capture, std::shared_ptr<webgl::Names>>>(
      std::move(frame.capture), ownNames(inspector, recording->first));
  const std::shared_ptr<const capture::Capture> capture(held, &held->first);
  const Session& session = inspector.open(request.id, std::move(frame.list), capture);
  return JsonObject()
      .add("size", wholes({&session.frame.list.canvas.size.x, 2}))
      .add("needsAnotherFrame", capture->needsAnotherFrame)
      .add("wanted", listOf(capture->wanted, [](const capture::WantedTexture& each) {
             return Json(JsonObject()
                             .add("id", each.id)
                             .add("face", each.isCube ? each.face : Json())
                             .add("isFloat", each.isFloat)
                             .add("size", wholes({&each.size.x, 2})));
           }));
}

Json openTarget(const Request& request) {
  const Session* whole = request.inspector.find(request.whole("frame"));
  const int pass = request.whole("pass");
  if (whole == nullptr || whole == request.session) return {};
  const DrawList& list = whole->frame.list;
  const bool hasPass = request["pass"].isNumber();
  if (hasPass &&
      (pass < 0 || pass >= std::ssize(list.passes) || list.passes[pass].target.isCanvas()))
    return {};
  const Session& session = request.inspector.open(
      request.id, hasPass ? withTargetAsCanvas(list, pass) : DrawList(list), whole->capture);
  return wholes({&session.frame.list.canvas.size.x, 2});
}

Json diagnosePage(const Request& request) {
  Session& session = *request.session;
  if (!session.capture) return JsonObject().add("findings", Json::List());
  return request.inSlices([&] {
    const auto diagnosis = std::make_shared<diagnose::Diagnosis>(session.frame, *session.capture,
                                                                 request["withNotes"].flag());
    return [diagnosis, &session](std::int64_t& work) -> Json {
      if (!diagnosis->advance(work)) return {};
      return JsonObject().add(
          "findings", listOf(diagnosis->findings, [&session](const diagnose::Finding& each) {
            return describeFinding(session, each);
          }));
    };
  });
}

}  // namespace glassbox::inspect
