#include "glassbox/glsl/extensions.h"

#include "glassbox/base/text.h"
#include "glassbox/glsl/builtins.h"

namespace glassbox::glsl {

std::vector<ExtensionUse> extensionsUsed(const Shader& shader) {
  std::vector<ExtensionUse> uses;
  if (shader.version != 100) return uses;
  const auto add = [&](std::string_view name, const Token& at, bool requested) {
    for (const ExtensionUse& use : uses) {
      if (use.name == name) return;
    }
    if (!name.empty() && isAmong(name, shader.support.extensions))
      uses.push_back({std::string(name), at.span.begin, requested});
  };
  // #extension NAME : BEHAVIOUR
  bool allRequested = false;
  for (const Directive& each : shader.preprocessed.directives) {
    if (each.word(1) != "extension" || each.word(4) == "disable") continue;
    allRequested |= each.word(2) == "all";
    add(each.word(2), each.tokens[0], true);
  }
  const SyntaxTree& tree = shader.tree;
  for (NodeId id = 1; id < tree.size() && !shader.isVertex(); ++id) {
    if (tree.isUndeclared(id)) add(extensionFor(tree.text(id)), tree.token(id), allRequested);
  }
  return uses;
}

std::string_view webGlNameOf(std::string_view extension) {
  return extension == "GL_EXT_draw_buffers" ? "WEBGL_draw_buffers" : extension.substr(3);
}

}  // namespace glassbox::glsl
