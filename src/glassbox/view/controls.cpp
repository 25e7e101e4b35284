#include "glassbox/view/controls.h"

#include <algorithm>
#include <cmath>

#include "glassbox/scene/walk_trace.h"
#include "glassbox/view/dragging.h"
#include "glassbox/view/vertex_editing.h"

namespace glassbox {
namespace {

void steer(View& view, const Control& button, const Object& object) {
  Steering& steering = view.animator.steering(object);
  if (button.action == Action::Turn) {
    steering.turn[button.axis] += button.by;
    return;
  }
  Switches switches = steering.at(view.clock.time());
  if (button.action == Action::TumbleAbout) switches.axis = button.axis;
  if (button.action == Action::HoldTumble) switches.tumbleHeld = !switches.tumbleHeld;
  if (button.action == Action::HoldBounce) switches.bounceHeld = !switches.bounceHeld;
  steering.change(view.clock.time(), switches);
}

void press(View& view, const Control& button) {
  if (button.action == Action::Shuffle) {
    view.lesson().shuffle();
  } else if (button.action == Action::AddVertex) {
    addVertex(view, button.of);
  } else if (button.action == Action::RemoveVertex) {
    removeLastVertex(view, button.of);
  } else if (const Object* object = findObject(view.scene().objects, button.of)) {
    steer(view, button, *object);
  }
}

Json buttonValue(View& view, const Control& button) {
  const Object* object = findObject(view.scene().objects, button.of);
  if (object == nullptr) return {};
  const Switches switches = view.animator.switches(*object, view.clock.time());
  if (button.action == Action::TumbleAbout) return switches.axis == button.axis;
  if (button.action == Action::HoldTumble) return switches.tumbleHeld;
  if (button.action == Action::HoldBounce) return switches.bounceHeld;
  return {};
}

// As it is written: a CSS colour, or a list.
Color colorIn(const Json& value) {
  Report ignored("", "");
  return Field(value, "", ignored).color(Color(1));
}

std::string hexOf(Color color, int channels) {
  std::string text = "#";
  for (int i = 0; i < channels; ++i) {
    const auto byte = static_cast<int>(std::lround(255 * color[i]));
    text.append(1, "0123456789abcdef"[byte / 16]).append(1, "0123456789abcdef"[byte % 16]);
  }
  return text;
}

// A picker has no opacity, so the colour keeps its own. It keeps its form too, since a uniform's
// list must stay as long as it is, and a slider may set one of its numbers.
Json recolored(const Json& written, const Json& value) {
  Color color = colorIn(value);
  if (color.a == 1) color.a = colorIn(written).a;
  if (!written.isList()) return hexOf(color, color.a < 1 ? 4 : 3);
  Json::List numbers;
  for (int i = 0; i < std::min<int>(std::ssize(written.items()), 4); ++i)
    numbers.emplace_back(std::round(1000.0 * color[i]) / 1000);
  return numbers;
}

std::optional<Json> patchFor(View& view, const Control& control, const Json& value) {
  if (control.type == ControlType::Slider) return snapped(control, value.number());
  if (control.type == ControlType::Switch) return control.options[value.flag() ? 1 : 0].patch;
  if (control.type == ControlType::Color || control.type == ControlType::Order) {
    const Json& now = controlledValue(view.lesson().controlled(), control);
    if (control.type == ControlType::Color) return recolored(now, value);
    return isReordering(value, now) ? std::optional(value) : std::nullopt;
  }
  if (control.type == ControlType::Scrubber) {
    // A scrubber at its end sets no limit, so a vertex that is added later is drawn too.
    const bool atEnd =
        control.sets.front() != "walkUpTo" && value.number() >= scrubberLength(view, control);
    return atEnd ? Json() : Json(std::round(std::clamp<double>(value.number(), 0, allPrimitives)));
  }
  for (const Option& option : control.options) {
    if (option.label == value.text()) return option.patch;
  }
  return std::nullopt;
}

}  // namespace

double snapped(const Control& slider, double value) {
  // Dividing by a whole number gives 0.3, where multiplying by 0.1 gives 0.30000000000000004.
  const double perUnit = 1 / slider.step;
  // As the page's slider does, count the stops from the low end.
  const double stops = std::round((value - slider.low) * perUnit);
  const double stop =
      slider.step < 1 ? (slider.low * perUnit + stops) / perUnit : slider.low + stops * slider.step;
  return std::clamp(stop, slider.low, slider.high);
}

const Control* findControl(View& view, std::string_view name) {
  for (const Control& control : view.lesson().page().controls) {
    if (control.name == name) return &control;
  }
  return nullptr;
}

void operate(View& view, const Control& control, const Json& value) {
  if (control.type == ControlType::Button) {
    // `control` belongs to the lesson's page, which any edit replaces, so it must not be used after
    // one.
    press(view, Control(control));
  } else if (!control.coordinates.empty() && value.isNull()) {
    view.selectHandle(view.selectedHandle == control.name ? "" : control.name);
  } else if (!control.coordinates.empty()) {
    glm::dvec3 numbers(std::nan(""));
    for (int i = 0; i < std::min<int>(std::ssize(value.items()), 3); ++i)
      numbers[i] = value.items()[i].number();
    setCoordinates(view, control, numbers);
  } else if (const std::optional<Json> patch = patchFor(view, control, value)) {
    view.lesson().set(control, *patch);
  }
}

void setControl(View& view, std::string_view name, const Json& value) {
  if (const Control* control = findControl(view, name)) operate(view, *control, value);
}

void showPrediction(View& view) {
  const Json settings = view.lesson().page().prediction.value_or(Prediction()).show;
  view.restart();
  for (const Member& setting : settings.members()) setControl(view, setting.key, setting.value);
}

Json controlValue(View& view, const Control& control) {
  const Json& document = view.lesson().controlled();
  const Option* chosen = chosenOption(document, control);
  switch (control.type) {
    case ControlType::Slider:
    case ControlType::Order:
      return controlledValue(document, control);
    case ControlType::Color:
      return hexOf(colorIn(controlledValue(document, control)), 3);
    case ControlType::Point:
    case ControlType::Direction: {
      Json::List numbers;
      for (const Control& each : control.coordinates)
        numbers.emplace_back(controlledValue(document, each).number());
      return numbers;
    }
    case ControlType::Switch:
      return chosen == &control.options[1];
    case ControlType::Choice:
      return chosen == nullptr ? Json() : Json(chosen->label);
    case ControlType::Scrubber: {
      const Json& limit = controlledValue(document, control);
      const double length = scrubberLength(view, control);
      return limit.isNumber() ? std::min(limit.number(), length) : length;
    }
    case ControlType::Button:
      break;
  }
  return buttonValue(view, control);
}

int scrubberLength(View& view, const Control& control) {
  const std::string& path = control.sets.front();
  if (path == "walkUpTo") return static_cast<int>(traceWalk(view.mobile().root()).size());
  const Object* object = findObject(view.scene().objects, path.substr(0, path.rfind('.')));
  return object != nullptr && object->mesh ? primitiveCount(*object->mesh) : 0;
}

}  // namespace glassbox
