#include "glassbox/format/read_page.h"

#include <algorithm>

#include "glassbox/format/lesson_text.h"
#include "glassbox/format/read_objects.h"

namespace glassbox {
namespace {

constexpr std::array<std::string_view, 7> actionNames{
    "tumble-about", "hold-tumble", "hold-bounce", "turn", "shuffle", "add-vertex", "remove-vertex"};

constexpr std::array<std::string_view, 22> readingNames{
    "model-matrix", "view-matrix", "projection-matrix",
    "mvp-matrix",   "vertices",    "vertex-buffer",
    "attributes",   "uniforms",    "program",
    "primitives",   "facing",      "angles",
    "bounce",       "mesh",        "local-matrix",
    "world-matrix", "pose",        "calls",
    "counts",       "tree",        "stack",
    "pick"};

class PageReader {
 public:
  PageReader(const Json& document, const Scene& scene) : document_(document), scene_(scene) {}

  Control readControl(const Field& field) {
    Fields fields(field, "a control");
    Control control;
    control.name = controlNames_.claim(fields.required("name"), "Control");
    const int type = fields.required("type").choice(controlTypeNames, -1);
    if (type < 0) {
      fields.allowAnyKey();
      return control;
    }
    control.type = static_cast<ControlType>(type);
    if (control.type == ControlType::Button) {
      readButton(fields, control);
      return control;
    }

    const bool isChoice = control.type == ControlType::Choice;
    const Field sets = isChoice ? fields["sets"] : fields.required("sets");
    for (const Field& path : sets.oneOrMore())
      control.sets.push_back(readTarget(path, control.type));
    // With no path, the options are patches to the whole scene.
    if (control.sets.empty()) control.sets.emplace_back();

    if (control.type == ControlType::Slider) readSlider(fields, control);
    if (control.type == ControlType::Switch) {
      const Field off = fields["off"];
      const Field on = fields["on"];
      control.options = {{"off", off ? off.json() : false}, {"on", on ? on.json() : true}};
    }
    if (isChoice) {
      for (const auto& [label, patch] : fields.required("options").entries()) {
        control.options.push_back({std::string(label), patch.json()});
      }
    }
    return control;
  }

  Readout readReadout(const Field& field) const {
    Fields fields(field, "a read-out");
    Readout readout;
    readout.name = fields.required("name").text();
    readout.shows = fields.required("shows").choice(readingNames, readout.shows);
    const Field of = readout.shows < Reading::Calls ? fields.required("of") : fields["of"];
    readout.of = of.text();
    if (readout.shows < Reading::LocalMatrix) {
      const Object* object = readObjectName(of);
      const bool needsMesh = readout.shows >= Reading::Vertices &&
                             readout.shows != Reading::Angles && readout.shows != Reading::Bounce;
      if (object != nullptr && needsMesh && !object->children.empty() && !object->mesh) {
        of.fail(quoted(readout.of) + " has no mesh.");
      }
    } else if (of && (!scene_.objects.empty() || !findNamed(document_, readout.of))) {
      of.fail("No body or coordinate system is named " + quoted(readout.of) + ".");
    }
    return readout;
  }

  std::string readPath(const Field& field) const {
    std::string dotted = field.text();
    const std::optional<Path> path = findPath(document_, dotted);
    if (!path || valueAt(document_, *path).isNull()) {
      field.fail("The scene has no " + quoted(dotted) +
                 R"(. A path such as "camera.fov" or "Earth.radius" must lead to a value that )"
                 "the scene states.");
    }
    return dotted;
  }

 private:
  std::string readTarget(const Field& field, ControlType type) const {
    if (type == ControlType::Scrubber) {
      std::string dotted = field.text();
      if (dotted != "walkUpTo" && !(dotted.ends_with(".upTo") && findPath(document_, dotted))) {
        field.failExpecting(R"("walkUpTo", or an object's name followed by ".upTo")");
      }
      return dotted;
    }
    std::string dotted = readPath(field);
    const std::optional<Path> path = findPath(document_, dotted);
    const Json& value = path ? valueAt(document_, *path) : Json();
    if (type == ControlType::Slider && !value.isNull() && !value.isNumber()) {
      field.fail("A slider sets one number, and " + quoted(dotted) + " is not one." +
                 (value.isList() ? " Did you mean " + quoted(dotted + ".x") + "?" : ""));
    }
    return dotted;
  }

