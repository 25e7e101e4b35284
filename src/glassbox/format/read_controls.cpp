#include "glassbox/format/read_controls.h"

#include <algorithm>

#include "glassbox/format/css_color.h"
#include "glassbox/format/patch.h"
#include "glassbox/format/read_objects.h"

namespace glassbox {
namespace {

constexpr std::array<std::string_view, 9> controlTypeNames{
    "slider", "switch", "choice", "scrubber", "button", "color", "order", "point", "direction"};
// By the axis that each leaves out.
constexpr std::array<std::string_view, 3> planeNames{"yz", "xz", "xy"};
constexpr std::array<std::string_view, 7> actionNames{
    "tumble-about", "hold-tumble", "hold-bounce", "turn", "shuffle", "add-vertex", "remove-vertex"};

std::string readTarget(const Field& field, ControlType type, const Json& document) {
  if (type == ControlType::Scrubber) {
    std::string dotted = field.text();
    if (dotted != "walkUpTo" && !(dotted.ends_with(".upTo") && findPath(document, dotted))) {
      field.failExpecting(R"("walkUpTo", or an object's name followed by ".upTo")");
    }
    return dotted;
  }
  std::string dotted = readPath(field, document);
  const std::optional<Path> path = findPath(document, dotted);
  const Json& value = path ? valueAt(document, *path) : Json();
  if (type == ControlType::Slider && !value.isNull() && !value.isNumber()) {
    field.fail("A slider sets one number, and " + quoted(dotted) + " is not one." +
               (value.isList() ? " Did you mean " + quoted(dotted + ".x") + "?" : ""));
  }
  const bool isColor =
      readCssColor(value.text()) || value.items().size() == 3 || value.items().size() == 4;
  if (type == ControlType::Color && !value.isNull() && !isColor)
    field.fail("A colour control sets a colour, and " + quoted(dotted) + " is not one.");
  if (type == ControlType::Order && !value.isNull() && !(dotted == "order" && value.isList()))
    field.fail(R"(This control sets the scene's "order", which must be a list of objects' names.)");
  return dotted;
}

void readSlider(Fields& fields, Control& control) {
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

std::string_view lackingFor(Action action, const Object& object, const Json& document) {
  if (action <= Action::HoldTumble && object.tumble.rate == 0) return R"(a "tumble")";
  if (action == Action::HoldBounce && !object.bounce) return R"(a "bounce")";
  if (action < Action::AddVertex) return "";
  if (!object.editable) return R"("editable": true)";
  // These lists would no longer be as long as the positions.
  const Json& mesh = valueAt(document, findPath(document, object.name + ".mesh").value_or(Path()));
  for (const char* list : {"indices", "strips", "normals", "uvs", "attributes"}) {
    if (!mesh[list].isNull()) return R"(a mesh with no lists but "positions" and "colors")";
  }
  return "";
}

void readButton(Fields& fields, const References& references, Control& control) {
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
  const Object* object = references.object(of);
  if (object == nullptr) return;
  if (const std::string_view lacking = lackingFor(control.action, *object, references.document());
      !lacking.empty()) {
    of.fail(quoted(does.text()) + " needs " + quoted(control.of) + " to have " +
            std::string(lacking) + ".");
  }
}

Handle readSliderHandle(const Field& field, const References& references) {
  const Mark* mark = references.mark(field);
  if (mark == nullptr) return {};
  if (mark->type > Mark::Type::Arrow) field.fail("A slider's handle must be a point or an arrow.");
  return {.mark = mark->name, .color = mark->color, .seenBy = mark->seenBy};
}

// "sets" has paths to whole lists; or for each of "x", "y" and "z", paths to single numbers.
void readCoordinates(const Field& sets, const Json& document, std::vector<Control>& sliders) {
  if (sets.json().isObject()) {
    Fields fields(sets, "a handle's coordinates");
    for (std::size_t axis = 0; axis < 3; ++axis) {
      for (const Field& each : fields[axisNames[axis]].oneOrMore())
        sliders[axis].sets.push_back(readTarget(each, ControlType::Slider, document));
    }
  } else {
    for (const Field& each : sets.oneOrMore()) {
      const std::string dotted = readPath(each, document);
      const Json& value = valueAt(document, findPath(document, dotted).value_or(Path{""}));
      const std::size_t count = value.items().size();
      if (!value.isNull() && (count < 2 || count > 4 || !value.items()[0].isNumber()))
        each.fail("A handle sets a list such as [x, y, z], and " + quoted(dotted) + " is not one.");
      for (std::size_t axis = 0; axis < std::min<std::size_t>(count, 3); ++axis)
        sliders[axis].sets.push_back(dotted + "." + std::to_string(axis));
    }
  }
  if (sets && sets.json().members().empty() && sets.json().items().empty() && !sets.json().isText())
    sets.failExpecting("at least one path");
}

// [low, high] for every coordinate, or two opposite corners of a box.
void readHandleRange(const Field& range, const References& references,
                     std::vector<Control>& sliders) {
  std::array<glm::vec3, 2> ends{glm::vec3(-1e9F), glm::vec3(1e9F)};
  const FieldList items = range.items();
  if (range && items.size() != 2) range.failExpecting("[low, high], or two corners of a box");
  for (std::size_t end = 0; end < 2 && items.size() == 2; ++end) {
    const Field& item = items[end];
    ends[end] = item.json().isNumber() ? glm::vec3(item.real(0)) : references.numbers(item);
  }
  if (glm::any(glm::greaterThan(ends[0], ends[1])))
    range.fail(R"("range" must go from lower numbers to higher ones.)");
  for (int axis = 0; axis < 3; ++axis) {
    // A float's own rounding would show in the file.
    sliders[axis].low = std::round(ends[0][axis] * 1e5) / 1e5;
    sliders[axis].high = std::round(ends[1][axis] * 1e5) / 1e5;
  }
}

void readHandle(Fields& fields, const References& references, Control& control) {
  control.coordinates.resize(
      3, {.type = ControlType::Slider, .step = fields["step"].number(0, positive)});
  readCoordinates(fields.required("sets"), references.document(), control.coordinates);
  readHandleRange(fields["range"], references, control.coordinates);
  Handle& handle = control.handle.emplace();
  handle.in = references.frame(fields["in"]);
  if (const Field plane = fields["plane"]) handle.fixedAxis = plane.choice(planeNames, 2);
  for (int axis = 0; axis < 3 && !handle.fixedAxis; ++axis) {
    if (control.coordinates[2 - axis].sets.empty()) handle.fixedAxis = 2 - axis;
  }
  const Scene& scene = references.scene();
  handle.color = references.color(
      fields["color"], colorNamed(scene, control.name).value_or(inkOn(scene.background)));
  handle.seenBy = references.cameras(fields["seenBy"]);
  if (control.type == ControlType::Point) return;
  handle.from = references.place(fields["from"]);
  if (const Field length = fields["length"]) handle.length = length.real(1, positive);
}

std::string adviceOnPath(const std::string& dotted, const Json& document) {
  const auto isStated = [&document](const std::string& other) {
    const std::optional<Path> path = findPath(document, other);
    return path && !valueAt(document, *path).isNull();
  };
  std::string withDots = dotted;
  std::replace(withDots.begin(), withDots.end(), '[', '.');
  std::erase(withDots, ']');
  const std::size_t last = dotted.rfind('.') + 1;
  for (const std::string& other : {withDots, "uniforms." + dotted,
                                   dotted.substr(0, last) + "uniforms." + dotted.substr(last)}) {
    if (isStated(other)) return "Did you mean " + quoted(other) + "?";
  }
  // The first key that is not there may be a misspelling of one that is.
  for (std::size_t start = dotted.find('.') + 1; start > 0; start = dotted.find('.', start) + 1) {
    const std::optional<Path> owner = findPath(document, dotted.substr(0, start - 1));
    if (!owner) continue;
    std::vector<std::string_view> keys;
    for (const Member& each : valueAt(document, *owner).members()) keys.push_back(each.key);
    const std::size_t length = dotted.find('.', start) - start;
    std::string other = dotted;
    other.replace(start, length, closestWord(dotted.substr(start, length), keys));
    if (!other.ends_with('.') && isStated(other)) return "Did you mean " + quoted(other) + "?";
  }
  if (last > 0 && findPath(document, dotted)) {
    return "A path must lead to a value that the scene states, even one that has a default. Does " +
           quoted(dotted.substr(0, last - 1)) + " have " + quoted(dotted.substr(last)) + "?";
  }
  return R"(A path such as "camera.fov" or "Earth.radius" must lead to a value that the scene states.)";
}

Control readControl(const Field& field, const References& references, Names& names) {
  Fields fields(field, "a control");
  Control control;
  control.name = names.claim(fields.required("name"), "Control");
  const int type = fields.required("type").choice(controlTypeNames, -1);
  if (type < 0) {
    fields.allowAnyKey();
    return control;
  }
  control.type = static_cast<ControlType>(type);
  if (control.type == ControlType::Button) {
    readButton(fields, references, control);
    return control;
  }
  if (control.type >= ControlType::Point) {
    readHandle(fields, references, control);
    return control;
  }

  const bool isChoice = control.type == ControlType::Choice;
  const Field sets = isChoice ? fields["sets"] : fields.required("sets");
  for (const Field& path : sets.oneOrMore())
    control.sets.push_back(readTarget(path, control.type, references.document()));
  // With no path, the options are patches to the whole scene.
  if (control.sets.empty()) control.sets.emplace_back();

  if (control.type == ControlType::Slider) {
    readSlider(fields, control);
    if (const Field mark = fields["handle"]) control.handle = readSliderHandle(mark, references);
  }
  if (control.type == ControlType::Switch) {
    const Field off = fields["off"];
    const Field on = fields["on"];
    control.options = {{"off", off ? off.json() : false}, {"on", on ? on.json() : true}};
  }
  if (isChoice) {
    for (const auto& [label, patch] : fields.required("options").entries())
      control.options.push_back({std::string(label), patch.json()});
  }
  return control;
}

}  // namespace

std::vector<Control> readControls(const Field& list, const References& references) {
  Names names;
  std::vector<Control> controls;
  for (const Field& field : list.items()) controls.push_back(readControl(field, references, names));
  return controls;
}

std::string readPath(const Field& field, const Json& document) {
  std::string dotted = field.text();
  const std::optional<Path> path = findPath(document, dotted);
  if (!path || valueAt(document, *path).isNull()) {
    field.fail("The scene has no " + quoted(dotted) + ". " + adviceOnPath(dotted, document));
  }
  return dotted;
}

void checkSetting(const Field& value, const Control& control, const Json& document) {
  if (control.type == ControlType::Switch) value.flag(false);
  if (control.type == ControlType::Slider || control.type == ControlType::Scrubber) value.number(0);
  if (control.type == ControlType::Color) value.color(Color(1));
  if (!control.coordinates.empty()) value.numbers();
  if (control.type == ControlType::Order && !isReordering(value.json(), document["order"]))
    value.failExpecting(R"(the names in the scene's "order", in any order)");
  if (control.type != ControlType::Choice) return;
  std::vector<std::string_view> labels;
  for (const Option& option : control.options) labels.push_back(option.label);
  if (std::count(labels.begin(), labels.end(), value.text()) == 0) {
    value.fail(quoted(control.name) + " has no such option." + suggestion(value.text(), labels));
  }
}

}  // namespace glassbox
