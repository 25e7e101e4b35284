#include "glassbox/wasm/engine/describe_exercise.h"

#include "glassbox/base/json_numbers.h"
#include "glassbox/format/read_exercise.h"
#include "glassbox/lesson/overrides.h"
#include "glassbox/view/controls.h"
#include "glassbox/view/saved_state.h"

namespace glassbox {
namespace {

// The step that the exercise was written over. That is the student's own text only if they have
// typed an exercise into it.
const Json& startOf(const OpenLesson& lesson) {
  const Json& own = lesson.step().document;
  const Json& written = lesson.built().written;
  return written["exercise"] == own["exercise"] ? own : written;
}

// `scene`, with the control set as it is in `document`.
Json withSettingOf(const Control& control, const Json& document, Json scene) {
  for (const Control& each : control.coordinates) scene = withSettingOf(each, document, scene);
  if (!control.coordinates.empty() || control.sets.empty()) return scene;
  for (const Option& option : control.options) {
    if (withControlSet(document, control, option.patch) == document)
      return withControlSet(scene, control, option.patch);
  }
  const Json& value = controlledValue(document, control);
  return control.options.empty() && !value.isNull() ? withControlSet(scene, control, value) : scene;
}

}  // namespace

Json describeExercise(OpenLesson& lesson) {
  const std::optional<Exercise>& exercise = lesson.page().exercise;
  if (!exercise) return {};
  Report ignored("", "");
  const Json start = documentAfter(startOf(lesson), Json::Members(), ignored);
  const Json solved = documentAfter(start, exercise->solution, ignored);
  Json object = "";
  std::string file = "scene";
  for (const Path& path : changedPlaces(start, solved)) {
    if (!isCode(path) || file != "scene") continue;
    file = path.back();
    if (path.size() > 2) object = valueAt(solved, {path.begin(), path.end() - 2})["name"].text();
  }
  return JsonObject()
      .add("task", exercise->task)
      .add("hints", texts(exercise->hints))
      .add("isStepsOwn", &startOf(lesson) == &lesson.step().document)
      .add("object", object)
      .add("file", file);
}

Json describeDocument(OpenLesson& lesson) {
  Json document = withOverridesInControls(lesson.built());
  const std::optional<Exercise>& exercise = lesson.page().exercise;
  if (!exercise) return document;
  // The solution has now to undo the student's edits as well, but not to put the controls back.
  Json start = startOf(lesson);
  for (const Control& each : lesson.page().controls) start = withSettingOf(each, document, start);
  Report ignored("", "");
  const Json solution = difference(documentAfter(document, Json::Members(), ignored),
                                   documentAfter(start, exercise->solution, ignored));
  return document.with("exercise", exercise->written.with("solution", solution));
}

Json describeSubmission(View& view) {
  OpenLesson& lesson = view.lesson();
  if (!lesson.page().exercise) return {};
  JsonObject settings;
  for (const Control& each : lesson.page().controls) {
    if (each.type != ControlType::Button) settings.add(each.name, controlValue(view, each));
  }
  return JsonObject()
      .add("isBuiltin", lesson.source().builtin())
      .add("start", startOf(lesson))
      .add("answer", withOverridesInControls(lesson.built()).with("exercise", {}))
      .add("state", saveState(view).with("edits", {}))
      .add("settings", settings);
}

}  // namespace glassbox
