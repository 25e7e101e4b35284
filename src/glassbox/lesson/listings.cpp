#include "glassbox/lesson/listings.h"

#include <algorithm>

#include "glassbox/base/json_writer.h"
#include "glassbox/base/text.h"
#include "glassbox/format/read_material.h"
#include "glassbox/format/read_scene.h"

namespace glassbox {
namespace {

// Nobody reads more lines than this beside a picture, and comparing two listings of n lines takes n
// x n steps.
constexpr std::size_t mostLines = 400;
constexpr std::size_t dataWidth = 52;

Listing listingAt(const Json& document, const std::string& dotted, FileSource& files) {
  Listing listing;
  listing.title = dotted;
  const std::optional<Path> path = findPath(document, dotted);
  if (!path || valueAt(document, *path).isNull()) return listing;

  const Json& value = valueAt(document, *path);
  Report ignored("", "");
  std::string text;
  if (path->size() >= 2 && (*path)[path->size() - 2] == "shaders") {
    ShaderSource source = readShaderSource({value, "", ignored}, path->back(), files);
    listing = {std::move(source.file), "glsl"};
    text = std::move(source.text);
  } else if (*path == Path{"program"}) {
    ProgramText program = readProgram({value, "", ignored}, files);
    listing = {std::move(program.file), "js"};
    text = std::move(program.text);
  } else {
    if (value["name"].isText()) listing.title = value["name"].text();
    text = writeReadableJson(value, dataWidth);
  }
  for (const std::string_view line : splitLines(text)) {
    listing.lines.emplace_back(listing.lines.size() < mostLines ? line : "…");
    if (listing.lines.size() > mostLines) break;
  }
  return listing;
}

// A line that has only gained or lost its comma has not changed.
bool sameLine(std::string_view a, std::string_view b) {
  return a.substr(0, a.find_last_not_of(',') + 1) == b.substr(0, b.find_last_not_of(',') + 1);
}

}  // namespace

std::vector<Listing> listings(OpenLesson& lesson) {
  std::vector<Listing> found;
  const std::size_t step = lesson.stepIndex();
  const Json& earlier = step > 0 ? lesson.lesson().steps[step - 1].document : Json();
  for (const std::string& dotted : lesson.page().code) {
    Listing& now = found.emplace_back(listingAt(lesson.controlled(), dotted, lesson.files()));
    now.changed = changedLines(listingAt(earlier, dotted, lesson.files()).lines, now.lines);
  }
  return found;
}

std::vector<bool> changedLines(std::span<const std::string> before,
                               std::span<const std::string> now) {
  // common[i][j] is the length of the longest common subsequence of before[i..] and now[j..].
  std::vector common(before.size() + 1, std::vector<int>(now.size() + 1));
  for (std::size_t i = before.size(); i-- > 0;) {
    for (std::size_t j = now.size(); j-- > 0;) {
      common[i][j] = sameLine(before[i], now[j]) ? common[i + 1][j + 1] + 1
                                                 : std::max(common[i + 1][j], common[i][j + 1]);
    }
  }
  std::vector<bool> changed(now.size(), true);
  for (std::size_t i = 0, j = 0; i < before.size() && j < now.size();) {
    if (sameLine(before[i], now[j])) {
      changed[j++] = false;
      ++i;
    } else if (common[i + 1][j] >= common[i][j + 1]) {
      ++i;
    } else {
      ++j;
    }
  }
  return changed;
}

}  // namespace glassbox
