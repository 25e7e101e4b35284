#include "glassbox/lesson/listings.h"

#include <algorithm>

#include "glassbox/base/json_numbers.h"
#include "glassbox/base/json_writer.h"
#include "glassbox/base/text.h"
#include "glassbox/format/read_exercise.h"
#include "glassbox/format/read_material.h"
#include "glassbox/format/read_scene.h"

namespace glassbox {
namespace {

// Nobody reads more lines than this beside a picture, and comparing two listings of n lines takes n
// x n steps.
constexpr std::size_t mostLines = 400;
constexpr std::size_t dataWidth = 52;

// A line that has only gained or lost its comma has not changed.
bool sameLine(std::string_view a, std::string_view b) {
  return a.substr(0, a.find_last_not_of(',') + 1) == b.substr(0, b.find_last_not_of(',') + 1);
}

}  // namespace

Listing listingAt(const Json& document, const Path& path, std::string title, FileSource& files) {
  Listing listing{std::move(title)};
  const Json& value = valueAt(document, path);
  if (value.isNull()) return listing;

  Report ignored("", "");
  std::string text;
  if (!isCode(path)) {
    if (value["name"].isText()) listing.title = value["name"].text();
    text = writeReadableJson(value, dataWidth);
  } else if (path.size() > 1) {
    ShaderSource source = readShaderSource({value, "", ignored}, path.back(), files);
    listing = {std::move(source.file), "glsl"};
    text = std::move(source.text);
  } else {
    ProgramText program = readProgram({value, "", ignored}, files);
    listing = {std::move(program.file), "js"};
    text = std::move(program.text);
  }
  for (const std::string_view line : splitLines(text)) {
    listing.lines.emplace_back(listing.lines.size() < mostLines ? line : "…");
    if (listing.lines.size() > mostLines) break;
  }
  return listing;
}

Json describeListing(const Listing& listing) {
  return JsonObject()
      .add("title", listing.title)
      .add("language", listing.language)
      .add("lines", texts(listing.lines))
      .add("changed", listOf(listing.changed, [](bool changed) { return Json(changed); }));
}

std::vector<Listing> listings(OpenLesson& lesson) {
  std::vector<Listing> found;
  const std::size_t step = lesson.stepIndex();
  const Json& earlier = step > 0 ? lesson.lesson().steps[step - 1].document : Json();
  for (const std::string& dotted : lesson.page().code) {
    const auto in = [&](const Json& document) {
      const std::optional<Path> path = findPath(document, dotted);
      return path ? listingAt(document, *path, dotted, lesson.files()) : Listing{dotted};
    };
    Listing& now = found.emplace_back(in(lesson.controlled()));
    now.changed = changedLines(in(earlier).lines, now.lines);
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
