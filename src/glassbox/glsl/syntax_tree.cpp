#include "glassbox/glsl/syntax_tree.h"

#include <algorithm>

#include "glassbox/base/text.h"

namespace glassbox::glsl {

NodeId SyntaxTree::child(NodeId id, std::size_t index) const {
  return index < nodes[id].children.size() ? nodes[id].children[index] : absent;
}

NodeId SyntaxTree::ungrouped(NodeId id) const {
  while (nodes[id].kind == NodeKind::Grouping) id = child(id, 0);
  return id;
}

Span SyntaxTree::span(NodeId id) const {
  const auto isBefore = [](Place a, Place b) {
    return a.line < b.line || (a.line == b.line && a.column < b.column);
  };
  // A macro may put its arguments in any order, so the first token need not be the earliest.
  Span whole = token(id).span;
  for (int at = nodes[id].first; at <= nodes[id].last; ++at) {
    whole.begin = std::min(whole.begin, tokens[at].span.begin, isBefore);
    whole.end = std::max(whole.end, tokens[at].span.end, isBefore);
  }
  return whole;
}

NodeId SyntaxTree::qualifier(NodeId typeName, const char* words) const {
  for (const NodeId each : nodes[typeName].children) {
    if (nodes[each].kind == NodeKind::Qualifier && token(each).is(words)) return each;
  }
  return absent;
}

bool SyntaxTree::isGlobal(NodeId variable) const {
  return nodes[variable].kind == NodeKind::Variable && nodes[nodes[variable].parent].parent == root;
}

bool SyntaxTree::isInFunction(NodeId id) const {
  while (id != absent && nodes[id].kind != NodeKind::Function) id = nodes[id].parent;
  return id != absent;
}

bool SyntaxTree::isNamelessBlock(NodeId declaration) const {
  const NodeId members = child(child(declaration, 0), 0);
  return nodes[declaration].kind == NodeKind::Declaration && child(declaration, 1) == absent &&
         nodes[members].kind == NodeKind::Struct && tokens[nodes[members].first].text != "struct";
}

std::vector<NodeId> SyntaxTree::globals(const char* qualifiers) const {
  std::vector<NodeId> found;
  for (NodeId id = 1; id < size(); ++id) {
    if (isGlobal(id) && qualifier(typeNameOf(id), qualifiers) != absent) found.push_back(id);
  }
  return found;
}

NodeId SyntaxTree::function(const char* name) const {
  for (NodeId id = 1; id < size(); ++id) {
    if (nodes[id].kind == NodeKind::Function && token(id).is(name) && child(id, 1) != absent)
      return id;
  }
  return absent;
}

bool SyntaxTree::isUndeclared(NodeId id) const {
  return nodes[id].kind == NodeKind::Name && nodes[id].declaration == absent;
}

bool SyntaxTree::usesUndeclared(const char* names) const {
  for (NodeId id = 1; id < size(); ++id) {
    if (isUndeclared(id) && token(id).is(names)) return true;
  }
  return false;
}

bool SyntaxTree::hasLoop() const {
  return std::any_of(nodes.begin(), nodes.end(), [](const Node& node) {
    return node.kind == NodeKind::For || node.kind == NodeKind::While ||
           node.kind == NodeKind::DoWhile;
  });
}

std::optional<std::uint32_t> integerValue(const Token& token, bool saturate) {
  if (token.kind != Token::Kind::Number) return std::nullopt;
  std::string_view digits = token.text;
  if (digits.ends_with('u') || digits.ends_with('U')) digits.remove_suffix(1);
  const bool hexadecimal = digits.starts_with("0x") || digits.starts_with("0X");
  const unsigned radix = hexadecimal ? 16 : digits.starts_with('0') ? 8 : 10;
  std::uint64_t value = 0;
  for (const char c : digits.substr(hexadecimal ? 2 : 0)) {
    // Setting this bit makes a letter lower case, and leaves a digit as it is.
    const std::size_t digit =
        std::string_view("0123456789abcdef").find(static_cast<char>(c | 0x20));
    value = value * radix + digit;
    if (saturate) value = std::min<std::uint64_t>(value, UINT32_MAX);
    if (digit >= radix || value > UINT32_MAX) return std::nullopt;
  }
  return static_cast<std::uint32_t>(value);
}

}  // namespace glassbox::glsl
