#include "glassbox/format/read_page.h"

#include <algorithm>

#include "glassbox/format/lesson_text.h"
#include "glassbox/format/patch.h"
#include "glassbox/format/read_controls.h"
#include "glassbox/format/read_exercise.h"

namespace glassbox {
namespace {

constexpr std::array<std::string_view, 27> readingNames{
    "model-matrix", "view-matrix", "projection-matrix",
    "mvp-matrix",   "vertices",    "vertex-buffer",
    "attributes",   "uniforms",    "program",
    "primitives",   "facing",      "angles",
    "bounce",       "mesh",        "determinant",
    "rotation",     "coverage",    "local-matrix",
    "world-matrix", "pose",        "marks",
    "spaces",       "calls",       "counts",
    "tree",         "stack",       "pick"};

std::string readMarkWithValue(const Field& field, const References& references, Mark::Type last) {
  const Mark* mark = references.mark(field);
  if (mark != nullptr && (mark->type > last || mark->type == Mark::Type::Line)) {
    field.fail(quoted(mark->name) + " must be " +
               (last == Mark::Type::Point ? "a point." : "a point, an arrow or an angle."));
  }
  return field.text();
}

void readReadoutOfObject(Fields& fields, const References& references, Readout& readout) {
  const Reading shows = readout.shows;
  const bool isOfCamera = shows == Reading::ViewMatrix || shows == Reading::ProjectionMatrix;
  const Field of = isOfCamera ? fields["of"] : fields.required("of");
  readout.of = of.text();
  const Object* object = references.object(of);
  const bool needsMesh = shows >= Reading::Vertices && shows != Reading::Angles &&
                         shows != Reading::Bounce && shows != Reading::Determinant &&
                         shows != Reading::Rotation;
  if (object != nullptr && needsMesh && !object->children.empty() && !object->mesh)
    of.fail(quoted(readout.of) + " has no mesh.");
  if (shows != Reading::Coverage) return;
  readout.marks = {readMarkWithValue(fields.required("at"), references, Mark::Type::Point)};
  if (object != nullptr && object->mesh && !object->mesh->rasterisedFrom)
    of.fail("The mesh of " + quoted(readout.of) + R"( needs "rasterise".)");
}

Readout readReadout(const Field& field, const References& references) {
  Fields fields(field, "a read-out");
  Readout readout{fields.required("name").text()};
  readout.shows = fields.required("shows").choice(readingNames, readout.shows);
  readout.camera = references.camera(fields["camera"], true);
  for (const Field& each : fields["rows"].itemsUpTo(4))
    readout.rowColors.push_back(references.color(each, Color(1)));
  for (const Field& each : fields["columns"].itemsUpTo(4))
    readout.columnColors.push_back(references.color(each, Color(1)));
  if (readout.shows < Reading::LocalMatrix) {
    readReadoutOfObject(fields, references, readout);
    return readout;
  }
  const Field of = readout.shows < Reading::Calls ? fields.required("of") : fields["of"];
  if (readout.shows == Reading::Marks || readout.shows == Reading::Spaces) {
    for (const Field& each : of.oneOrMore()) {
      readout.marks.push_back(readMarkWithValue(
          each, references,
          readout.shows == Reading::Marks ? Mark::Type::Angle : Mark::Type::Point));
    }
    return readout;
  }
  readout.of = of.text();
  if (of && (!references.scene().objects.empty() || !findNamed(references.document(), readout.of)))
    of.fail("No body or coordinate system is named " + quoted(readout.of) + ".");
  return readout;
}

Prediction readPrediction(const Field& field, const std::vector<Control>& controls,
                          const Json& document) {
  Fields fields(field, "a prediction");
  Prediction prediction;
  prediction.question = fields.required("question").lines();
  for (const Field& option : fields.required("options").items()) {
    prediction.options.push_back(option.text());
  }
  const std::vector<std::string_view> options(prediction.options.begin(), prediction.options.end());
  const int answer = fields.required("answer").choice(options, -1);
  if (answer >= 0) prediction.answer = options[answer];
  prediction.because = fields["because"].lines();

  const Field show = fields["show"];
  prediction.show = show.json();
  for (const auto& entry : show.entries()) {
    const auto named = [&entry](const Control& control) { return control.name == entry.first; };
    const auto control = std::find_if(controls.begin(), controls.end(), named);
    if (control == controls.end()) {
      entry.second.fail("No control is named " + quoted(entry.first) + ".");
    } else {
      checkSetting(entry.second, *control, document);
    }
  }
  return prediction;
}

}  // namespace

Page readPage(Fields& fields, const Json& document, const Scene& scene, FileSource& files) {
  const References references(document, scene);
  Page page;
  const Field text = fields["text"];
  page.text = readMarkdown(text, files);
  readReferences(page.text, text, scene, files, page);
  page.controls = readControls(fields["controls"], references);
  for (const Field& field : fields["readouts"].items()) {
    page.readouts.push_back(readReadout(field, references));
  }
  for (const Field& field : fields["code"].items()) page.code.push_back(readPath(field, document));
  if (const Field field = fields["predict"]) {
    const Prediction& asked =
        page.prediction.emplace(readPrediction(field, page.controls, document));
    std::string all = asked.question + "\n" + asked.because;
    for (const std::string& option : asked.options) all += "\n" + option;
    readReferences(all, field, scene, files, page);
  }
  if (const Field field = fields["exercise"]) {
    const Exercise& set = page.exercise.emplace(readExercise(field, files));
    std::string all = set.task;
    for (const std::string& hint : set.hints) all += "\n" + hint;
    readReferences(all, field, scene, files, page);
  }
  return page;
}

}  // namespace glassbox
