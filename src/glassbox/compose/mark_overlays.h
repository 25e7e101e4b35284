#pragma once

#include "glassbox/compose/sketch.h"
#include "glassbox/scene/landmarks.h"

namespace glassbox {

// In CSS pixels. Marks grow with the picture, so that they can be read from the back of a room.
float letterSizeFor(glm::vec2 picture);

// Draws the marks that a pane shows, and finds room for their labels.
void sketchMarks(Sketch& sketch, const Landmarks& landmarks, const Layout& layout, const Pane& pane,
                 float letterSize);

}  // namespace glassbox
