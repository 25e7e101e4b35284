#include "glassbox/wasm/engine/engine.h"

#include <algorithm>

#include "glassbox/base/json_writer.h"
#include "glassbox/import/packed_mesh.h"
#include "glassbox/lesson/amendments.h"
#include "glassbox/lesson/catalogue.h"
#include "glassbox/lesson/file_names.h"
#include "glassbox/lesson/starter.h"
#include "glassbox/math/random.h"
#include "glassbox/view/controls.h"
#include "glassbox/view/keys.h"
#include "glassbox/view/saved_state.h"
#include "glassbox/wasm/engine/describe.h"
#include "glassbox/wasm/engine/describe_editing.h"
#include "glassbox/wasm/engine/inspection.h"

namespace glassbox {
namespace {

struct Request {
  Session& session;
  View& view;
  const Json& command;
  std::string_view payload;

  const Json& operator[](std::string_view key) const { return command[key]; }
  const std::string& text(std::string_view key) const { return command[key].text(); }
  float real(std::string_view key) const {
    return static_cast<float>(std::clamp(command[key].number(), -1e9, 1e9));
  }
  int whole(std::string_view key) const { return static_cast<int>(real(key)); }
  glm::vec2 pixel() const { return {real("x"), real("y")}; }
};

Json describeProgress(const Loader::Progress& progress) {
  constexpr std::array<const char*, 3> kinds{"text", "picture", "model"};
  Json::List wanted;
  for (const auto& [name, kind] : progress.wanted) {
    wanted.push_back(
        JsonObject().add("name", name).add("kind", kinds.at(static_cast<std::size_t>(kind))));
  }
  return JsonObject()
      .add("wanted", std::move(wanted))
      .add("diagnostics", describeDiagnostics(progress.diagnostics));
}

Json open(const Request& request) {
  Result<std::shared_ptr<const SceneFile>> source =
      request["lesson"].isText()
          ? builtinLesson(request.text("lesson"))
          : std::make_shared<const SceneFile>(request.text("file"), std::string(request.payload));
  if (!source) return describeProgress({{}, {{Severity::Error, source.reason(), ""}}});
  const std::uint64_t seed = Random(0, request.text("seed")).next();
  return describeProgress(
      request.session.loader.open(std::move(*source), request.text("step"), seed));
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
  if (after == "typing") return amendmentsAfterTyping(lesson.beforeSetLayers(), lesson.built());
  return amendmentsAfterDrop(lesson.layOver(request.text("step"), request["layers"]),
                             request["files"]);
}

Json supply(const Request& request) {
  SuppliedFiles& files = request.session.loader.files();
  const std::string& name = request.text("name");
  const std::string& kind = request.text("kind");
  const std::string_view bytes = request.payload;
  if (kind == "text") {
    files.supply(name, std::string(bytes));
  } else if (kind == "picture") {
    files.supply(name, Image{{request.whole("width"), request.whole("height")},
                             {bytes.begin(), bytes.end()}});
  } else if (Result<Mesh> model =
                 kind == "model" ? unpackMesh(bytes) : Failure{std::string(bytes)}) {
    files.supply(name, std::move(*model));
  } else {
    files.supply(name, Failure{model.reason()});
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
      .add("triangles", view.counts().triangles)
      .add("bodies", view.bodyCount());
}

Json catalogue(const Request& /*request*/) {
  Json::List lessons;
  for (const std::string& id : lessonIds()) {
    lessons.push_back(describeLesson((*builtinLesson(id))->lesson()).with("id", id));
  }
  return lessons;
}

using Handler = Json (*)(const Request&);

// For the commands that have no answer.
template <auto Act>
Json silently(const Request& request) {
  Act(request);
  return {};
}

void set(const Request& request) {
  setControl(request.view, request.text("name"), request["value"]);
}
void showMe(const Request& request) { showPrediction(request.view); }
void startStep(const Request& request) { request.view.startStep(request.text("id")); }
void zoom(const Request& request) { zoomBy(request.view, request.real("factor")); }
void play(const Request& request) { request.view.play(); }
void pause(const Request& request) { request.view.clock.paused = true; }
void seek(const Request& request) {
  request.view.clock.paused = true;
  request.view.clock.seek(request["seconds"].number());
}

constexpr std::array<std::pair<std::string_view, Handler>, 35> handlers{{
    {"open", open},
    {"supply", supply},
    {"resume", [](const Request& r) { return describeProgress(r.session.loader.resume()); }},
    {"setLayers", setLayers},
    {"check", check},
    {"outcome", [](const Request& r) { return describeOutcome(r.view.lesson()); }},
    {"amendments", amendments},
    {"starter", [](const Request& r) { return starterFor(r.text("vertex"), r.text("fragment")); }},
    {"shaderStage", [](const Request& r) { return describeShaderStage(r.payload); }},
    {"editing", [](const Request& r) { return describeEditing(r.view, r.text("object")); }},
    {"sceneText", [](const Request& r) { return Json(r.view.lesson().sceneText()); }},
    {"document", [](const Request& r) { return r.view.lesson().document(); }},
    {"fileNames", [](const Request& r) { return splitAtFileNames(r.view.lesson(), r.payload); }},
    {"readable", [](const Request& r) { return Json(writeReadableJson(r["json"], 100)); }},
    {"catalogue", catalogue},
    {"describe", [](const Request& r) { return describeView(r.view); }},
    {"readouts", [](const Request& r) { return describeReadouts(r.view); }},
    {"annotations", [](const Request& r) { return describeAnnotations(r.view); }},
    {"stats", stats},
    {"time", [](const Request& r) { return Json(r.view.clock.time()); }},
    {"pick", [](const Request& r) { return nameOrNull(r.view.pick(r.pixel())); }},
    {"saveState", [](const Request& r) { return saveState(r.view); }},
    {"restoreState",
     [](const Request& r) { return describeDiagnostics(restoreState(r.view, r.payload)); }},
    {"resize", resize},
    {"step", silently<startStep>},
    {"play", silently<play>},
    {"pause", silently<pause>},
    {"seek", silently<seek>},
    {"set", silently<set>},
    {"showPrediction", silently<showMe>},
    {"pointer", pointer},
    {"overHandle",
     [](const Request& r) {
       return Json(r.session.pointers.overHandle(r.pixel(), r["touch"].flag()));
     }},
    {"key", key},
    {"zoom", silently<zoom>},
    {"zoomAt", [](const Request& r) { return Json(zoomAt(r.view, r.pixel(), r.real("factor"))); }},
}};

}  // namespace

Json Engine::run(int id, const Json& command, std::string_view payload) {
  const std::string& name = command["do"].text();
  Json answer;
  if (name == "close") sessions_.erase(id);
  if (name == "inspect") answer = inspect(session(id).view, command, bulk);
  for (const auto& [handled, handler] : handlers) {
    if (handled == name) answer = handler({session(id), session(id).view, command, payload});
  }
  if (shared.graphics) shared.graphics->releaseUnused();
  return answer;
}

}  // namespace glassbox
