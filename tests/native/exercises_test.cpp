// What holds for every built-in exercise that is a scene. Programs need a browser to run in.
#include <doctest/doctest.h>

#include "glassbox/lesson/catalogue.h"
#include "support/test_student.h"

namespace {

using namespace glassbox;

TEST_CASE("every exercise: the start fails, the solution passes, and each mistake gets its name") {
  for (const std::string& lesson : lessonIds()) {
    TestStudent student(lesson, "");
    CHECK(student.describe()["exercise"].isNull());
    const Json steps = student.describe()["lesson"]["steps"];
    int exercises = 0;
    for (const Json& step : steps.items()) {
      if (!step["isExercise"].flag()) continue;
      ++exercises;
      INFO(lesson, "/", step["id"].text());
      student.startStep(step["id"]);
      if (!student.describe()["program"].isNull()) continue;
      CHECK(student.check() != "passed");
      const exercise::Submission given = student.submission();
      CHECK(given.exercise.hints.size() >= 2);
      student.edit(JsonObject().add("scene", writeJson(given.solution)));
      CHECK(student.check() == "passed");
      for (std::size_t i = 0; i < given.mistakes.size(); ++i) {
        student.edit(JsonObject().add("scene", writeJson(given.mistakes[i])));
        CHECK(student.check() == given.exercise.mistakes[i].name);
      }
    }
    CHECK_MESSAGE(exercises >= 2, lesson);
  }
}

}  // namespace
