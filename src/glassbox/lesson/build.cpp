#include "glassbox/lesson/build.h"

#include <algorithm>
#include <utility>

#include "glassbox/compose/binding_checks.h"

namespace glassbox {
namespace {

// Compiles each object's shaders, unless that has been done before, and collects what is wrong.
void checkShaders(const Scene& scene, const SharedResources& shared, Diagnostics& found) {
  constexpr std::size_t mostWorthShowing = 100;
  for (const Object* object : distinctShaded(scene)) {
    const ProgramInterface* program = programOf(*object, shared);
    if (program == nullptr) return;
    for (const Diagnostic& each :
         program->linked() ? checkBindings(*object, *program) : program->diagnostics) {
      const bool room = found.size() < mostWorthShowing ||
                        (each.severity == Severity::Error && !hasErrors(found));
      if (room && std::count(found.begin(), found.end(), each) == 0) found.push_back(each);
    }
  }
}

}  // namespace

Built build(LayeredStep step, const BuildFiles& files, Scene earlier) {
  MissingFiles missing(files.supplied);
  Report report(step.file->name(), step.file->text());
  // `document` is the step's JSON, with all edits and controls applied.
  StepContent content =
      readStep(step.document, files.resources(missing), report, std::move(earlier));
  step.missing.merge(missing.list);

  Diagnostics found = report.failed() ? report.diagnostics() : report.warnings();
  // The user cannot open a built-in lesson's file, so its name and line would be of no use.
  for (Diagnostic& each : found) {
    if (step.file->builtin()) each = {each.severity, each.message, ""};
  }
  if (!report.failed()) checkShaders(content.scene, files.shared, found);
  // Not for a built-in lesson: a reader who replaces its shaders has made no mistake by leaving the
  // lesson's own uniform values unused. Nor for an exercise, whose answer has yet to use them.
  if (!report.failed() && !step.file->builtin() && !content.page.exercise &&
      files.shared.graphics) {
    for (Diagnostic& each : checkUniformNames(content.scene, files.shared.graphics->programs))
      found.push_back(std::move(each));
  }
  const bool drawable = !hasErrors(found);
  found.insert(found.begin(), step.sceneTextErrors.begin(), step.sceneTextErrors.end());
  return {std::move(step),  std::move(content.scene), std::move(content.page),
          std::move(found), !report.failed(),         drawable};
}

const ProgramInterface* programOf(const Object& object, const SharedResources& shared) {
  if (!shared.graphics || !object.mesh) return nullptr;
  return &shared.graphics->programs.get(object.material->shaders);
}

}  // namespace glassbox
