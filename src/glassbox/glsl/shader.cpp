#include "glassbox/glsl/shader.h"

#include "glassbox/base/text.h"
#include "glassbox/glsl/implied_inputs.h"
#include "glassbox/glsl/parser.h"
#include "glassbox/glsl/resolver.h"

namespace glassbox::glsl {
namespace {

void readAs(std::string_view source, Shader& shader) {
  shader.preprocessed = preprocess(source, {shader.version, shader.isShadertoy});
  shader.tree = parse(std::move(shader.preprocessed.code));
  resolve(shader.tree);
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

Shader readShader(std::string_view source, Origin stage, bool webGl2) {
  Shader shader;
  shader.stage = stage;
  readAs(source, shader);
  shader.isShadertoy = !shader.isVertex() && shader.tree.function("mainImage") != absent &&
                       shader.tree.function("main") == absent;
  const bool implies300 =
      webGl2 && shader.preprocessed.version.tokens.empty() && looksLike300(shader);
  if (implies300 || shader.says300()) shader.version = 300;
  // What it has turned out to be changes the macros that it sees.
  if (implies300 || shader.isShadertoy) readAs(source, shader);
  addImpliedCode(shader);
  return shader;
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
