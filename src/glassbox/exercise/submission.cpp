#include "glassbox/exercise/submission.h"

#include "glassbox/format/read_exercise.h"

namespace glassbox::exercise {

Submission readSubmission(const Json& given, const Resources& resources, Report& report) {
  const Json& step = given["start"];
  const Json nothing = Json::Members();
  Submission read;
  read.exercise = readExercise({step["exercise"], "exercise", report}, resources.files);
  read.start = documentAfter(step, nothing, report);
  read.solution = documentAfter(step, read.exercise.solution, report);
  read.answer = documentAfter(given["answer"], nothing, report);
  if (!report.failed()) checkLesson({"", "", {{"", "", step}}}, resources, report);
  for (const Mistake& each : read.exercise.mistakes)
    read.mistakes.push_back(withMistake(read.solution, each, resources.files, report));
  // Its faults are the student's, and are found when it is tried.
  Report ofAnswer("", "");
  checkLesson({"", "", {{"", "", read.answer}}}, resources, ofAnswer);
  return read;
}

}  // namespace glassbox::exercise
