#include "glassbox/glsl/position_product.h"

#include <algorithm>

#include "glassbox/base/wording.h"

namespace glassbox::glsl {
namespace {

// Any function of the shader's own may have an `out` parameter.
bool mayWrite(const SyntaxTree& tree, NodeId use) {
  const NodeId parent = tree[use].parent;
  switch (tree[parent].kind) {
    case NodeKind::Grouping:
    case NodeKind::Field:
    case NodeKind::Index:
      return mayWrite(tree, parent);
    case NodeKind::Assignment:
      return tree.child(parent, 0) == use;
    case NodeKind::Prefix:
    case NodeKind::Postfix:
      return tree.token(parent).is("++ --");
    case NodeKind::Call:
      return !tree.isUndeclared(tree.child(parent, 0)) ||
             tree.text(tree.child(parent, 0)) == "modf";
    default:
      return false;
  }
}

struct FactorLister {
  const SyntaxTree& tree;
  std::vector<std::string> factors{};
  // Variables that are each defined as the one before times itself make a very long product.
  int room = 32;

  bool add(NodeId expression) {
    const NodeId id = tree.ungrouped(expression);
    const auto child = [&](std::size_t index) { return tree.child(id, index); };
    if (--room < 0) return false;
    if (tree[id].kind == NodeKind::Binary)
      return tree.text(id) == "*" && add(child(0)) && add(child(1));
    if (tree[id].kind == NodeKind::Call) {
      return tree.text(child(0)) == "vec4" && tree[id].children.size() == 3 &&
             tree[child(1)].kind == NodeKind::Name && tree.isGlobal(tree[child(1)].declaration) &&
             tree.token(child(2)).is("1 1. 1.0") && add(child(1));
    }
    const NodeId variable = tree[id].declaration;
    if (tree[id].kind != NodeKind::Name || tree[variable].kind != NodeKind::Variable) return false;
    if (tree.qualifier(tree.typeNameOf(variable), "uniform attribute in") != absent) {
      factors.emplace_back(tree.text(id));
      return true;
    }
    for (NodeId use = 1; use < tree.size(); ++use) {
      if (tree[use].declaration == variable && mayWrite(tree, use)) return false;
    }
    return add(tree.child(variable, 1));
  }
};

}  // namespace

std::vector<std::string> positionFactors(const SyntaxTree& tree) {
  const NodeId body = tree.child(tree.function("main"), 1);
  NodeId value = absent;
  for (NodeId id = 1; id < tree.size(); ++id) {
    const Node& node = tree[id];
    const bool isInMain = node.token > tree[body].first && node.token < tree[body].last;
    if (node.kind == NodeKind::Jump && tree.text(id) == "return" && isInMain) return {};
    if (node.kind != NodeKind::Name || tree.text(id) != "gl_Position" || !mayWrite(tree, id))
      continue;
    // It must be set once, and outside any `if` or loop.
    const NodeId statement = tree[node.parent].parent;
    if (value != absent || tree.text(node.parent) != "=" || tree[statement].parent != body ||
        tree[statement].kind != NodeKind::Expression)
      return {};
    value = tree.child(node.parent, 1);
  }
  FactorLister lister{tree};
  return !tree.syntaxError && lister.add(value) ? lister.factors : std::vector<std::string>();
}

bool altersCoverage(const SyntaxTree& fragment) {
  return std::any_of(fragment.tokens.begin(), fragment.tokens.end(), [](const Token& token) {
    return token.is("discard gl_FragDepth gl_FragDepthEXT");
  });
}

}  // namespace glassbox::glsl
