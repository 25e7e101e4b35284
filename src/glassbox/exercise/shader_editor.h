#pragma once

#include <string>
#include <vector>

#include "glassbox/glsl/shader.h"

namespace glassbox::exercise {

using glsl::NodeId;

// One part of a shader, and what is to be written in its place.
struct Edit {
  NodeId node;
  std::string text;
};

// A shader's text with its syntax tree. It makes changed copies that keep every other letter.
class ShaderEditor {
 public:
  ShaderEditor(std::string text, Origin stage);

  const glsl::SyntaxTree& tree() const { return shader_.tree; }
  bool isVertex() const { return shader_.isVertex(); }
  // False for what Glassbox has added to it.
  bool isWritten(NodeId id) const { return tree().span(id).begin.line > 0; }
  int lineOf(NodeId id) const { return tree().token(id).line(); }
  std::string textOf(NodeId id) const;
  // An edit that is inside another is left out.
  std::string with(std::vector<Edit> edits) const;

  // The built-in function or type that a node calls; or "", if it is no such call.
  std::string_view calleeOf(NodeId id) const;
  // Through any brackets around it.
  NodeId parentOf(NodeId id) const;
  // The variable that an expression is the whole new value of, or `absent`.
  NodeId variableGiven(NodeId id) const;
  // Whether a node is an expression whose value is read.
  bool isRead(NodeId id) const;

 private:
  std::size_t offsetOf(glsl::Place place) const;

  std::string text_;
  std::vector<std::size_t> lineStarts_;
  glsl::Shader shader_;
};

}  // namespace glassbox::exercise
