#pragma once

#include "glassbox/view/view.h"

namespace glassbox {

// What the editor shows of one object: its shaders as they were last written, and the inputs of
// those that are running. With no object of that name it is the selected one, or else the first.
Json describeEditing(View& view, std::string_view name);

// "vertex", "fragment", or null if the text is not a shader.
Json describeShaderStage(std::string_view text);

// What became of the layers that were last laid over the step.
Json describeOutcome(const OpenLesson& lesson);

}  // namespace glassbox
