#pragma once

#include <optional>
#include <string>
#include <vector>

#include "glassbox/format/page.h"
#include "glassbox/format/reading.h"
#include "glassbox/scene/scene.h"

namespace glassbox {

inline constexpr int formatVersion = 1;
inline constexpr int mostSceneMegabytes = 64;

struct Step {
  std::string id;
  std::string title;
  // A whole scene file of its own: the lesson's, with this step and those before it merged in.
  Json document;
};

// A scene file. One with no steps has a single step with no id.
struct Lesson {
  std::string title;
  std::string summary;
  std::vector<Step> steps;
  // The one that is shown when none is asked for.
  std::size_t opensOn = 0;
};

// The scene that a step makes of the one before it.
Json documentAfter(Json document, const Json& step, Report& report);

// Only splits the file into steps; `readStep` reads each of them.
std::optional<Lesson> readLesson(std::string_view text, Report& report);

struct StepContent {
  Scene scene;
  Page page;
};

// Fit to use only if the report has not failed. See `readScene` for `earlier`.
StepContent readStep(const Json& document, const Resources& resources, Report& report,
                     Scene earlier = {});

// Reads every step, with every option of every control and every answer to its exercise, so that a
// fault shows when the file is loaded and not in the middle of a lecture. This also asks for every
// file that can be needed.
void checkLesson(const Lesson& lesson, const Resources& resources, Report& report);

// The same for one step. `last` is the scene that was last read with this report, or an empty one.
void checkStep(const Step& step, const Resources& resources, Report& report, Scene& last);

}  // namespace glassbox
