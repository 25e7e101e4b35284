#include "glassbox/glsl/tokens.h"

#include <algorithm>
#include <cctype>

namespace glassbox {
namespace {

bool continuesCharacter(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U; }

bool inWord(char letter) {
  return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_';
}

// How many bytes of comment or odd space `rest` begins with.
std::size_t blankPrefix(std::string_view rest) {
  if (rest.starts_with("//")) return std::min(rest.find('\n'), rest.size());
  // One that is never closed is left for the compiler to complain of.
  if (rest.starts_with("/*"))
    return rest.find("*/", 2) == std::string_view::npos ? 0 : rest.find("*/", 2) + 2;
  for (const std::string_view space : {"\u00A0", "\uFEFF", "\u202F", "\u200B"}) {
    if (rest.starts_with(space)) return space.size();
  }
  return 0;
}

std::size_t tokenLength(std::string_view rest) {
  const bool number = std::isdigit(static_cast<unsigned char>(rest[0])) != 0;
  std::size_t length = 1;
  const auto goesOn = [&](char next) {
    return inWord(rest[0]) ? inWord(next) || (number && next == '.') : continuesCharacter(next);
  };
  while (length < rest.size() && goesOn(rest[length])) ++length;
  return length;
}

}  // namespace

std::vector<std::string_view> splitLines(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
    lines.push_back(text.substr(0, end));
    text.remove_prefix(std::min(end + (text.substr(end, 2) == "\r\n" ? 2 : 1), text.size()));
  }
  return lines;
}

bool isAmong(std::string_view word, std::string_view words) {
  while (!words.empty()) {
    const std::size_t end = std::min(words.find(' '), words.size());
    if (words.substr(0, end) == word) return true;
    words.remove_prefix(std::min(end + 1, words.size()));
  }
  return false;
}

std::string plainCode(std::string_view source) {
  std::string text;
  for (const std::string_view line : splitLines(source)) text.append(line).append("\n");

  std::string code;
  for (std::string_view rest = text; !rest.empty();) {
    const std::size_t blank = blankPrefix(rest);
    if (blank == 0 && rest.starts_with("/*")) return code.append(rest);
    if (blank == 0) code += rest[0];
    for (const char byte : rest.substr(0, blank)) {
      if (!continuesCharacter(byte)) code += byte == '\n' ? '\n' : ' ';
    }
    rest.remove_prefix(std::max<std::size_t>(blank, 1));
  }
  return code;
}

std::vector<Token> tokenize(std::string_view code) {
  std::vector<Token> tokens;
  Token next;
  while (!code.empty()) {
    next.text = code.substr(0, tokenLength(code));
    code.remove_prefix(next.text.size());
    const char first = next.text[0];
    if (first == '\n') {
      const bool continued =
          !tokens.empty() && tokens.back().text == "\\" && tokens.back().line == next.line;
      next = {{}, next.line + 1, 1, next.depth, next.inDirective && continued};
      continue;
    }
    if (first == '#') next.inDirective = true;
    if (!next.inDirective && isAmong(next.text, ") ] }")) next.depth = std::max(next.depth - 1, 0);
    if (std::isspace(static_cast<unsigned char>(first)) == 0) tokens.push_back(next);
    if (!next.inDirective && isAmong(next.text, "( [ {")) ++next.depth;
    next.column += inWord(first) ? static_cast<int>(next.text.size()) : 1;
  }
  return tokens;
}

bool mentions(const std::vector<Token>& tokens, std::string_view words) {
  return std::any_of(tokens.begin(), tokens.end(),
                     [words](const Token& token) { return isAmong(token.text, words); });
}

std::vector<Declaration> declarations(const std::vector<Token>& tokens,
                                      std::string_view qualifiers) {
  std::vector<Declaration> found;
  Declaration current;
  bool qualified = false;
  for (const Token& token : tokens) {
    if (token.depth > 0 || token.inDirective) continue;
    if (isAmong(token.text, "; }")) {
      current = {};
      qualified = false;
    } else if (token.text == "flat") {
      current.flat = true;
    } else if (isAmong(token.text, qualifiers)) {
      qualified = true;
    } else if (qualified && inWord(token.text[0]) && !isAmong(token.text, "lowp mediump highp")) {
      current.name = token;
      if (current.type.empty()) {
        current.type = token.text;
      } else {
        found.push_back(current);
      }
    }
  }
  return found;
}

}  // namespace glassbox
