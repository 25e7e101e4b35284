#pragma once

#include <optional>
#include <string>
#include <vector>

#include "glassbox/scene/landmarks.h"
#include "glassbox/view/view.h"

namespace glassbox {

// Where the controls that have handles are in the picture. view/dragging.h moves them.

// One handle, as one camera shows it.
struct Knob {
  std::string control;
  std::string camera;
  glm::vec2 pixel{0};
  Color color{1};
  // For a direction: whether it points more towards the eye than away. A drag keeps it so.
  bool facesEye = true;
};

// The nearest pixel at which a ring can be taken hold of.
glm::vec2 withinReach(const Viewport& viewport, glm::vec2 pixel);

std::vector<Knob> knobsOf(View& view);
// The nearest within `reach` pixels.
std::optional<Knob> knobNear(View& view, glm::vec2 pixel, float reach);

// What a point or a direction is set to.
glm::vec3 coordinatesOf(View& view, const Control& control);

// The ball on which a direction's knob moves, in world space.
struct Ball {
  glm::vec3 center;
  float radius;
};
Ball ballOf(const Handle& handle, glm::vec3 value, const Landmarks& landmarks);

}  // namespace glassbox
