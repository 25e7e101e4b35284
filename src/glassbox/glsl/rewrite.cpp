#include "glassbox/glsl/rewrite.h"

#include "glassbox/glsl/limits.h"

namespace glassbox::glsl {

Rewrite::Rewrite(const SyntaxTree& tree) : tree_(tree) {
  for (const Token& token : tree.tokens) spellings_.push_back(token.text);
}

void Rewrite::erase(int firstToken, int lastToken) {
  for (int at = firstToken; at <= lastToken; ++at) spellings_[at] = " ";
}

std::string Rewrite::spelling(NodeId id) const {
  std::string code;
  for (int at = tree_[id].first; at <= tree_[id].last; ++at) code.append(spellings_[at]) += ' ';
  return code;
}

void Rewrite::replace(NodeId id, std::string code) {
  erase(tree_[id].first, tree_[id].last);
  spellings_[tree_[id].first] = std::move(code);
}

bool Rewrite::mayRepeat(std::size_t bytes) {
  if (repeatedBytes_ <= 2 * mostShaderBytes) repeatedBytes_ += bytes;
  return repeatedBytes_ <= 2 * mostShaderBytes;
}

void Rewrite::writeLine(std::string_view line, int userLine) {
  text.append(line) += '\n';
  userLines.push_back(userLine);
}

void Rewrite::writeDirective(const Directive& directive) {
  if (directive.tokens.empty()) return;
  const Place place = directive.tokens[0].span.begin;
  std::string line(place.column - 1, ' ');
  for (const Token& token : directive.tokens)
    line.append(token.afterSpace && &token != directive.tokens.data() ? " " : "") += token.text;
  writeLine(line, place.line);
}

void Rewrite::writeCode() {
  std::string line;
  for (std::size_t at = 0; at + 1 < tree_.tokens.size(); ++at) {
    const Token& token = tree_.tokens[at];
    const Token& next = tree_.tokens[at + 1];
    const auto indent = static_cast<std::size_t>(token.span.begin.column - 1);
    if (!token.fromMacro && line.size() < indent) line.resize(indent, ' ');
    line += spellings_[at];

    const bool startsAddition = next.span.begin == Place{0, 1};
    if (next.kind == Token::Kind::End || next.line() != token.line() || startsAddition) {
      writeLine(line, token.line());
      line.clear();
    } else if (token.fromMacro || next.fromMacro || token.span.end != next.span.begin) {
      // Only tokens that touched in the source may touch here, or `- -x` could become `--x`.
      line += ' ';
    }
  }
}

}  // namespace glassbox::glsl
