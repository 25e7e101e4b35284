#include "glassbox/glsl/shader.h"

#include "glassbox/base/text.h"
#include "glassbox/glsl/implied_inputs.h"
#include "glassbox/glsl/parser.h"
#include "glassbox/glsl/resolver.h"

namespace glassbox::glsl {
namespace {

Shader readAs(std::string_view source, Origin stage, const Support& support, int version,
              bool shadertoy) {
  Shader shader;
  shader.stage = stage;
  shader.support = support;
  shader.preprocessed = preprocess(source, {version, shadertoy, support.extensions});
  shader.version = shader.says300() ? 300 : version;
  shader.tree = parse(std::move(shader.preprocessed.code));
  resolve(shader.tree);
  shader.isShadertoy =
      !shader.isVertex() && shader.tree.function("main") == absent &&
      (shader.tree.function("mainImage") != absent || shader.preprocessed.mainImageIsMacro);
  return shader;
}

// How much of a shader the preprocessor has left.
enum class Wholeness { NoEntryPoint, Partial, Whole };

Wholeness wholenessOf(const Shader& shader) {
  const SyntaxTree& tree = shader.tree;
  if (shader.isShadertoy) return Wholeness::Whole;
  if (tree.function("main") == absent) return Wholeness::NoEntryPoint;
  const bool hasOutput =
      tree.usesUndeclared("gl_Position gl_FragColor gl_FragData") || !tree.globals("out").empty();
  return hasOutput && !shader.preprocessed.fault ? Wholeness::Whole : Wholeness::Partial;
}

bool looksLike300(const Shader& shader) {
  const SyntaxTree& tree = shader.tree;
  for (NodeId id = 1; id < tree.size(); ++id) {
    const NodeId callee = tree[id].kind == NodeKind::Call ? tree.child(id, 0) : absent;
    if (tree.isUndeclared(callee) && tree.token(callee).is("texture")) return true;
  }
  return shader.isShadertoy || !tree.globals("in out").empty();
}

}  // namespace

Shader readShader(std::string_view source, Origin stage, const Support& support) {
  Shader shader = readAs(source, stage, support, 100, false);
  const bool mayBe300 = support.webGl2 && shader.preprocessed.version.tokens.empty();
  // The rest may be inside `#if __VERSION__ >= 300`.
  if (mayBe300 && wholenessOf(shader) != Wholeness::Whole) {
    Shader other = readAs(source, stage, support, 300, true);
    if (wholenessOf(other) > wholenessOf(shader)) shader = std::move(other);
  }
  if (mayBe300 && looksLike300(shader)) shader.version = 300;
  // What it has turned out to be changes the macros that it sees.
  if (shader.isShadertoy || (mayBe300 && shader.version == 300))
    shader = readAs(source, stage, support, shader.version, shader.isShadertoy);
  addImpliedCode(shader);
  return shader;
}

bool mentionsOutput(const SyntaxTree& tree) {
  for (NodeId id = 1; id < tree.size(); ++id) {
    const NodeId meant = tree[id].declaration;
    if (tree.isGlobal(meant) && tree.qualifier(tree.typeNameOf(meant), "out") != absent)
      return true;
  }
  return tree.usesUndeclared("gl_FragColor gl_FragData");
}

std::optional<Origin> guessStage(std::string_view source) {
  const SyntaxTree tree = readShader(source, Origin::FragmentShader).tree;
  for (NodeId id = 1; id < tree.size(); ++id) {
    if (tree[id].kind == NodeKind::Function && tree.token(id).is("main mainImage"))
      return tree.usesUndeclared("gl_Position") ? Origin::VertexShader : Origin::FragmentShader;
  }
  return std::nullopt;
}

}  // namespace glassbox::glsl
