#include "glassbox/glsl/shader_text.h"

#include "glassbox/base/text.h"
#include "glassbox/glsl/brackets.h"
#include "glassbox/glsl/builtins.h"
#include "glassbox/glsl/extensions.h"
#include "glassbox/glsl/implied_inputs.h"
#include "glassbox/glsl/position_product.h"
#include "glassbox/glsl/repair_notes.h"
#include "glassbox/glsl/shared_uniforms.h"
#include "glassbox/glsl/translation.h"

namespace glassbox {
namespace glsl {
namespace {

// The compiler would say only that the name is undeclared or, after translation, nothing at all.
std::optional<Remark> findMisusedBuiltin(const Shader& shader) {
  const SyntaxTree& tree = shader.tree;
  std::string_view output;
  for (NodeId id = 1; id < tree.size() && !shader.isVertex() && !shader.says300(); ++id) {
    const Token& name = tree.token(id);
    if (!tree.isUndeclared(id) || name.line() == 0) continue;
    const std::string_view extension = extensionFor(name.text);
    if (!extension.empty() && !isAmong(extension, shader.support.extensions)) {
      return Remark{name.span.begin, concatenated({name.text, " needs ", extension,
                                                   ", which this browser does not give."})};
    }
    if (!name.is("gl_FragColor gl_FragData") || tree[tree[id].parent].kind == NodeKind::Requalify)
      continue;
    if (!output.empty() && output != name.text)
      return Remark{name.span.begin, "A shader can use gl_FragColor or gl_FragData, but not both."};
    output = name.text;
  }
  return std::nullopt;
}

// The first thing that is sure to stop the shader from running here.
std::optional<Remark> findFault(const Shader& shader) {
  const Directive& version = shader.preprocessed.version;
  if (version.tokens.size() > 2 && !isAmong(version.word(2), "100 300")) {
    return Remark{
        version.tokens[2].span.begin,
        "This is desktop GLSL. A browser takes \"#version 300 es\", or no #version line."};
  }
  if (shader.says300() && !shader.support.webGl2) {
    return Remark{version.tokens[2].span.begin,
                  "#version 300 es needs WebGL 2, and this browser gives only WebGL 1."};
  }
  if (shader.preprocessed.fault) return shader.preprocessed.fault;

  const SyntaxTree& tree = shader.tree;
  if (tree.syntaxError) {
    if (std::optional<Remark> bracket = findUnbalancedBracket(tree.tokens)) return bracket;
    if (tree.tooDeep)
      return Remark{*tree.syntaxError,
                    "The code is nested over 500 deep here, which is the limit."};
  }
  for (NodeId id = 1; id < tree.size(); ++id) {
    const bool isBlock = tree[id].kind == NodeKind::Struct && tree[id].first == tree[id].token &&
                         tree.text(id) != "struct";
    const NodeId uniform = isBlock ? tree.qualifier(tree[id].parent, "uniform") : absent;
    if (uniform == absent) continue;
    return Remark{tree.token(uniform).span.begin,
                  "Glassbox cannot fill a uniform block. Declare its members as plain uniforms."};
  }
  return findMisusedBuiltin(shader);
}

// One shader, on its way from the user's text to the compiler's.
struct Stage {
  Stage(const ShaderSource& source, Origin origin, const Support& support, PreparedShader& result)
      : shader(readShader(source.text, origin, support)),
        rewrite(shader.tree),
        automatic(source.automatic),
        out(result) {
    out.file = source.file;
    out.stage = origin;
    out.support = support;
    out.source = source.text;
  }

  Diagnostic diagnostic(Severity severity, const Remark& remark) const {
    return {severity, remark.message, out.file, remark.place.line, remark.place.column, out.stage};
  }

  // The user needs none about a shader that they did not write.
  void addNotes(const std::vector<Remark>& remarks, Diagnostics& notes) const {
    if (automatic) return;
    for (const Remark& each : remarks) notes.push_back(diagnostic(Severity::Warning, each));
  }

  // A shader that only looks like 3.00 may have 1.00's words too, since three.js allows both. So
  // may the main() that is added to one from Shadertoy.
  bool needsTranslating() const { return !shader.says300() || shader.isShadertoy; }

