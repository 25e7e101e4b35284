#include "glassbox/lesson/file_names.h"

namespace glassbox {
namespace {

std::size_t endOfString(std::string_view text, std::size_t openingQuote) {
  std::size_t at = openingQuote + 1;
  while (at < text.size() && text[at] != '"') at += text[at] == '\\' ? 2 : 1;
  return at + 1;
}

}  // namespace

Json splitAtFileNames(OpenLesson& lesson, std::string_view text) {
  Report report("", text);
  checkLesson(readLesson(text, report).value_or(Lesson()),
              lesson.buildFiles().resources(lesson.files()), report);
  Json::List pieces;
  std::size_t done = 0;
  for (const auto& [offset, file] : report.fileNames()) {
    const auto start = static_cast<std::size_t>(offset);
    if (start >= text.size() || start < done || text[start] != '"') continue;
    pieces.emplace_back(text.substr(done, start - done));
    Result<std::string> contents = file.isText ? lesson.files().text(file.name) : Failure{};
    pieces.push_back(
        JsonObject().add("name", file.name).add("text", contents ? *contents : Json()));
    done = endOfString(text, start);
  }
  pieces.emplace_back(text.substr(done));
  return pieces;
}

}  // namespace glassbox
