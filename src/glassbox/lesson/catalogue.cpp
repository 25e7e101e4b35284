#include "glassbox/lesson/catalogue.h"

#include <algorithm>

#include "glassbox/base/text.h"
#include "glassbox/lesson/builtins.h"

namespace glassbox {
namespace {

std::vector<std::string> idsIn(std::string_view list) {
  const std::vector<std::string_view> lines = splitLines(builtinBytes(list).value_or(""));
  return {lines.begin(), lines.end()};
}

}  // namespace

std::vector<std::string> lessonIds() { return idsIn("assets/lessons/order.txt"); }

std::vector<std::string> laterLessonIds() {
  std::vector<std::string> ids = lessonIds();
  for (const std::string& first : idsIn("assets/lessons/first.txt")) std::erase(ids, first);
  return ids;
}

std::string noSuchLesson(std::string_view id) {
  const std::vector<std::string> ids = lessonIds();
  const std::vector<std::string_view> words(ids.begin(), ids.end());
  return "There is no lesson " + quoted(id) + "." + suggestion(id, words);
}

Result<std::shared_ptr<const SceneFile>> builtinLesson(std::string_view id) {
  const std::vector<std::string> ids = lessonIds();
  if (std::find(ids.begin(), ids.end(), id) == ids.end()) return Failure{noSuchLesson(id)};
  const auto text = builtinBytes("assets/lessons/" + std::string(id) + ".json");
  if (!text) {
    return Failure{"The lesson " + quoted(id) +
                   " needs the glassbox-lessons.js that came with this glassbox.js."};
  }
  // The user sees a built-in lesson's text only in the editor's Scene tab, so messages call it by
  // that name.
  return std::make_shared<const SceneFile>("scene", std::string(*text), true);
}

}  // namespace glassbox