  static void readSlider(Fields& fields, Control& control) {
    control.logarithmic = fields["logarithmic"].flag(false);
    const Field range = fields.required("range");
    const glm::dvec2 ends = range.vector(glm::dvec2(1, 2));
    if (ends[0] >= ends[1]) range.fail(R"("range" must go from a lower number to a higher one.)");
    if (control.logarithmic && ends[0] <= 0) range.fail("A logarithmic range must be above 0.");
    control.low = ends[0];
    control.high = ends[1];
    // A power of ten that gives at least a hundred stops.
    const double usualStep = std::pow(10, std::floor(std::log10(std::abs(ends[1] - ends[0]))) - 2);
    control.step = fields["step"].number(usualStep, positive);
    control.unit = fields["unit"].text();
  }

  void readButton(Fields& fields, Control& control) const {
    const Field does = fields.required("does");
    control.key = fields["key"].text();
    const int action = does.choice(actionNames, -1);
    if (action < 0) {
      fields.allowAnyKey();
      return;
    }
    control.action = static_cast<Action>(action);
    if (control.action == Action::Shuffle) return;

    if (control.action == Action::TumbleAbout || control.action == Action::Turn) {
      control.axis = fields.required("axis").choice(axisNames, 0);
    }
    if (control.action == Action::Turn) control.by = fields.required("by").number(0);
    const Field of = fields.required("of");
    control.of = of.text();
    const Object* object = readObjectName(of);
    if (object == nullptr) return;
    if (const std::string_view lacking = lackingFor(control.action, *object); !lacking.empty()) {
      of.fail(quoted(does.text()) + " needs " + quoted(control.of) + " to have " +
              std::string(lacking) + ".");
    }
  }

  std::string_view lackingFor(Action action, const Object& object) const {
    if (action <= Action::HoldTumble && object.tumble.rate == 0) return R"(a "tumble")";
    if (action == Action::HoldBounce && !object.bounce) return R"(a "bounce")";
    if (action < Action::AddVertex) return "";
    if (!object.editable) return R"("editable": true)";
    // These lists would no longer be as long as the positions.
    const Json& mesh =
        valueAt(document_, findPath(document_, object.name + ".mesh").value_or(Path()));
    for (const char* list : {"indices", "strips", "normals", "uvs", "attributes"}) {
      if (!mesh[list].isNull()) return R"(a mesh with no lists but "positions" and "colors")";
    }
    return "";
  }

  const Object* readObjectName(const Field& name) const {
    const Object* object = findObject(scene_.objects, name.text());
    if (object == nullptr && name) name.fail("No object is named " + quoted(name.text()) + ".");
    return object;
  }

  const Json& document_;
  const Scene& scene_;
  Names controlNames_;
};

// Reports a value in a prediction's "show" that its control could not be set to.
void checkSetting(const Field& value, const Control& control) {
  if (control.type == ControlType::Switch) value.flag(false);
  if (control.type == ControlType::Slider || control.type == ControlType::Scrubber) value.number(0);
  if (control.type != ControlType::Choice) return;
  std::vector<std::string_view> labels;
  for (const Option& option : control.options) labels.push_back(option.label);
  if (std::count(labels.begin(), labels.end(), value.text()) == 0) {
    value.fail(quoted(control.name) + " has no such option." + suggestion(value.text(), labels));
  }
}

Prediction readPrediction(const Field& field, const std::vector<Control>& controls) {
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
      checkSetting(entry.second, *control);
    }
  }
  return prediction;
}

// Markdown, or the name of a file of it.
std::string readText(const Field& field, FileSource& files) {
  std::string text = field.lines();
  const bool isFile = lowerCase(text).ends_with(".md") && text.find('\n') == std::string::npos;
  return isFile ? loadedOrReported(field, files.text(text)) : text;
}

}  // namespace

Page readPage(Fields& fields, const Json& document, const Scene& scene, FileSource& files) {
  PageReader reader(document, scene);
  Page page;
  const Field text = fields["text"];
  page.text = readText(text, files);
  readReferences(page.text, text, scene, files, page);
  for (const Field& field : fields["controls"].items()) {
    page.controls.push_back(reader.readControl(field));
  }
  for (const Field& field : fields["readouts"].items()) {
    page.readouts.push_back(reader.readReadout(field));
  }
  for (const Field& field : fields["code"].items()) page.code.push_back(reader.readPath(field));
  if (const Field field = fields["predict"]) {
    const Prediction& asked = page.prediction.emplace(readPrediction(field, page.controls));
    std::string all = asked.question + "\n" + asked.because;
    for (const std::string& option : asked.options) all += "\n" + option;
    readReferences(all, field, scene, files, page);
  }
  return page;
}

}  // namespace glassbox
