#include "glassbox/exercise/scene_stage.h"

#include "glassbox/base/json_writer.h"
#include "glassbox/view/controls.h"
#include "glassbox/view/saved_state.h"

namespace glassbox::exercise {

SceneStage::SceneStage(SharedResources& shared, const SuppliedFiles& files, const Submission& given,
                       std::uint64_t seed)
    : view_(shared) {
  view_.show(
      std::make_unique<OpenLesson>(shared, std::make_shared<const SceneFile>("", "{}"), seed));
  view_.lesson().files() = files;
  show(given.start);
  trials_ = trialsFor(view_, given);
}

void SceneStage::show(const Json& scene) {
  // An answer must hold from other places too, even where the student cannot go to them.
  const Json navigable = scene.with("navigable", true);
  // As in the student's own view, which has the exercise in it.
  view_.lesson().edit(scene["objects"].isNull() ? navigable : navigable.with("batching", false));
  for (const Object* each : distinctShaded(view_.scene())) shaders_.insert(each->material->shaders);
}

Sample SceneStage::sampleIn(const Json& scene, const Trial& trial) {
  OpenLesson& lesson = view_.lesson();
  view_.canvas = {trial.size, trial.size};
  view_.pointer.reset();
  if (trial.pointer) view_.pointer = *trial.pointer * view_.canvas.size;
  show(scene);
  for (const Member& setting : trial.settings.members()) {
    const Control* control = findControl(view_, setting.key);
    if (control != nullptr && !trials_[0].settings[setting.key].isNull() &&
        lesson.built().readable && controlValue(view_, *control) != setting.value)
      operate(view_, *control, setting.value);
  }
  view_.animator = {};
  const int shuffles = static_cast<int>(trial.state["shuffles"].number());
  if (shuffles != lesson.shuffles()) lesson.shuffle(shuffles - lesson.shuffles());
  restoreState(view_, writeJson(trial.state.with("shuffles", {}).with("selected", {})));

  Sample sample;
  for (const Diagnostic& each : lesson.diagnostics()) {
    if (each.severity == Severity::Error) return {.fault = each.message};
  }
  view_.compose([&sample](const DrawList& list) { sample.list.append(list); },
                View::Purpose::Inspector);
  for (const Placement& each : view_.placements())
    sample.worldFromModel[each.object->name] = each.worldFromModel;
  return sample;
}

}  // namespace glassbox::exercise
