#include "glassbox/glsl/tree_builder.h"

#include <algorithm>

#include "glassbox/glsl/limits.h"

namespace glassbox::glsl {

TreeBuilder::TreeBuilder(Tokens tokens) {
  const Place end = tokens.empty() ? Place() : tokens.back().span.end;
  tree_.tokens = std::move(tokens);
  tree_.tokens.push_back({.text = "", .span = {end, end}});
  // The node `absent`, whose token is the End and so has no text.
  const int last = static_cast<int>(tree_.tokens.size()) - 1;
  add(NodeKind::Absent, last, last);
}

SyntaxTree TreeBuilder::finish(std::vector<NodeId> children) {
  tree_.root = add(NodeKind::Block, 0, 0, std::move(children));
  if (tree_.tooDeep) {
    tree_.nodes.resize(1);
    tree_.root = absent;
  }
  return std::move(tree_);
}

TreeBuilder::Nesting::Nesting(TreeBuilder& builder) : builder_(builder) {
  if (++builder.depth_ > deepestShaderNesting) builder.giveUp();
}

const Token& TreeBuilder::peek(int ahead) const {
  return tree_.tokens[std::min<std::size_t>(at_ + ahead, tree_.tokens.size() - 1)];
}

int TreeBuilder::advance() { return atEnd() ? at_ : at_++; }

bool TreeBuilder::match(const char* text) {
  if (!check(text)) return false;
  advance();
  return true;
}

void TreeBuilder::expect(const char* text) {
  if (!match(text)) error();
}

int TreeBuilder::expectWord() {
  if (peek().isWord()) return advance();
  return tree_[error()].token;
}

NodeId TreeBuilder::error() {
  if (!tree_.syntaxError) tree_.syntaxError = peek().span.begin;
  panicking_ = true;
  return absent;
}

void TreeBuilder::synchronize(int first) {
  if (!panicking_) return;
  panicking_ = false;
  // It always moves on, or the same error would be met for ever.
  if (at_ == first) advance();
  // A word that begins a line is taken to begin a statement, since a missing ; is so common.
  while (!atEnd() && !check("{") && !check("}")) {
    const Token& previous = tree_.tokens[at_ - 1];
    if (previous.text == ";" || (peek().isWord() && peek().line() != previous.line())) return;
    advance();
  }
}

NodeId TreeBuilder::add(NodeKind kind, int token, int first, std::vector<NodeId> children) {
  const NodeId id = tree_.size();
  int height = 0;
  for (const NodeId child : children) {
    if (child != absent) tree_.nodes[child].parent = id;
    height = std::max(height, heights_[child] + 1);
  }
  // a + b + c + … is parsed by a loop, but whatever walks the tree will recurse.
  if (height > deepestShaderNesting) giveUp();
  heights_.push_back(height);
  Node& node = tree_.nodes.emplace_back();
  node.kind = kind;
  node.token = token;
  node.first = first;
  node.last = std::max(first, at_ - 1);
  node.children = std::move(children);
  return id;
}

void TreeBuilder::giveUp() {
  if (!tree_.tooDeep) tree_.syntaxError = peek().span.begin;
  tree_.tooDeep = true;
  at_ = static_cast<int>(tree_.tokens.size()) - 1;
}

}  // namespace glassbox::glsl
