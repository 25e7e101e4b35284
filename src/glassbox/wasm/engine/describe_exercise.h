#pragma once

#include "glassbox/view/view.h"

namespace glassbox {

// The task and its hints, and where in the editor it is done. Null if the step has none.
Json describeExercise(OpenLesson& lesson);

// The step as it stands, as a scene file of its own.
Json describeDocument(OpenLesson& lesson);

// All that the judge needs to be told. See exercise/submission.h.
Json describeSubmission(View& view);

}  // namespace glassbox
