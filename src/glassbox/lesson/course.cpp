#include "glassbox/lesson/course.h"

#include <algorithm>
#include <utility>

#include "glassbox/base/json_reader.h"
#include "glassbox/format/fields.h"
#include "glassbox/lesson/catalogue.h"

namespace glassbox {
namespace {

bool namesAFile(std::string_view text) {
  return text.find_first_of("./\\") != std::string_view::npos;
}

// "week3/toon.json?v=2" gives "toon".
std::string idOfFile(std::string_view src) {
  src = src.substr(0, src.find_first_of("?#"));
  src.remove_prefix(src.find_last_of("/\\") + 1);
  return std::string(src.substr(0, src.rfind('.')));
}

std::string nonEmptyText(const Field& field) {
  if (field.json().isText() && field.text().empty()) field.failExpecting("text that is not empty");
  return field.text();
}

void checkBuiltinId(const Field& id) {
  const std::string& text = id.json().text();
  if (text.empty()) return;
  const std::vector<std::string> ids = lessonIds();
  if (std::find(ids.begin(), ids.end(), text) != ids.end()) return;
  const bool isMisspelt =
      !closestWord(text, std::vector<std::string_view>(ids.begin(), ids.end())).empty();
  const std::string hint =
      " A lesson of your own is named by its file, as in " + quoted(idOfFile(text) + ".json") + ".";
  id.fail(noSuchLesson(text) + (isMisspelt ? "" : hint));
}

// The short form is a built-in lesson's id, or the name of a file.
CourseLesson readCourseLesson(const Field& entry) {
  CourseLesson lesson;
  if (entry.json().isText()) {
    const std::string text = nonEmptyText(entry);
    (namesAFile(text) ? lesson.src : lesson.id) = text;
    if (lesson.src.empty()) checkBuiltinId(entry);
  } else {
    Fields fields(entry, "a lesson");
    const Field id = fields["id"];
    const Field src = fields["src"];
    lesson = {nonEmptyText(id), nonEmptyText(src), fields["title"].text(), fields["summary"].text(),
              ""};
    // Asked for so that a misspelt one gets its "Did you mean".
    fields["heading"];
    if (!src) checkBuiltinId(id);
  }
  if (lesson.id.empty()) lesson.id = idOfFile(lesson.src);
  return lesson;
}

// "#/", "#debug" and "#share=..." are addresses of the site's own.
bool isReserved(std::string_view id) {
  return id.empty() || id == "debug" || lowerCase(id).starts_with("share=");
}

void checkId(const CourseLesson& lesson, const std::vector<CourseLesson>& earlier,
             const Field& entry) {
  const std::string& id = lesson.id;
  const auto hasSameId = [&id](const CourseLesson& other) { return other.id == id; };
  if (id.empty() && lesson.src.empty()) {
    entry.fail(R"(A lesson needs the "src" of its file, or the "id" of a built-in one.)");
  } else if (isReserved(id)) {
    entry.fail("The id " + quoted(id) + R"( cannot be a lesson's address. Give it another "id".)");
  } else if (std::any_of(earlier.begin(), earlier.end(), hasSameId)) {
    entry.fail("Two lessons have the id " + quoted(id) +
               R"(. List it once, or give a lesson of your own another "id".)");
  }
}

std::vector<CourseLesson> readCourseLessons(const Field& list) {
  const std::size_t count = list.json().items().size();
  if (list.json().isList() && (count == 0 || count > mostCourseEntries)) {
    list.failExpecting("a list of 1 to " + grouped(mostCourseEntries) + " lessons and headings");
    return {};
  }
  std::vector<CourseLesson> lessons;
  std::string heading;
  const FieldList entries = list.items();
  const auto isHeading = [](const Field& entry) { return !entry.json()["heading"].isNull(); };
  for (std::size_t i = 0; i < count; ++i) {
    const Field& entry = entries[i];
    if (isHeading(entry)) {
      heading = nonEmptyText(Fields(entry, "a heading")["heading"]);
      if (i + 1 == count || isHeading(entries[i + 1]))
        entry.fail("A heading needs a lesson after it.");
    } else if (entry.json().isText() || entry.json().isObject()) {
      const int faultsBefore = list.report().faultsSeen();
      CourseLesson lesson = readCourseLesson(entry);
      if (list.report().faultsSeen() == faultsBefore) checkId(lesson, lessons, entry);
      lesson.heading = std::exchange(heading, "");
      lessons.push_back(std::move(lesson));
    } else if (entry) {
      entry.fail(
          "A lesson is a built-in id or a file's name in double quotes, or an object in { }.");
    }
  }
  return lessons;
}

}  // namespace

Course readCourse(std::string_view text, Report& report) {
  if (text.size() > std::size_t{mostCourseKilobytes} << 10U) {
    report.error(0, "A course file may be " + grouped(mostCourseKilobytes) + " KB at most.");
    return {};
  }
  const std::optional<Json> root = readJson(text, report);
  if (!root) return {};
  if (!root->isObject() || !(*root)["steps"].isNull()) {
    report.error(root->offset, R"(This is not a course file, such as {"lessons": ["mine.json"]}.)");
    return {};
  }

  Fields fields({*root, "", report}, "a course");
  const Field version = fields["version"];
  if (const int given = version.whole(courseVersion, {1, 1e9}); given > courseVersion) {
    version.fail("This file is version " + std::to_string(given) + ", and this Glassbox reads up " +
                 "to version " + std::to_string(courseVersion) + ". Get a newer glassbox.js.");
    fields.allowAnyKey();
    return {};
  }
  return {fields["title"].text(), fields["summary"].text(),
          readCourseLessons(fields.required("lessons"))};
}

Course builtinCourse() {
  Course course;
  for (std::string& id : lessonIds()) course.lessons.emplace_back().id = std::move(id);
  return course;
}

}  // namespace glassbox
