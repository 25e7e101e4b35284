#include "glassbox/import/obj_words.h"

#include <algorithm>

#include "glassbox/base/text.h"

#include "glassbox/base/wording.h"

namespace glassbox::obj {
namespace {

bool isLineBreak(char letter) { return letter == '\n' || letter == '\r'; }

// Control characters count, such as the Ctrl-Z that ends some old files.
bool isSpace(char letter) {
  return static_cast<unsigned char>(letter) <= ' ' && !isLineBreak(letter);
}

template <typename Test>
std::string_view takeWhile(std::string_view& rest, Test test) {
  const auto end = std::find_if_not(rest.begin(), rest.end(), test);
  const std::string_view taken = rest.substr(0, end - rest.begin());
  rest.remove_prefix(taken.size());
  return taken;
}

// Such as a no-break space, or the byte order mark in the middle of files that were joined.
std::size_t wideSpaceAt(std::string_view text, std::size_t at) {
  return static_cast<unsigned char>(text[at]) < 0x80U ? 0 : pastedSpaceLength(text.substr(at));
}

void skipSpaces(std::string_view& rest) {
  while (!rest.empty()) {
    const std::size_t length = isSpace(rest[0]) ? 1 : wideSpaceAt(rest, 0);
    if (length == 0) return;
    rest.remove_prefix(length);
  }
}

std::string_view takeWord(std::string_view& rest) {
  std::size_t end = 0;
  // First the plain letters, which is all that most words have.
  while (end < rest.size() && static_cast<signed char>(rest[end]) > ' ') ++end;
  while (end < rest.size() && static_cast<unsigned char>(rest[end]) > ' ' &&
         wideSpaceAt(rest, end) == 0)
    ++end;
  const std::string_view word = rest.substr(0, end);
  rest.remove_prefix(end);
  return word;
}

// Whether only spaces or a comment are left on the line.
bool atLineEnd(std::string_view rest) {
  skipSpaces(rest);
  return rest.empty() || isLineBreak(rest[0]) || rest[0] == '#';
}

}  // namespace

std::string_view Words::nextKeyword() {
  while (started_ && !next().empty()) continue;
  while (!rest_.empty()) {
    if (started_) skipLine();
    started_ = true;
    if (const std::string_view keyword = next(); !keyword.empty()) return keyword;
  }
  return {};
}

std::string_view Words::next() {
  while (true) {
    skipSpaces(rest_);
    if (rest_.starts_with('#')) return {};
    // A '#' inside a word starts no comment, or the "1.#QNAN" of old Windows programs would be 1.
    std::string_view word = takeWord(rest_);
    if (!word.ends_with('\\') || !atLineEnd(rest_)) return word;
    if (word.size() > 1) {
      // Leave the backslash for the next call.
      word.remove_suffix(1);
      rest_ = {word.data() + word.size(), rest_.size() + 1};
      return word;
    }
    // A Windows folder's name ends in a backslash too, and must not swallow the next statement.
    Words continued = *this;
    continued.skipLine();
    skipSpaces(continued.rest_);
    if (continued.rest_.empty() || isLetter(continued.rest_[0])) return {};
    *this = continued;
  }
}

std::string_view Words::restOfLine() {
  skipSpaces(rest_);
  std::string_view name = takeWhile(rest_, [](char letter) { return !isLineBreak(letter); });
  // 3ds Max gives names such as "Material #25", so a '#' before a digit starts no comment.
  for (std::size_t i = 1; i < name.size(); ++i) {
    const bool beforeDigit = i + 1 < name.size() && isDigit(name[i + 1]);
    if (name[i] == '#' && isSpace(name[i - 1]) && !beforeDigit) name = name.substr(0, i);
  }
  while (!name.empty() && isSpace(name.back())) name.remove_suffix(1);
  return name;
}

void Words::skipLine() {
  takeWhile(rest_, [](char letter) { return !isLineBreak(letter); });
  if (rest_.empty()) return;
  rest_.remove_prefix(rest_.starts_with("\r\n") ? 2 : 1);
  ++line_;
}

Failure failureAt(int line, const std::string& fault) {
  return {"line " + std::to_string(line) + " " + fault};
}

std::string quotedWord(std::string_view word) { return quoted(word, 30); }

}  // namespace glassbox::obj
