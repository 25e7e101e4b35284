#include "glassbox/inspect/source_text.h"

#include <array>
#include <cmath>
#include <cstdio>

#include "glassbox/base/text.h"

namespace glassbox::inspect {

int lineOf(const glsl::Executable& code, glsl::NodeId node) {
  const glsl::SyntaxTree& tree = code.tree();
  return node == glsl::absent ? 0 : tree.tokens[tree[node].first].line();
}

std::string textOf(const glsl::Executable& code, glsl::NodeId node) {
  constexpr int longest = 60;
  const auto [begin, end] = code.tree().span(node);
  const std::vector<std::string_view> lines = splitLines(code.source);
  std::string text;
  int length = 0;
  for (int line = std::max(begin.line, 1); line <= end.line && line <= std::ssize(lines); ++line) {
    int column = 0;
    for (const char byte : lines[line - 1]) {
      if (!isContinuationByte(byte)) ++column;
      if ((line == begin.line && column < begin.column) ||
          (line == end.line && column >= end.column))
        continue;
      const bool isBlank = byte == ' ' || byte == '\t';
      if (isBlank && text.ends_with(' ')) continue;
      if (!isContinuationByte(byte) && ++length > longest) return text + "…";
      text += isBlank ? ' ' : byte;
    }
    if (line < end.line && !text.ends_with(' ')) text += ' ';
  }
  return text;
}

std::string codeOf(const glsl::Executable& code, glsl::NodeId node) {
  return concatenated({"`", textOf(code, node), "`"});
}

std::string brief(double number) {
  if (std::isnan(number)) return "NaN";
  const double size = std::abs(number);
  std::array<char, 32> digits{};
  std::snprintf(digits.data(), digits.size(), size >= 100 && size < 1e10 ? "%.0f" : "%.3g", size);
  return concatenated({number < 0 ? "−" : "", std::isinf(number) ? "∞" : digits.data()});
}

}  // namespace glassbox::inspect
