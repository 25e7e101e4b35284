#include "glassbox/wasm/engine/describe.h"

#include <algorithm>
#include <cmath>

#include "glassbox/base/json_numbers.h"
#include "glassbox/format/read_page.h"
#include "glassbox/lesson/listings.h"
#include "glassbox/view/controls.h"
#include "glassbox/view/knobs.h"
#include "glassbox/view/readouts.h"
#include "glassbox/wasm/engine/describe_exercise.h"
#include "glassbox/wasm/engine/enum_names.h"

namespace glassbox {
namespace {

Json describeColor(Color color) { return Json::List{color.r, color.g, color.b, color.a}; }

// Enough to show every stop of a slider.
int decimalsFor(double step) {
  int decimals = 0;
  for (; decimals < 6 && std::abs(step - std::round(step)) > 1e-9; ++decimals) step *= 10;
  return decimals;
}

Json describeControl(View& view, const Control& control) {
  const Json value = controlValue(view, control);
  JsonObject out;
  out.add("name", control.name).add("type", nameOf(control.type)).add("value", value);
  if (control.type == ControlType::Slider) {
    const int decimals = decimalsFor(control.step);
    const std::string shown =
        decimals > 0 ? fixed(value.number(), decimals) : grouped(std::llround(value.number()));
    out.add("low", control.low).add("high", control.high).add("step", control.step);
    out.add("logarithmic", control.logarithmic).add("shown", shown + control.unit);
  } else if (control.type == ControlType::Scrubber) {
    out.add("high", scrubberLength(view, control));
  } else if (control.type == ControlType::Choice) {
    out.add("options",
            listOf(control.options, [](const Option& option) { return Json(option.label); }));
  } else if (control.type == ControlType::Button) {
    out.add("key", control.key);
  } else if (control.handle) {
    out.add("color", describeColor(control.handle->color))
        .add("isChosen", view.selectedHandle == control.name);
  }
  return out;
}

Json describePrediction(const std::optional<Prediction>& prediction) {
  if (!prediction) return {};
  return JsonObject()
      .add("question", prediction->question)
      .add("options", texts(prediction->options))
      .add("answer", prediction->answer)
      .add("because", prediction->because)
      .add("canShow", prediction->show.isObject());
}

Json describeProgram(const std::optional<ProgramText>& program) {
  if (!program) return {};
  return JsonObject().add("file", program->file).add("text", program->text);
}

std::string labelOf(View& view) {
  // A screen reader reads this out as the arrow keys move the handle.
  if (const Control* control =
          view.selectedHandle.empty() ? nullptr : findControl(view, view.selectedHandle)) {
    if (control->coordinates.empty())
      return control->name + ": " + describeControl(view, *control)["shown"].text();
    const glm::vec3 value = coordinatesOf(view, *control);
    return control->name + ": " +
           (control->coordinates[2].sets.empty() ? tuple(glm::vec2(value), 2) : tuple(value, 2));
  }
  if (!view.selectedVertex) return view.selected;
  return view.selected + ", vertex " + std::to_string(*view.selectedVertex);
}

// For a scene that does not describe itself.
std::string usualDescription(const Scene& scene) {
  constexpr std::size_t mostNames = 6;
  std::string names;
  std::size_t count = 0;
  const auto name = [&](const auto& things) {
    for (const auto& thing : things) {
      if (++count <= mostNames) names += (names.empty() ? "" : ", ") + thing.name;
    }
  };
  name(scene.objects);
  name(scene.systems);
  name(scene.bodies);
  if (!scene.bodies.empty()) name(scene.bodies.front().satellites);
  if (scene.program) return "The picture that a WebGL program draws.";
  if (count == 0) return "An empty scene.";
  return "A scene with " + names + (count > mostNames ? " " + andMore(count, mostNames) : "") + ".";
}

bool hasShapes(const std::vector<SystemPlan>& systems) {
  return std::any_of(systems.begin(), systems.end(), [](const SystemPlan& system) {
    return !system.shapes.empty() || hasShapes(system.children);
  });
}

bool hasMeshes(const std::vector<Object>& objects, bool editable = false) {
  return std::any_of(objects.begin(), objects.end(), [editable](const Object& object) {
    return (object.mesh && (object.editable || !editable)) || hasMeshes(object.children, editable);
  });
}

}  // namespace

Json describeLesson(const Lesson& lesson) {
  return JsonObject()
      .add("title", lesson.title)
      .add("summary", lesson.summary)
      .add("steps", listOf(lesson.steps, [](const Step& step) -> Json {
             const Json outline = JsonObject().add("id", step.id).add("title", step.title);
             return step.document["exercise"].isNull() ? outline : outline.with("isExercise", true);
           }));
}

Json describeView(View& view) {
  OpenLesson& lesson = view.lesson();
  const Page& page = lesson.page();
  const Scene& scene = view.scene();
  JsonObject colors;
  for (const auto& [name, color] : page.colors) colors.add(name, describeColor(color));
  Json::List pictures;
  for (const auto& [name, hasLoaded] : page.pictures) {
    if (hasLoaded) pictures.emplace_back(name);
  }
  return JsonObject()
      .add("lesson", describeLesson(lesson.lesson()))
      .add("step", static_cast<int>(lesson.stepIndex()))
      .add("opensOn", static_cast<int>(lesson.lesson().opensOn))
      .add("text", page.text)
      .add("exercise", describeExercise(lesson))
      .add("colors", colors)
      .add("pictures", std::move(pictures))
      .add("prediction", describePrediction(page.prediction))
      .add("controls", listOf(page.controls,
                              [&view](const Control& each) { return describeControl(view, each); }))
      .add("listings", listOf(listings(lesson), describeListing))
      .add("program", describeProgram(scene.program))
      .add("diagnostics", describeDiagnostics(lesson.diagnostics()))
      .add("description", scene.description.empty() ? usualDescription(scene) : scene.description)
      .add("background", describeColor(scene.background))
      .add("label", labelOf(view))
      .add("navigable", scene.navigable)
      .add("hasObjects", hasMeshes(scene.objects) || hasShapes(scene.systems))
      .add("hasBodies", !scene.bodies.empty())
      .add("hasHandles", hasMeshes(scene.objects, true))
      .add("hasKnobs", view.hasKnobs())
      .add("followsPointer", view.reads({Role::Pointer}))
      .add("needsAnotherFrame", view.needsAnotherFrame())
      .add("hasShaderLoop", view.hasShaderLoop())
      .add("hasReadouts", !page.readouts.empty())
      .add("animated", view.animated())
      .add("moves", view.moves())
      .add("paused", view.clock.paused);
}

Json describeReadouts(View& view) {
  const std::vector<Table> tables = readOutAll(view);
  auto next = tables.begin();
  return listOf(view.lesson().page().readouts, [&next](const Readout& readout) -> Json {
    const Table& table = *next++;
    return JsonObject()
        .add("name", readout.name)
        .add("style", nameOf(table.style))
        .add("header", texts(table.header))
        .add("rows", listOf(table.rows, texts))
        .add("marked", table.marked)
        .add("note", table.note)
        .add("rowColors", listOf(table.rowColors, describeColor))
        .add("columnColors", listOf(table.columnColors, describeColor));
  });
}

Json describeAnnotations(const View& view) {
  return listOf(view.annotations(), [](const Annotation& each) -> Json {
    return JsonObject()
        .add("style", nameOf(each.style))
        .add("x", each.pixel.x)
        .add("y", each.pixel.y)
        .add("text", each.text)
        .add("color", describeColor(each.color))
        .add("radius", each.radius)
        .add("size", each.size);
  });
}

}  // namespace glassbox
