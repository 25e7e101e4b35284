#pragma once

#include "glassbox/readouts/tables.h"
#include "glassbox/view/view.h"

// Finds what each of a step's read-outs is about, in the view as it is now.
namespace glassbox {

// A table for each, in order. It is empty if what it is about is not in the scene.
std::vector<Table> readOutAll(View& view);

// Keeps the numbers behind the selection that has just been made, for a "pick" read-out to show
// while the bodies move on.
void recordPick(View& view, glm::vec2 worldPoint);

}  // namespace glassbox
