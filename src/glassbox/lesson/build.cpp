#include "glassbox/lesson/build.h"

#include <algorithm>
#include <utility>

#include "glassbox/compose/binding_checks.h"

namespace glassbox {
namespace {

void chooseSceneText(const Layers& layers, const Resources& resources, LayeredStep& step) {
  for (auto layer = layers.rbegin(); layer != layers.rend(); ++layer) {
    for (const Layer* version : {&*layer, layer->lastGood.get()}) {
      if (version == nullptr || !version->scene) break;
      Diagnostics faults = version->scene->check(resources);
      if (faults.empty()) {
        step.file = version->scene;
        step.written = step.file->lesson().steps.back().document;
        return;
      }
      if (step.sceneTextErrors.empty()) step.sceneTextErrors = std::move(faults);
    }
  }
}

Json withControlsOf(const LayeredStep& earlier, const LayeredStep& step) {
  Json document = rebased(earlier.layered, earlier.document, step.layered);
  // A new patch wins over a control, even if it sets the same value as the step has. `rebased` sees
  // no change in that case, and would keep the control's value.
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

void checkShaders(const std::vector<Object>& objects, const SharedResources& shared,
                  Diagnostics& found) {
  constexpr std::size_t mostWorthShowing = 100;
  for (const Object& object : objects) {
    if (const ProgramInterface* program = programOf(object, shared)) {
      for (const Diagnostic& each :
           program->linked() ? checkBindings(object, *program) : program->diagnostics) {
        const bool room = found.size() < mostWorthShowing ||
                          (each.severity == Severity::Error && !hasErrors(found));
        if (room && std::count(found.begin(), found.end(), each) == 0) found.push_back(each);
      }
    }
    checkShaders(object.children, shared, found);
  }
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

Built build(LayeredStep step, const BuildFiles& files) {
  MissingFiles missing(files.supplied);
  Report report(step.file->name(), step.file->text());
  StepContent content = readStep(step.document, files.resources(missing), report);
  step.missing.merge(missing.list);

  Diagnostics found = report.failed() ? report.diagnostics() : report.warnings();
  // The user cannot open a built-in lesson's file, so its name and line would be of no use.
  for (Diagnostic& each : found) {
    if (step.file->builtin()) each = {each.severity, each.message, ""};
  }
  if (!report.failed()) checkShaders(content.scene.objects, files.shared, found);
  // A built-in lesson's values are left over when its shaders are replaced, and that is no mistake.
  if (!report.failed() && !step.file->builtin() && files.shared.graphics) {
    for (Diagnostic& each :
         checkUniformNames(content.scene.objects, files.shared.graphics->programs))
      found.push_back(std::move(each));
  }
  const bool drawable = !hasErrors(found);
  found.insert(found.begin(), step.sceneTextErrors.begin(), step.sceneTextErrors.end());
  return {std::move(step),  std::move(content.scene), std::move(content.page),
          std::move(found), !report.failed(),         drawable};
}

const ProgramInterface* programOf(const Object& object, const SharedResources& shared) {
  if (!shared.graphics || !object.mesh) return nullptr;
  return &shared.graphics->programs.get(object.material.shaders);
}

}  // namespace glassbox
