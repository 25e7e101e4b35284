#include "glassbox/app/catalogue.h"

#include <algorithm>

#include "glassbox/frame/glsl_tokens.h"

namespace glassbox {

std::vector<std::string> lessonIds() {
  const std::vector<std::string_view> lines =
      splitLines(builtinBytes("assets/lessons/order.txt").value_or(""));
  return {lines.begin(), lines.end()};
}

Result<OpenLesson::Source> builtinLesson(std::string_view id) {
  const std::vector<std::string> ids = lessonIds();
  if (std::find(ids.begin(), ids.end(), id) == ids.end()) {
    const std::vector<std::string_view> words(ids.begin(), ids.end());
    return Failure{"There is no lesson " + quoted(id) + "." + suggestion(id, words)};
  }
  const std::string file = std::string(id) + ".json";
  return OpenLesson::Source{file, std::string(builtinBytes("assets/lessons/" + file).value_or("")),
                            true};
}

}  // namespace glassbox
