#pragma once

#include "glassbox/glsl/syntax_tree.h"

namespace glassbox::glsl {

// What the parser stands on: it steps through the tokens, makes nodes of those that it has passed,
// and keeps the tree within the limit on nesting.
class TreeBuilder {
 public:
  explicit TreeBuilder(Tokens tokens);

  // Makes the root.
  SyntaxTree finish(std::vector<NodeId> children);

 protected:
  // Counts one level of recursion for as long as it lives. Past the limit, the parser is moved to
  // the end of the tokens, so that it returns at once.
  class Nesting {
   public:
    explicit Nesting(TreeBuilder& builder);
    ~Nesting() { --builder_.depth_; }

   private:
    TreeBuilder& builder_;
  };

  int position() const { return at_; }
  const Token& peek(int ahead = 0) const;
  bool atEnd() const { return peek().kind == Token::Kind::End; }
  bool check(const char* text, int ahead = 0) const { return peek(ahead).text == text; }
  // Returns the index of the token that it passed.
  int advance();
  // Advances if the token is this one.
  bool match(const char* text);
  void expect(const char* text);
  int expectWord();

  // Notes a syntax error at this token, and starts panic mode.
  NodeId error();
  // Ends panic mode, by skipping what is left of the statement that began at `first`.
  void synchronize(int first);
  bool panicking() const { return panicking_; }

  // A node that covers the tokens from `first` to the last one passed.
  NodeId add(NodeKind kind, int token, int first, std::vector<NodeId> children = {});
  NodeKind kindOf(NodeId id) const { return tree_[id].kind; }

 private:
  void giveUp();

  SyntaxTree tree_;
  // For each node, the levels from it down to its furthest leaf.
  std::vector<int> heights_;
  int at_ = 0;
  int depth_ = 0;
  bool panicking_ = false;
};

}  // namespace glassbox::glsl
