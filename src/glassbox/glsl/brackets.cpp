#include "glassbox/glsl/brackets.h"

#include <algorithm>

#include "glassbox/base/text.h"

namespace glassbox::glsl {
namespace {

// How many more of `opener` there are than of `closer`.
int surplus(const Tokens& code, const char* opener, const char* closer) {
  int count = 0;
  for (const Token& token : code) count += token.text == opener ? 1 : token.text == closer ? -1 : 0;
  return count;
}

// One bracket of the wrong kind, as in `d[0)`. With it put right, all the others would match.
std::optional<Remark> findWrongKind(const Tokens& code) {
  constexpr std::string_view openers = "([{";
  constexpr std::string_view closers = ")]}";
  std::vector<const Token*> open;
  std::optional<Remark> found;
  for (const Token& token : code) {
    if (token.is("( [ {")) open.push_back(&token);
    if (!token.is(") ] }")) continue;
    if (open.empty()) return std::nullopt;
    const Token& opener = *open.back();
    open.pop_back();
    if (openers.find(opener.text) == closers.find(token.text)) continue;
    if (found) return std::nullopt;
    found = {token.span.begin,
             concatenated({"This ", token.text, " does not match the ", opener.text, " on line ",
                           std::to_string(opener.line()), ". Change one of the two."})};
  }
  return open.empty() ? found : std::nullopt;
}

// A ( or a [ is closed within its statement, so the first statement that does not balance is at
// fault.
std::optional<Remark> findInStatement(const Tokens& code, const char* opener, const char* closer) {
  if (surplus(code, opener, closer) == 0) return std::nullopt;
  std::vector<int> open;
  int semicolonsAllowed = 0;
  for (int at = 0; at < static_cast<int>(code.size()); ++at) {
    const Token& token = code[at];
    if (token.text == "for") semicolonsAllowed = *opener == '(' ? 2 : 0;
    if (token.text == opener) open.push_back(at);
    if (token.text == closer) {
      if (open.empty()) {
        return Remark{token.span.begin,
                      concatenated({"This ", closer, " has no ", opener, " to match it. Add the ",
                                    opener, ", or remove a ", closer, "."})};
      }
      open.pop_back();
    }
    const bool endsStatement = token.text == ";" ? semicolonsAllowed-- <= 0 : token.is("{ }");
    if (endsStatement && !open.empty()) break;
  }
  return Remark{code[open.back()].span.begin,
                concatenated({"This ", opener, " is never closed. Add the ", closer,
                              ", or remove a ", opener, "."})};
}

// Braces can pair up wrongly all the way to the end of the file. What the author meant shows in the
// indentation, so the slip is taken to be where the braces first disagree with that.
class BraceFinder {
 public:
  explicit BraceFinder(const Tokens& code) : code_(code), layout_(code.size()) {
    std::vector<int> open;
    int line = 0;
    int indent = 0;
    int statementIndent = 0;
    int parentheses = 0;
    for (int at = 0; at < size(); ++at) {
      const Token& token = code[at];
      Layout& here = layout_[at];
      here.startsLine = token.line() > line;
      line = std::max(line, token.span.end.line);
      // The later lines of a long condition or parameter list are indented to taste.
      here.continues = parentheses > 0;
      if (here.startsLine) indent = token.span.begin.column;
      if (!here.continues) statementIndent = indent;
      here.indent = statementIndent;
      here.block = open.empty() ? none : open.back();

      parentheses += token.text == "(" ? 1 : token.text == ")" ? -1 : 0;
      if (token.text == "{") open.push_back(at);
      if (token.text == "}" && open.empty() && unmatchedCloser_ == none) unmatchedCloser_ = at;
      if (token.text == "}" && !open.empty()) open.pop_back();
    }
    if (!open.empty()) unmatchedOpener_ = open.front();
  }

