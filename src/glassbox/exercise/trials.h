#pragma once

#include <optional>

#include "glassbox/exercise/submission.h"
#include "glassbox/view/view.h"

namespace glassbox::exercise {

// One set of circumstances in which a scene is drawn.
struct Trial {
  // The time and the camera, as the `state` attribute has them.
  Json state;
  // A value for each control, by its name.
  Json settings;
  glm::ivec2 size{160, 120};
  // As shares of the picture.
  std::optional<glm::vec2> pointer{};
  // Such as "with the camera moved".
  std::string words{};
};

// The step's controls, less those that would undo the solution: they are part of the answer.
std::vector<Control> freeControls(const std::vector<Control>& controls, const Submission& given);

// First the step as it opens. Then one thing changed at a time, so that a failure can be put down
// to that; and then everything at once. `view` is showing the step's start.
std::vector<Trial> trialsFor(View& view, const Submission& given);

}  // namespace glassbox::exercise
