#include "glassbox/view/saved_state.h"

#include <cmath>

#include "glassbox/base/json_reader.h"
#include "glassbox/format/read_objects.h"

namespace glassbox {
namespace {

// A float, without the digits that widening it to a double makes up.
Json tidy(float number) {
  if (number == 0) return 0;
  const double unit = std::pow(10, 7 - std::floor(std::log10(std::abs(number))));
  return std::round(number * unit) / unit;
}

Json saveNavigation(const Navigation& navigation) {
  JsonObject out;
  if (navigation.zoom != 1) out.add("zoom", tidy(navigation.zoom));
  if (navigation.pan != glm::vec2(0))
    out.add("pan", Json::List{tidy(navigation.pan.x), tidy(navigation.pan.y)});
  if (navigation.yaw != 0) out.add("yaw", tidy(navigation.yaw));
  if (navigation.pitch != 0) out.add("pitch", tidy(navigation.pitch));
  if (!navigation.follows.empty()) out.add("follows", navigation.follows);
  return out;
}

Navigation readNavigation(const Field& field) {
  Fields fields(field, "a camera");
  return {fields["zoom"].real(1, {0.25, 500}), fields["pan"].vector(glm::vec2(0)),
          fields["yaw"].real(0), fields["pitch"].real(0, {-180, 180}), fields["follows"].text()};
}

Json saveSteering(const Steering& steering) {
  Json::List changes;
  for (const auto& [time, switches] : steering.changes()) {
    changes.push_back(JsonObject()
                          .add("time", time)
                          .add("axis", axisNames.at(switches.axis))
                          .add("holdTumble", switches.tumbleHeld)
                          .add("holdBounce", switches.bounceHeld));
  }
  const glm::dvec3& turn = steering.turn;
  return JsonObject()
      .add("turn", Json::List{turn.x, turn.y, turn.z})
      .add("changes", std::move(changes));
}

Steering readSteering(const Field& field) {
  Fields fields(field, "an object's buttons");
  Steering steering;
  steering.turn = fields["turn"].vector(glm::dvec3(0));
  for (const Field& item : fields["changes"].items()) {
    Fields change(item, "a change");
    steering.change(change["time"].number(0, notNegative),
                    {change["axis"].choice(axisNames, 0), change["holdTumble"].flag(false),
                     change["holdBounce"].flag(false)});
  }
  return steering;
}

struct SavedState {
  double time = 0;
  Json edits;
  int shuffles = 0;
  Navigation navigation;
  std::vector<std::pair<std::string, Steering>> steerings;
  std::string selected;
};

SavedState readState(const Field& field) {
  Fields fields(field, "a saved state");
  const Field version = fields.required("version");
  if (version.number(stateVersion) > stateVersion) {
    version.fail("This state was saved by a newer Glassbox. Get a newer glassbox.js.");
    fields.allowAnyKey();
    return {};
  }
  SavedState state;
  state.time = fields["time"].number(0, notNegative);
  const Field edits = fields["edits"];
  if (!edits.entries().empty()) state.edits = edits.json();
  state.shuffles = fields["shuffles"].whole(0, {0, 1e9});
  state.navigation = readNavigation(fields["camera"]);
  for (const auto& [name, steering] : fields["buttons"].entries()) {
    state.steerings.emplace_back(name, readSteering(steering));
  }
  state.selected = fields["selected"].text();
  return state;
}

}  // namespace

Json saveState(View& view) {
  const OpenLesson& lesson = view.lesson();
  JsonObject out;
  const auto addUnlessEmpty = [&out](std::string_view key, const Json& object) {
    if (!object.members().empty()) out.add(key, object);
  };
  out.add("version", stateVersion);
  if (view.animated() && view.clock.time() > 0) out.add("time", view.clock.time());
  addUnlessEmpty("edits", difference(lesson.built().layered, lesson.document()));
  if (lesson.shuffles() > 0) out.add("shuffles", lesson.shuffles());
  addUnlessEmpty("camera", saveNavigation(view.navigation));
  JsonObject buttons;
  for (const auto& [name, steering] : view.animator.steerings())
    buttons.add(name, saveSteering(steering));
  addUnlessEmpty("buttons", buttons);
  if (!view.selected.empty()) out.add("selected", view.selected);
  return out;
}

Diagnostics restoreState(View& view, std::string_view text) {
  Report report("state", text);
  const std::optional<Json> json = readJson(text, report);
  const SavedState state = json ? readState({*json, "state", report}) : SavedState();
  if (report.failed()) return report.diagnostics();

  OpenLesson& lesson = view.lesson();
  if (!state.edits.isNull()) {
    const Diagnostics faults = lesson.editIfReadable(merged(lesson.document(), state.edits));
    if (!faults.empty()) {
      const std::string message = "This state does not fit the scene. " + faults.front().message;
      return {{Severity::Error, message, "state"}};
    }
  }
  if (state.shuffles > 0) lesson.shuffle(state.shuffles);
  for (const auto& [name, steering] : state.steerings) {
    if (const Object* object = findObject(view.scene().objects, name))
      view.animator.steering(*object) = steering;
  }
  view.clock.seek(state.time);
  view.navigation = state.navigation;
  view.selected = state.selected;
  return {};
}

}  // namespace glassbox
