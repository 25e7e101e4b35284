#pragma once

#include "glassbox/format/lesson.h"

namespace glassbox::exercise {

// An answer, with the exercise that it is for. The scenes have no text and no exercise in them.
struct Submission {
  Exercise exercise;
  Json start;
  Json solution;
  Json answer;
  // One for each of the exercise's.
  std::vector<Json> mistakes;

  // Marks only explain a picture, and are no part of an answer unless the solution changes them.
  bool judgesOverlays() const { return start["marks"] != solution["marks"]; }
};

// `given` has the step as its file has it under "start", and as the student has under "answer".
// This asks for every file that judging can need.
Submission readSubmission(const Json& given, const Resources& resources, Report& report);

}  // namespace glassbox::exercise
