#include "glassbox/lesson/layered_step.h"

#include <algorithm>
#include <utility>

namespace glassbox {
namespace {

void chooseSceneText(const Layers& layers, const Resources& resources, LayeredStep& step) {
  for (auto layer = layers.rbegin(); layer != layers.rend(); ++layer) {
    for (const Layer* version : {&*layer, layer->lastGood.get()}) {
      if (version == nullptr || !version->scene) break;
      Diagnostics faults = version->scene->check(resources);
      if (faults.empty()) {
        step.file = version->scene;
        const Lesson& lesson = step.file->lesson();
        const Json& text = lesson.steps[lesson.opensOn].document;
        // The editor does not show the exercise, so its text has none, unless one has been typed.
        const Json exercise = (text["exercise"].isNull() ? step.written : text)["exercise"];
        step.written = text.with("exercise", exercise);
        return;
      }
      if (step.sceneTextErrors.empty()) step.sceneTextErrors = std::move(faults);
    }
  }
}

Json withControlsOf(const LayeredStep& earlier, const LayeredStep& step) {
  Json document = rebased(earlier.layered, earlier.document, step.layered);
  // Say that the step has 1, a slider has been moved to 5, and the editor now sets 1 again. The
  // layered JSON is the same as before, so the 5 has just been kept. But the edit is newer, and
  // wins.
  for (const PatchedValue& value : step.patched) {
    const auto same = [&value](const PatchedValue& old) {
      return old.object == value.object && old.within == value.within &&
             (old.inTopLayer || !value.inTopLayer);
    };
    const Json& given = valueAt(step.layered, value.path);
    if (valueAt(document, value.path) != given &&
        std::none_of(earlier.patched.begin(), earlier.patched.end(), same)) {
      document = replacedAt(document, value.path, given);
    }
  }
  return document;
}

}  // namespace

LayeredStep layOver(const std::shared_ptr<const SceneFile>& source, std::size_t step,
                    const Layers& layers, const LayeredStep& earlier, const BuildFiles& files) {
  LayeredStep result;
  result.file = source;
  result.written = source->lesson().steps[step].document;
  MissingFiles missing(files.supplied);
  chooseSceneText(layers, files.resources(missing), result);
  result.missing = std::move(missing.list);

  PatchedScene patched = withObjectsPatched(result.written, layers);
  result.layered = std::move(patched.document);
  result.patched = std::move(patched.values);
  result.unplaced = std::move(patched.unplaced);
  result.document = withControlsOf(earlier, result);
  return result;
}

}  // namespace glassbox
