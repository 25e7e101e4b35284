#include "glassbox/lesson/catalogue.h"

#include <algorithm>

#include "glassbox/base/text.h"
#include "glassbox/lesson/builtins.h"

namespace glassbox {

std::vector<std::string> lessonIds() {
  const std::vector<std::string_view> lines =
      splitLines(builtinBytes("assets/lessons/order.txt").value_or(""));
  return {lines.begin(), lines.end()};
}

Result<std::shared_ptr<const SceneFile>> builtinLesson(std::string_view id) {
  const std::vector<std::string> ids = lessonIds();
  if (std::find(ids.begin(), ids.end(), id) == ids.end()) {
    const std::vector<std::string_view> words(ids.begin(), ids.end());
    return Failure{"There is no lesson " + quoted(id) + "." + suggestion(id, words)};
  }
  const std::string text(builtinBytes("assets/lessons/" + std::string(id) + ".json").value_or(""));
  // The user sees a built-in lesson's text only in the editor's Scene tab, so messages call it by
  // that name.
  return std::make_shared<const SceneFile>("scene", text, true);
}

}  // namespace glassbox
