#include "glassbox/glsl/scanner.h"

#include "glassbox/base/text.h"

namespace glassbox::glsl {
namespace {

bool isDigit(char c) { return c >= '0' && c <= '9'; }
bool isLetter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_'; }

class Scanner {
 public:
  // A backslash can split a line anywhere, even inside a word, so lines are joined first.
  explicit Scanner(std::string_view source) {
    Place place;
    for (std::string_view line : splitLines(source)) {
      place = {place.line + 1, 0};
      const bool continued = line.ends_with('\\');
      if (continued) line.remove_suffix(1);
      for (const char c : line) {
        if (!isContinuationByte(c) || place.column == 0) ++place.column;
        append(c, place);
      }
      if (!continued) append('\n', {place.line, place.column + 1});
    }
    append('\n', place);
  }

  Tokens scanAll() {
    while (at_ < text_.size()) scanToken();
    return std::move(tokens_);
  }

 private:
  void scanToken() {
    const std::string_view rest = std::string_view(text_).substr(at_);
    const char c = rest[0];
    if (c == '\n') return add(Token::Kind::LineEnd, 1);
    if (c == ' ' || c == '\t' || c == '\v' || c == '\f') return skip(1);
    if (rest.starts_with("//")) return skip(rest.find('\n'));
    if (rest.starts_with("/*")) return blockComment(rest);
    if (isLetter(c)) return word();
    if (isDigit(c) || (c == '.' && isDigit(peek(1)))) return number();
    if (std::string_view("()[]{}.,;:?~#+-*/%<>=!&|^").find(c) != std::string_view::npos)
      return symbol();
    if (const std::size_t length = pastedSpaceLength(rest)) {
      add(Token::Kind::PastedSpace, length);
      return skip(0);
    }
    std::size_t length = 1;
    while (isContinuationByte(peek(length))) ++length;
    add(Token::Kind::Stray, length);
  }

  void blockComment(std::string_view rest) {
    const std::size_t end = rest.find("*/", 2);
    if (end != std::string_view::npos) return skip(end + 2);
    add(Token::Kind::Stray, 2);
    at_ = text_.size() - 1;
  }

  void word() {
    std::size_t length = 1;
    while (isLetter(peek(length)) || isDigit(peek(length))) ++length;
    add(Token::Kind::Word, length);
  }

  // Anything that starts like a number is one token, as in C. The compiler refuses "1.2.3".
  void number() {
    const bool hexadecimal = peek(1) == 'x' || peek(1) == 'X';
    std::size_t length = 1;
    for (;; ++length) {
      const char c = peek(length);
      const bool inExponent = !hexadecimal && (peek(length - 1) == 'e' || peek(length - 1) == 'E');
      const bool sign = inExponent && (c == '+' || c == '-');
      if (!isDigit(c) && !isLetter(c) && c != '.' && !sign) break;
    }
    add(Token::Kind::Number, length);
  }

  // The longest operator that fits.
  void symbol() {
    const auto isOneOf = [](char c, std::string_view set) {
      return set.find(c) != std::string_view::npos;
    };
    const char c = peek(0);
    const bool doubled = peek(1) == c && isOneOf(c, "+-<>&|^");
    std::size_t length = doubled ? 2 : 1;
    if (peek(length) == '=' && isOneOf(c, doubled ? "<>" : "+-*/%<>=!&|^")) ++length;
    add(Token::Kind::Symbol, length);
  }

  // Nothing looks past a line end, and the text has one last.
  char peek(std::size_t ahead) const { return text_[at_ + ahead]; }

  void append(char c, Place place) {
    text_ += c;
    places_.push_back(place);
  }

  void skip(std::size_t length) {
    at_ += length;
    afterSpace_ = true;
  }

  void add(Token::Kind kind, std::size_t length) {
    const Place last = places_[at_ + length - 1];
    tokens_.push_back({.kind = kind,
                       .afterSpace = afterSpace_,
                       .text = text_.substr(at_, length),
                       .span = {places_[at_], {last.line, last.column + 1}}});
    at_ += length;
    afterSpace_ = false;
  }

  std::string text_;
  // One for each byte of the text.
  std::vector<Place> places_;
  std::size_t at_ = 0;
  bool afterSpace_ = false;
  Tokens tokens_;
};

}  // namespace

Tokens scan(std::string_view source) { return Scanner(source).scanAll(); }

Tokens scanAddition(std::string_view line) {
  Tokens tokens = scan(line);
  while (!tokens.empty() && tokens.back().kind == Token::Kind::LineEnd) tokens.pop_back();
  for (Token& token : tokens) token.span.begin.line = token.span.end.line = 0;
  return tokens;
}

}  // namespace glassbox::glsl
