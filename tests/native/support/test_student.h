#pragma once

#include "glassbox/format/read_exercise.h"
#include "glassbox/wasm/judge/module.h"
#include "test_view.h"

namespace glassbox {

// Edits an exercise as the editor would, and has the judge check it.
class TestStudent : public TestView {
 public:
  using TestView::TestView;

  exercise::JudgeModule judgeModule;

  Json ask(std::string_view command, Json::Members arguments = {}, std::string_view payload = {}) {
    const Result<Json> answer =
        judgeModule.run(1, Json(std::move(arguments)).with("do", command), payload);
    REQUIRE_MESSAGE(static_cast<bool>(answer), answer.reason());
    return *answer;
  }

  void edit(const Json& layer) {
    const Json progress = run("setLayers", {{"layers", Json::List{layer}}});
    INFO(writeJson(layer));
    REQUIRE(progress["wanted"] == json("[]"));
    for (const Json& each : progress["diagnostics"].items())
      REQUIRE_MESSAGE(each["severity"] == "warning", each["message"].text());
  }
  // Of the object that the editor opens on.
  void type(std::string_view stage, const std::string& shader) {
    const Json object = run("editing", {{"object", describe()["exercise"]["object"]}})["object"];
    const Json patch = JsonObject().add("shaders", JsonObject().add(stage, shader));
    edit(JsonObject().add("objects", JsonObject().add(object["name"].text(), patch)));
  }
  // Retypes the step under Scene, with these keys merged into it.
  void retype(const Json& patch) {
    edit(Json::Members());
    Report report("", "");
    const Json scene = documentAfter(json(run("sceneText").text()), patch, report);
    edit(JsonObject().add("scene", writeJson(scene)));
  }

  // The solution's shader.
  std::string solution(std::string_view stage) {
    const exercise::Submission given = submission();
    for (const Path& path : changedPlaces(given.start, given.solution)) {
      if (path.back() == stage)
        return codeAt(given.solution, path, judgeModule.sessions.at(1).files);
    }
    FAIL("The solution has no ", stage, " shader.");
    return "";
  }
  exercise::Submission submission() {
    submit();
    return *judgeModule.sessions.at(1).submission;
  }

  void submit() {
    Json progress = ask("submit", {{"submission", run("submission")}});
    while (!progress["wanted"].items().empty()) {
      for (const Json& each : progress["wanted"].items())
        judgeModule.sessions.at(1).files.supply(each["name"].text(),
                                                lessonModel(each["name"].text()));
      progress = ask("resume");
    }
    REQUIRE(progress["diagnostics"] == json("[]"));
  }
  Json finish() {
    Json answer;
    while (answer.isNull()) answer = ask("advance");
    return answer;
  }
  // It has a "verdict", or else a "fault".
  Json judged() {
    submit();
    ask("judge");
    return finish();
  }

  // "passed", or the names of its mistakes. `message` then has the first one's.
  std::string check() {
    const Json answer = judged();
    REQUIRE_MESSAGE(answer["fault"].isNull(), answer["fault"].text());
    verdict = answer["verdict"];
    const Json::List& findings = verdict["findings"].items();
    message = findings.empty() ? "" : findings[0]["message"].text();
    std::string names = verdict["passed"].flag() ? "passed" : "";
    for (const Json& each : findings)
      names.append(names.empty() ? "" : " ").append(each["mistake"].text());
    return names;
  }

  Json verdict;
  std::string message;
};

// With the only `from` in it replaced.
inline std::string replaced(std::string text, std::string_view from, std::string_view to) {
  const std::size_t at = text.find(from);
  REQUIRE_MESSAGE((at != std::string::npos && at == text.rfind(from)), "Not just one ", from);
  return text.replace(at, from.size(), to);
}

}  // namespace glassbox
