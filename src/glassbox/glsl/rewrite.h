#pragma once

#include "glassbox/glsl/preprocessor.h"
#include "glassbox/glsl/syntax_tree.h"

namespace glassbox::glsl {

// Writes a syntax tree out again, with changes. The tree itself stays as the user wrote it.
class Rewrite {
 public:
  explicit Rewrite(const SyntaxTree& tree);

  // What will be written for a token. It can be changed to anything that has no line end.
  std::string& operator[](int token) { return spellings_[token]; }
  std::string& ownToken(NodeId id) { return spellings_[tree_[id].token]; }
  void erase(int firstToken, int lastToken);
  // What will be written for a node, on one line.
  std::string spelling(NodeId id) const;
  void replace(NodeId id, std::string code);
  // Some translations write code more than once. Past a limit on all of that this is false, and the
  // compiler is left to refuse the shader.
  bool mayRepeat(std::size_t bytes);

  // These write at the end of `text`.
  void writeLine(std::string_view line, int userLine = 0);
  void writeDirective(const Directive& directive);
  // Each token goes on a line that stands for the user's line, so that errors can be traced back.
  void writeCode();

  std::string text;
  // The user's line number for each line of `text`; 0 for a line of ours.
  std::vector<int> userLines;

 private:
  const SyntaxTree& tree_;
  std::vector<std::string> spellings_;
  std::size_t repeatedBytes_ = 0;
};

}  // namespace glassbox::glsl
