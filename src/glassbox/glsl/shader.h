#pragma once

#include "glassbox/base/diagnostic.h"
#include "glassbox/glsl/preprocessor.h"
#include "glassbox/glsl/syntax_tree.h"

// The front end as a whole: text is scanned, preprocessed, parsed and resolved.
namespace glassbox::glsl {

struct Shader {
  Origin stage = Origin::VertexShader;
  // 100 or 300. With no #version line it is told from the code, since three.js and Shadertoy add
  // that line themselves.
  int version = 100;
  // It has mainImage() in place of main().
  bool isShadertoy = false;
  // It reads an input that three.js would declare, and does not declare it.
  bool isThreeJs = false;
  // What it was read for.
  Support support;
  // Its code has moved into the tree.
  Preprocessed preprocessed;
  // With what three.js or Shadertoy would add to it, on line 0.
  SyntaxTree tree;

  bool isVertex() const { return stage == Origin::VertexShader; }
  bool says300() const { return preprocessed.version.word(2) == "300"; }
};

// Without WebGL 2, only a #version line makes a shader 3.00.
Shader readShader(std::string_view source, Origin stage, const Support& support = {});

// For a fragment shader. WebGL draws nothing with one that never mentions its colour.
bool mentionsOutput(const SyntaxTree& tree);

// For a file whose name does not say. Nothing if it has no main function.
std::optional<Origin> guessStage(std::string_view source);

}  // namespace glassbox::glsl
