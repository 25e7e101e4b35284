#include "glassbox/format/lesson.h"

#include <array>

#include "glassbox/base/json_reader.h"
#include "glassbox/format/read_exercise.h"
#include "glassbox/format/read_page.h"
#include "glassbox/format/read_scene.h"

namespace glassbox {
namespace {

using Keys = std::initializer_list<std::string_view>;
constexpr int mostSteps = 1000;

Json without(Json json, Keys keys) {
  for (const std::string_view key : keys) json = json.with(key, {});
  return json;
}

std::vector<Step> readSteps(const Field& list, const Json& base) {
  std::vector<Step> steps;
  Names ids;
  for (const Field& field : list.itemsUpTo(mostSteps)) {
    Fields fields(field, "a step");
    // The rest are scene keys, and are checked once they have been merged.
    fields.allowAnyKey();
    Step step;
    step.id = ids.claim(fields.required("id"), "step");
    step.title = fields["title"].text(step.id);
    const bool fresh = fields["fresh"].flag(false) || steps.empty();
    step.document =
        documentAfter(fresh ? base : steps.back().document, field.json(), list.report());
    steps.push_back(std::move(step));
  }
  return steps;
}

Page checkScene(const Json& document, const Resources& resources, Report& report, Scene& last) {
  StepContent content = readStep(document, resources, report, std::move(last));
  last = std::move(content.scene);
  return std::move(content.page);
}

// Reads the scene, and then again with every option of every control.
Page checkWithOptions(const Json& document, const Resources& resources, Report& report,
                      Scene& last) {
  Page page = checkScene(document, resources, report, last);
  for (const Control& control : page.controls) {
    // A control whose path matches nothing has been reported already.
    if (controlledValue(document, control).isNull()) continue;
    for (const Option& option : control.options) {
      if (!report.full())
        checkScene(withControlSet(document, control, option.patch), resources, report, last);
    }
  }
  return page;
}

void checkExercise(const Json& start, const Exercise& exercise, const Resources& resources,
                   Report& report) {
  const int faultsBefore = report.faultsSeen();
  const Json solved = documentAfter(start, exercise.solution, report);
  if (solved["program"].isNull() != start["program"].isNull()) {
    return report.error(exercise.solution.offset,
                        R"(If the step or its solution has a "program", the other needs one too.)");
  }
  // It is read afresh, so that each fault that it has is counted.
  Scene last;
  checkWithOptions(solved, resources, report, last);
  // With its files still to come, there is no code in which to look for a mistake's.
  if (report.faultsSeen() > faultsBefore) return;
  for (const Mistake& each : exercise.mistakes)
    checkScene(withMistake(solved, each, resources.files, report), resources, report, last);
  for (const Json& check : exercise.written["checks"].items()) {
    if (check["of"].isText() && !findNamed(solved, check["of"].text()))
      report.error(check["of"].offset, "No object is named " + quoted(check["of"].text()) + ".");
  }
  if (!exercise.tries.empty() && solved["program"].isNull())
    report.error(exercise.written["tries"].offset, R"(Only a "program" can have "tries".)");
}

}  // namespace

Json documentAfter(Json document, const Json& step, Report& report) {
  // These belong to one step. Everything else carries on into the next.
  document = without(document, {"text", "predict", "readouts", "code", "exercise"});
  for (const Field& name : Field(step["remove"], "remove", report).items()) {
    std::optional<Json> smaller = withoutNamed(document, name.text());
    if (!smaller) name.fail("There is nothing named " + quoted(name.text()) + " to remove.");
    document = smaller.value_or(document);
  }
  if (!step["type"].isNull()) report.error(step["type"].offset, R"(A step has no "type".)");
  return merged(document, without(step, {"id", "title", "fresh", "remove", "type"}));
}

std::optional<Lesson> readLesson(std::string_view text, Report& report) {
  if (text.size() > std::size_t{mostSceneMegabytes} << 20U) {
    report.error(0, "The file is over " + grouped(mostSceneMegabytes) + " MB, which is the limit.");
    return std::nullopt;
  }
  const std::optional<Json> root = readJson(text, report);
  if (!root) return std::nullopt;
  const Field file(*root, "", report);
  if (!root->isObject()) {
    file.failExpecting("an object in { }");
    return std::nullopt;
  }

  Fields fields(file, "a scene");
  fields.allowAnyKey();
  const Field version = fields["version"];
  if (const int given = version.whole(formatVersion, {1, 1e9}); given > formatVersion) {
    version.fail("This file is version " + std::to_string(given) + ", and this Glassbox reads up " +
                 "to version " + std::to_string(formatVersion) + ". Get a newer glassbox.js.");
    return std::nullopt;
  }
  Lesson lesson{fields["title"].text(), fields["summary"].text(), {}};
  const Json base = without(*root, {"version", "title", "summary", "steps", "opensOn"});
  lesson.steps = readSteps(fields["steps"], base);
  if (lesson.steps.empty()) lesson.steps.push_back({"", lesson.title, base});
  const Field opensOn = fields["opensOn"];
  std::vector<std::string_view> ids;
  for (const Step& step : lesson.steps) ids.push_back(step.id);
  lesson.opensOn = opensOn.choice(ids, ids.size() - 1);
  return lesson;
}

StepContent readStep(const Json& document, const Resources& resources, Report& report,
                     Scene earlier) {
  Fields fields({document, "", report}, "a scene");
  // readLesson() removed these from the top of the file. Asking for them here finds any inside a
  // step, and lets a misspelt one get a "Did you mean".
  for (const std::string_view key : {"version", "title", "summary", "steps", "opensOn"}) {
    if (const Field nested = fields[key])
      nested.fail(quoted(key) + " belongs at the top of the file.");
  }
  StepContent content{readScene(fields, document, resources, std::move(earlier)), {}};
  content.page = readPage(fields, document, content.scene, resources.files);
  return content;
}

void checkLesson(const Lesson& lesson, const Resources& resources, Report& report) {
  Scene last;
  for (const Step& step : lesson.steps) checkStep(step, resources, report, last);
}

void checkStep(const Step& step, const Resources& resources, Report& report, Scene& last) {
  if (report.full()) return;
  const Page page = checkWithOptions(step.document, resources, report, last);
  if (page.exercise) checkExercise(step.document, *page.exercise, resources, report);
}

}  // namespace glassbox
