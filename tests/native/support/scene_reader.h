#pragma once

#include "glassbox/format/lesson.h"
#include "glassbox/lesson/shared_resources.h"
#include "glassbox/lesson/supplied_files.h"
#include "json_text.h"

namespace glassbox {

// Reads scene files with no view, checking them in full as a user's file is checked.
struct SceneReader {
  SharedResources shared;
  SuppliedFiles supplied;
  WeakCache<Mesh> meshes;

  Resources resources() {
    return {supplied, shared.engineFiles, meshes, shared.shaders, shared.samplers, 1};
  }

  Texts faultsOf(std::string_view text) {
    Report report("scene.json", text);
    checkLesson(readLesson(text, report).value_or(Lesson()), resources(), report);
    return faultsIn(report);
  }

  std::vector<StepContent> stepsOf(std::string_view text) {
    Report report("scene.json", text);
    const Lesson lesson = readLesson(text, report).value_or(Lesson());
    std::vector<StepContent> steps;
    steps.reserve(lesson.steps.size());
    for (const Step& step : lesson.steps) {
      steps.push_back(readStep(step.document, resources(), report));
    }
    REQUIRE(faultsIn(report) == Texts{});
    return steps;
  }

  Scene sceneOf(std::string_view text) { return stepsOf(text).back().scene; }
};

}  // namespace glassbox
