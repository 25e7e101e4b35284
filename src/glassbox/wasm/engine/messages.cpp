// What the engine does for each message. The table at the end lists them all.
#include "glassbox/wasm/engine/messages.h"

#include <array>

#include "glassbox/base/json_writer.h"
#include "glassbox/lesson/amendments.h"
#include "glassbox/lesson/builtins.h"
#include "glassbox/lesson/catalogue.h"
#include "glassbox/lesson/course.h"
#include "glassbox/lesson/file_names.h"
#include "glassbox/lesson/starter.h"
#include "glassbox/math/random.h"
#include "glassbox/view/controls.h"
#include "glassbox/view/keys.h"
#include "glassbox/view/saved_state.h"
#include "glassbox/wasm/engine/describe.h"
#include "glassbox/wasm/engine/describe_editing.h"
#include "glassbox/wasm/engine/describe_exercise.h"
#include "glassbox/wasm/engine/enum_names.h"
#include "glassbox/wasm/engine/file_messages.h"
#include "glassbox/wasm/engine/inspection.h"
#include "glassbox/wasm/engine/tree_questions.h"

namespace glassbox {
namespace {

Json open(const Request& request) {
  // What the tree of a scene's JSON usually takes, with the copy of its text.
  if (!request.engine.shared.memory.allows(0, 8 * request.payload.size()))
    return describeProgress({{}, {{Severity::Error, std::string(PageMemory::refusal), ""}}});
  Result<std::shared_ptr<const SceneFile>> source =
      request["lesson"].isText()
          ? builtinLesson(request.text("lesson"))
          : std::make_shared<const SceneFile>(request.text("file"), std::string(request.payload));
  if (!source) return describeProgress({{}, {{Severity::Error, source.reason(), ""}}});
  const std::uint64_t seed = Random(0, request.text("seed")).next();
  return describeProgress(
      request.session.loader.open(std::move(*source), request.text("step"), seed));
}

Json startStep(const Request& request) {
  return describeProgress(request.session.loader.startStep(request.text("id")));
}

Json setLayers(const Request& request) {
  return describeProgress(request.session.loader.setLayers(request["layers"]));
}

Json check(const Request& request) {
  return describeProgress(request.session.loader.check(request.text("step"), request["layers"]));
}

Json amendments(const Request& request) {
  OpenLesson& lesson = request.view.lesson();
  const std::string& after = request.text("after");
  if (after == "control") return amendmentsAfterControl(lesson.built());
  if (after == "typing") return amendmentsAfterTyping(lesson.beforeLastSetLayers(), lesson.built());
  return amendmentsAfterDrop(lesson.layOver(request.text("step"), request["layers"]),
                             request["files"]);
}

Json supply(const Request& request) {
  SuppliedFiles& files = request.session.loader.files();
  if (request.engine.shared.memory.allows(0, request.payload.size())) {
    supplyFile(files, request);
  } else {
    files.supply(request.text("name"),
                 Failure{"there is no room. " + std::string(PageMemory::refusal)});
  }
  return {};
}

Json nameOrNull(const std::string& name) { return name.empty() ? Json() : Json(name); }

Json selection(const View& view) { return JsonObject().add("name", nameOrNull(view.selected)); }

Json pointer(const Request& request) {
  Pointers& pointers = request.session.pointers;
  const std::string& phase = request.text("phase");
  const int id = request.whole("id");
  if (phase != "cancel") request.view.pointer = request.pixel();
  if (phase == "down") pointers.down(id, request.pixel(), request["touch"].flag());
  if (phase == "move") pointers.move(id, request.pixel());
  if (phase == "cancel") pointers.cancel(id);
  return phase == "up" && pointers.up(id) ? selection(request.view) : Json();
}

Json overHandle(const Request& request) {
  return request.session.pointers.overHandle(request.pixel(), request["touch"].flag());
}

Json key(const Request& request) {
  const KeyEffect effect = pressKey(request.view, request.text("key"));
  return JsonObject()
      .add("used", effect != KeyEffect::Unused)
      .add("picked", effect == KeyEffect::Selected ? selection(request.view) : Json());
}

Json resize(const Request& request) {
  request.view.canvas = {
      glm::max(glm::vec2(request.real("width"), request.real("height")), 1.0F),
      glm::max(glm::ivec2(request.whole("pixelWidth"), request.whole("pixelHeight")), 1)};
  return {};
}

Json stats(const Request& request) {
  const View& view = request.view;
  return JsonObject()
      .add("drawCalls", view.counts().drawCalls)
      .add("triangles", static_cast<double>(view.counts().triangles))
      .add("bodies", view.bodyCount());
}

Json catalogue(const Request& /*request*/) {
  Json::List lessons;
  for (const std::string& id : lessonIds()) {
    if (const auto file = builtinLesson(id))
      lessons.push_back(describeLesson((*file)->lesson()).with("id", id));
  }
  return lessons;
}

Json laterLessons(const Request& /*request*/) {
  const std::vector<std::string> ids = laterLessonIds();
  return Json::List(ids.begin(), ids.end());
}

// With no file, it is the built-in course.
Json course(const Request& request) {
  Report report(request.text("file"), request.payload);
  const Course read =
      request["file"].isText() ? readCourse(request.payload, report) : builtinCourse();
  Json::List lessons;
  for (const CourseLesson& lesson : read.lessons) {
    lessons.push_back(JsonObject()
                          .add("id", lesson.id)
                          .add("src", lesson.src)
                          .add("title", lesson.title)
                          .add("summary", lesson.summary)
                          .add("heading", lesson.heading));
  }
  return JsonObject()
      .add("title", read.title)
      .add("summary", read.summary)
      .add("lessons", std::move(lessons))
      .add("diagnostics", describeDiagnostics(report.diagnostics()));
}

Json outline(const Request& request) {
  Report report(request.text("file"), request.payload);
  Lesson lesson;
  if (!request["lesson"].isText()) {
    lesson = readLesson(request.payload, report).value_or(Lesson());
  } else if (const auto file = builtinLesson(request.text("lesson"))) {
    lesson = (*file)->lesson();
  } else {
    report.error(unwritten, file.reason());
  }
  return JsonObject()
      .add("outline", describeLesson(lesson))
      .add("diagnostics", describeDiagnostics(report.diagnostics()));
}

// For the messages that have no answer.
template <auto Act>
Json silently(const Request& request) {
  Act(request);
  return {};
}

void addBuiltin(const Request& request) {
  addBuiltinFile(request.text("path"), std::string(request.payload));
}
void closeView(const Request& request) { request.engine.close(request.viewId); }
void set(const Request& request) {
  setControl(request.view, request.text("name"), request["value"]);
}
void showMe(const Request& request) { showPrediction(request.view); }
void zoom(const Request& request) { zoomBy(request.view, request.real("factor")); }
void play(const Request& request) { request.view.play(); }
void pause(const Request& request) { request.view.clock.paused = true; }

// To add a message, add a row here and a line to `Messages` in web/engine/messages.ts, and send it
// in tests/browser/messages.test.mjs, which fails if the two differ in any name, argument or
// answer.
constexpr auto messageTable = std::to_array<Message>({
    // Loading.
    {"open", "lesson:string file:string step:string seed:string", open},
    {"supply", "name:string kind:text|picture|model|failure width:number height:number", supply},
    {"resume", "", [](const Request& r) { return describeProgress(r.session.loader.resume()); }},
    {"close", "", silently<closeView>},
    {"catalogue", "", catalogue},
    {"laterLessons", "", laterLessons},
    {"addBuiltin", "path:string", silently<addBuiltin>},
    {"course", "file:string", course},
    {"outline", "lesson:string file:string", outline},

    // Editing.
    {"setLayers", "layers:json", setLayers},
    {"check", "step:string layers:json", check},
    {"outcome", "", [](const Request& r) { return describeOutcome(r.view.lesson()); }},
    {"amendments", "after:control|typing|drop step:string layers:json files:json", amendments},
    {"starter", "vertex:string fragment:string",
     [](const Request& r) { return starterFor(r.text("vertex"), r.text("fragment")); }},
    {"editing", "object:string",
     [](const Request& r) { return describeEditing(r.view, r.text("object")); }},
    {"shaderStage", "", [](const Request& r) { return describeShaderStage(r.payload); }},
    {"editCount", "", [](const Request& r) { return Json(r.view.lesson().edits()); }},
    {"sceneText", "", [](const Request& r) { return Json(r.view.lesson().sceneText()); }},
    {"document", "", [](const Request& r) { return describeDocument(r.view.lesson()); }},
    {"submission", "", [](const Request& r) { return describeSubmission(r.view); }},
    {"fileNames", "",
     [](const Request& r) { return splitAtFileNames(r.view.lesson(), r.payload); }},
    {"readable", "json:json",
     [](const Request& r) { return Json(writeReadableJson(r["json"], 100)); }},

    // What the view shows.
    {"describe", "", [](const Request& r) { return describeView(r.view); }},
    {"readouts", "", [](const Request& r) { return describeReadouts(r.view); }},
    {"annotations", "", [](const Request& r) { return describeAnnotations(r.view); }},
    {"stats", "", stats},
    {"time", "", [](const Request& r) { return Json(r.view.clock.time()); }},
    {"pick", "x:number y:number",
     [](const Request& r) { return nameOrNull(r.view.pick(r.pixel())); }},
    {"saveState", "", [](const Request& r) { return saveState(r.view); }},
    {"restoreState", "",
     [](const Request& r) { return describeDiagnostics(restoreState(r.view, r.payload)); }},

    // What the page and the user do.
    {"resize", "width:number height:number pixelWidth:number pixelHeight:number", resize},
    {"step", "id:string", startStep},
    {"play", "", silently<play>},
    {"pause", "", silently<pause>},
    {"set", "name:string value:json", silently<set>},
    {"showPrediction", "", silently<showMe>},
    {"pointer", "x:number y:number phase:down|move|up|cancel id:number touch:boolean", pointer},
    {"overHandle", "x:number y:number touch:boolean", overHandle},
    {"key", "key:string", key},
    {"zoom", "factor:number", silently<zoom>},
    {"zoomAt", "x:number y:number factor:number",
     [](const Request& r) { return Json(zoomAt(r.view, r.pixel(), r.real("factor"))); }},

    // For the inspector. `SceneQuestions` in web/inspector/scene.ts lists these.
    {"inspect frame", "later:number", packFrame},
    {"inspect release", "", releasePackedFrame},
    {"inspect camera", "x:number y:number pass:number camera:string", inspectCamera},
    {"inspect objects", "objects:json time:number", inspectObjects},
    {"inspect bodies", "x:number y:number", inspectBodies},
    {"inspect invisibleBodies", "later:number", inspectInvisibleBodies},
    {"inspect node", "path:json from:number count:number", describeNode},
    {"inspect walk", "move:number", describeWalk},
    {"inspect select", "object:string", selectNode},
});

}  // namespace

std::span<const Message> allMessages() { return messageTable; }

}  // namespace glassbox
