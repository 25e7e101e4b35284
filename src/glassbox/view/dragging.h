#pragma once

#include "glassbox/view/knobs.h"

namespace glassbox {

// Sets the knob's control so that the knob comes as near to `pixel` as it can.
void dragKnob(View& view, const Knob& knob, glm::vec2 pixel);

// For an arrow key: by a few pixels, or by one step if that is more. False if no camera shows it.
bool nudgeKnob(View& view, std::string_view control, glm::vec2 way);

// Sets a point or a direction, within its range and on its steps.
void setCoordinates(View& view, const Control& control, glm::dvec3 value);

}  // namespace glassbox