  void writeDirectives(bool version300) {
    if (version300 && !shader.says300()) {
      rewrite.writeLine("#version 300 es");
    } else {
      rewrite.writeDirective(shader.preprocessed.version);
    }
    for (const Directive& each : shader.preprocessed.directives) {
      // 3.00 has these extensions built in, and refuses this pragma in a fragment shader.
      const bool outdated =
          isAmong(each.word(2), webGl1Extensions) ||
          (each.word(3) == "invariant" && !shader.isVertex() && !shader.says300());
      if (!version300 || !outdated) rewrite.writeDirective(each);
    }
    for (const ExtensionUse& use : extensionsUsed(shader)) {
      if (!version300 && !use.requested)
        rewrite.writeLine(concatenated({"#extension ", use.name, " : enable"}));
    }
  }

  void write(bool version300) {
    if (!version300) avoidExtensionNames(shader.tree, rewrite);
    writeDirectives(version300);
    rewrite.writeLine("precision highp float;");
    rewrite.writeLine("precision highp int;");
    if (!added.before.empty()) rewrite.writeLine(added.before);
    rewrite.writeCode();
    if (!added.after.empty()) rewrite.writeLine(added.after);
    out.text = std::move(rewrite.text);
    out.userLines = std::move(rewrite.userLines);
  }

  const Shader shader;
  Rewrite rewrite;
  const bool automatic;
  Translation added;
  PreparedShader& out;
};

void translatePair(Stage& vertex, Stage& fragment, PreparedPair& pair) {
  NameTable renamed;
  for (Stage* stage : {&vertex, &fragment}) {
    if (stage->needsTranslating())
      stage->added = translateTo300(stage->shader, stage->rewrite, renamed);
    stage->addNotes(stage->added.notes, pair.notes);
  }
  for (Stage* stage : {&vertex, &fragment}) {
    if (!stage->needsTranslating()) followRenaming(stage->shader.tree, stage->rewrite, renamed);
  }
  for (const auto& entry : renamed)
    pair.renamed.push_back({concatenated({renamingPrefix, entry.first}), entry.first});
}

std::vector<std::string> uniformNames(const Shader& vertex, const Shader& fragment) {
  std::vector<std::string> names;
  NameTable seen;
  const auto add = [&](std::string_view name) {
    if (seen[std::string(name)]++ == 0) names.emplace_back(name);
  };
  for (const SyntaxTree* tree : {&vertex.tree, &fragment.tree}) {
    for (const NodeId each : tree->globals("uniform")) add(tree->text(each));
  }
  if (!fragment.isShadertoy) return names;
  for (const std::string_view name : shadertoyInputs()) add(name);
  return names;
}

}  // namespace
}  // namespace glsl

std::string PreparedPair::asWritten(std::string text) const {
  for (const auto& [compiled, written] : renamed) {
    for (std::size_t at = 0; (at = text.find(compiled, at)) != std::string::npos;)
      text.replace(at, compiled.size(), written);
  }
  return text;
}

PreparedPair prepareShaders(const ShaderPair& shaders, const glsl::Support& support) {
  using namespace glsl;
  constexpr std::size_t mostPrecisionNotes = 5;
  PreparedPair pair;
  Stage vertex(shaders.vertex, Origin::VertexShader, support, pair.vertex);
  Stage fragment(shaders.fragment, Origin::FragmentShader, support, pair.fragment);

  for (const Stage* stage : {&vertex, &fragment}) {
    const Shader& shader = stage->shader;
    if (const std::optional<Remark> fault = findFault(shader))
      pair.diagnostics.push_back(stage->diagnostic(Severity::Error, *fault));
    stage->addNotes(repairNotes(shader, (stage == &vertex ? fragment : vertex).shader), pair.notes);
    pair.hasLoop |= shader.tree.hasLoop();
    // three.js compiles every shader as 3.00, so those written for it may use what is new there.
    pair.version300 |= support.webGl2 && (shader.version == 300 || shader.isThreeJs ||
                                          !extensionsUsed(shader).empty());
  }
  pair.writesColor = mentionsOutput(fragment.shader.tree);
  pair.positionFactors = positionFactors(vertex.shader.tree);
  pair.altersCoverage = altersCoverage(fragment.shader.tree);
  pair.declaredUniforms = uniformNames(vertex.shader, fragment.shader);

  const std::vector<NodeId> mismatched = matchUniformPrecisions(
      vertex.shader.tree, vertex.rewrite, fragment.shader.tree, fragment.rewrite);
  for (std::size_t i = 0; i < mismatched.size() && i < mostPrecisionNotes && !vertex.automatic; ++i)
    fragment.addNotes({precisionNote(fragment.shader.tree, mismatched[i])}, pair.notes);

  if (pair.version300) translatePair(vertex, fragment, pair);
  vertex.write(pair.version300);
  fragment.write(pair.version300);
  return pair;
}

}  // namespace glassbox
