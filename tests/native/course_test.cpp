#include "glassbox/lesson/course.h"

#include "glassbox/base/text.h"
#include "glassbox/lesson/builtins.h"
#include "glassbox/lesson/catalogue.h"
#include "support/test_view.h"

// Course files, and the list of built-in lessons.
namespace glassbox {
namespace {

Texts lessonsOfCourse(std::string_view text) {
  Report report("course.json", text);
  Texts found;
  for (const auto& [id, src, title, summary, heading] : readCourse(text, report).lessons)
    found.push_back(concatenated({id, "|", src, "|", title, "|", summary, "|", heading}));
  CHECK_FALSE(report.failed());
  return found;
}

Texts faultsOfCourse(std::string_view text) {
  Report report("course.json", text);
  readCourse(text, report);
  Texts found;
  for (const Diagnostic& each : report.diagnostics())
    found.push_back(std::to_string(each.line) + ":" + std::to_string(each.column) + " " +
                    each.message);
  return found;
}

void checkOneCourseFault(std::string_view text, std::string_view words) {
  const Texts faults = faultsOfCourse(text);
  CAPTURE(text.substr(0, 100));
  REQUIRE(faults.size() == 1);
  CHECK_MESSAGE(faults[0].find(words) != std::string::npos, faults[0]);
}

TEST_CASE("course: it lists built-in lessons and files, under headings, as people type it") {
  CHECK(lessonsOfCourse("\uFEFF"
                        R"({"$schema": "course.schema.json", "version": 1, "lessons": [
    "triangle", // Monday
    {"heading": "Week 2"},
    "week 2/Bézier v1.2.json?draft=a/b",
    {"id": "toon", "src": "week3/cel.json", "title": "Toon", "summary": "Bands."},
    {"src": "lighting.json"},
    {"id": "torus", "title": "Doughnut"},
  ]})") == Texts{"triangle||||", "Bézier v1.2|week 2/Bézier v1.2.json?draft=a/b|||Week 2",
                 "toon|week3/cel.json|Toon|Bands.|", "lighting|lighting.json|||",
                 "torus||Doughnut||"});
}

TEST_CASE("course: all its faults come at once, each with its place and the likely fix") {
  const Texts faults = faultsOfCourse(R"({"titel": "CS 174", "lessons": [
"lihgting",
{"headnig": "Week 2"},
{"srcs": "a.json"}]})");
  REQUIRE(faults.size() == 4);
  CHECK(faults[0] == R"(1:2 "titel" is not a key of a course. Did you mean "title"?)");
  CHECK(faults[1] == R"(2:1 There is no lesson "lihgting". Did you mean "lighting"?)");
  CHECK(faults[2] == R"(3:2 "headnig" is not a key of a lesson. Did you mean "heading"?)");
  CHECK(faults[3] == R"(4:2 "srcs" is not a key of a lesson. Did you mean "src"?)");
}

TEST_CASE("course: each slip is reported once") {
  for (const auto& [lessons, words] : std::initializer_list<std::pair<std::string, std::string>>{
           {R"(["bezier"])", R"(named by its file, as in "bezier.json")"},
           {R"(["torus", "mine/torus.json"])", R"(Two lessons have the id "torus")"},
           {R"(["debug.json"])", "cannot be a lesson's address"},
           {R"([{"id": "Share=1", "src": "a.json"}])", "cannot be a lesson's address"},
           {R"(["week3/"])", "cannot be a lesson's address"},
           {R"([""])", "not empty"},
           {R"([{"id": "a", "src": ""}])", "not empty"},
           {R"([{"id": 5}])", R"("id" must be text)"},
           {R"([{"title": "A"}])", R"(needs the "src")"},
           {R"([7])", "A lesson is a built-in id"},
           {R"([null])", "cannot hold null"},
           {R"(["torus", {"heading": "A"}])", "needs a lesson after it"},
           {R"([{"heading": "A"}, {"heading": "B"}, "torus"])", "needs a lesson after it"},
           {R"([{"heading": "A", "src": "a.json"}, "torus"])", "not a key of a heading"},
           {R"([])", "1 to 200"},
           {R"("torus")", "must be a list"},
       }) {
    checkOneCourseFault(R"({"lessons": )" + lessons + "}", words);
  }
  checkOneCourseFault("{}", R"("lessons" is missing)");
  checkOneCourseFault(R"(["torus"])", "not a course file");
  checkOneCourseFault(R"({"objects": [], "steps": []})", "not a course file");
  checkOneCourseFault(R"({"version": 2, "parts": []})", "Get a newer glassbox.js");
}

TEST_CASE("course: it has limits") {
  std::string entries;
  for (int i = 0; i < mostCourseEntries; ++i) entries += '"' + std::to_string(i) + ".json\",";
  CHECK(lessonsOfCourse(R"({"lessons": [)" + entries + "]}").size() == mostCourseEntries);
  checkOneCourseFault(R"({"lessons": [)" + entries + R"("torus"]})", "1 to 200");
  checkOneCourseFault(std::string((mostCourseKilobytes << 10) + 1, ' '), "256 KB at most");
}

TEST_CASE("course: a lesson's outline is read without opening it") {
  TestView page;
  const Json read = page.run("outline", {{"file", "a.json"}},
                             R"({"title": "A", "steps": [{"id": "one", "text": "missing.md"}]})");
  CHECK(read == json(R"({"diagnostics": [], "outline":
    {"title": "A", "summary": "", "steps": [{"id": "one", "title": "one"}]}})"));
  const Json broken = page.run("outline", {{"file", "a.json"}}, "{\n\"steps\": [{}]}");
  REQUIRE(broken["diagnostics"].items().size() == 1);
  CHECK(broken["diagnostics"].items()[0]["line"] == Json(2));
}

TEST_CASE("built-in lessons: natively the later ones are compiled in too") {
  const Texts later = laterLessonIds();
  CHECK(lessonIds().size() - later.size() == 5);
  CHECK(builtinCourse().lessons.size() == lessonIds().size());
  for (const std::string& id : later) CHECK_MESSAGE(static_cast<bool>(builtinLesson(id)), id);
}

TEST_CASE("built-in lessons: an added file can be read, and replaces none") {
  addBuiltinFile("assets/lessons/added/a.md", "first");
  addBuiltinFile("assets/lessons/added/a.md", "second");
  CHECK(builtinBytes("assets/textures/../lessons/added/a.md").value_or("") == "first");
}

}  // namespace
}  // namespace glassbox
