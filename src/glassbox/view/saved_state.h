#pragma once

#include <string_view>

#include "glassbox/view/view.h"

// What the user has done within a step, as JSON: controls, vertices, buttons, camera, selection and
// time. It goes into embed snippets, so every later version has to read it. It refers to things by
// name, which lets a lesson be rearranged without breaking it.
namespace glassbox {

inline constexpr int stateVersion = 1;

// Only what differs from the start of the step is written.
Json saveState(View& view);

// For a view at the start of the same step. A state that cannot be read changes nothing.
Diagnostics restoreState(View& view, std::string_view text);

}  // namespace glassbox