  Remark tooManyOpeners() const {
    // For each block, its ifs that have had no else.
    std::vector<int> openIfs(code_.size());
    for (int at = unmatchedOpener_ + 1; at < size(); ++at) {
      const Layout& here = layout_[at];
      if (is(at, "{") && is(at - 1, "{") && !here.startsLine)
        return {code_[at].span.begin, "This { is one too many. Remove it, or add its }."};
      if (is(at, "if")) ++openIfs[here.block];
      if (is(at, "else") && --openIfs[here.block] < 0) return missingCloser(here.block, at - 1);
      if (!here.startsLine || here.continues || code_[at].is("case default")) continue;
      // A block's lines are further in than its first line, and its } is level with that.
      const int outer = layout_[here.block].indent;
      const Layout& body = layout_[here.block + 1];
      if (body.startsLine && body.indent <= outer) continue;
      // What is left of `} else` may be a space or two further in than its }.
      const int least = is(at, "}")                         ? outer
                        : is(at, "else") && body.startsLine ? body.indent
                                                            : outer + 1;
      if (here.indent < least) return missingCloser(here.block, at - 1);
    }
    const int last = size() - 1;
    // If the last line is inside the block, the } belongs after it. If not, the layout is no help.
    const bool inside = layout_[last].indent > layout_[unmatchedOpener_].indent;
    if (inside) return missingCloser(unmatchedOpener_, last);
    return {code_[unmatchedOpener_].span.begin,
            "This { is never closed. A } is missing, for it or for a block inside it."};
  }

  Remark tooManyClosers() const {
    // Back to the start of the function that it was meant to end.
    int at = unmatchedCloser_;
    while (at > 0 && !(is(at, "{") && layout_[at].block == none &&
                       layout_[at].indent <= layout_[unmatchedCloser_].indent)) {
      --at;
    }
    while (at < unmatchedCloser_ && !closesWrongBlock(at)) ++at;

    // The line that this } is level with, which should have ended in a {.
    int header = at - 1;
    while (header >= 0 && layout_[header].indent > layout_[at].indent) --header;
    if (layout_[at].startsLine && header >= 0 && layout_[header].indent == layout_[at].indent &&
        !code_[header].is("; { }")) {
      return {code_[header].span.end,
              concatenated({"A { is missing here, to match the } on line ", lineOf(at), "."})};
    }
    return {code_[at].span.begin, "This } has no { to match it. Add the {, or remove a }."};
  }

 private:
  static constexpr int none = -1;

  struct Layout {
    bool startsLine = false;
    // It is inside parentheses.
    bool continues = false;
    // The column at which its line begins, or the line that opened the parentheses.
    int indent = 0;
    // The innermost { that is open before it.
    int block = none;
  };

  int size() const { return static_cast<int>(code_.size()); }
  bool is(int at, const char* text) const { return code_[at].text == text; }
  std::string lineOf(int at) const { return std::to_string(code_[at].line()); }

  bool closesWrongBlock(int at) const {
    if (!is(at, "}")) return false;
    const Layout& here = layout_[at];
    return here.startsLine ? here.indent > layout_[here.block].indent
                           : code_[here.block].line() != code_[at].line();
  }

  Remark missingCloser(int opener, int last) const {
    return {
        code_[last].span.end,
        concatenated({"A } is missing after this, to close the { on line ", lineOf(opener), "."})};
  }

  const Tokens& code_;
  std::vector<Layout> layout_;
  // The outermost, and the first.
  int unmatchedOpener_ = none;
  int unmatchedCloser_ = none;
};

}  // namespace

std::optional<Remark> findUnbalancedBracket(const Tokens& written) {
  // Neither Glassbox's additions nor the End have any layout to go by.
  Tokens code;
  for (const Token& token : written) {
    if (token.line() > 0 && token.kind != Token::Kind::End) code.push_back(token);
  }
  if (std::optional<Remark> found = findWrongKind(code)) return found;
  if (std::optional<Remark> found = findInStatement(code, "(", ")")) return found;
  if (std::optional<Remark> found = findInStatement(code, "[", "]")) return found;
  const int braces = surplus(code, "{", "}");
  if (braces == 0) return std::nullopt;
  const BraceFinder finder(code);
  return braces > 0 ? finder.tooManyOpeners() : finder.tooManyClosers();
}

}  // namespace glassbox::glsl
