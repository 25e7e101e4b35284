#include "glassbox/glsl/constants.h"

#include <algorithm>

#include "glassbox/glsl/builtins.h"

namespace glassbox::glsl {
namespace {

Constness constnessOfName(const SyntaxTree& tree, NodeId id, const std::vector<Constness>& known) {
  const NodeId meant = tree[id].declaration;
  if (tree[meant].kind == NodeKind::Variable) {
    if (tree.qualifier(tree.typeNameOf(meant), "const") == absent) return {};
    const NodeId initialiser = tree.child(meant, 1);
    // A `const` parameter has none, and is only read-only.
    return initialiser == absent ? Constness() : Constness{true, known[initialiser].value};
  }
  if (meant != absent) return {tree[meant].kind == NodeKind::Struct, {}};
  const std::string_view name = tree.text(id);
  return {name.starts_with("gl_Max") || isBuiltinFunction(name) || builtinType(name).isNumeric(),
          {}};
}

std::optional<std::int32_t> foldNode(const SyntaxTree& tree, NodeId id,
                                     const std::vector<Constness>& known) {
  const Token& token = tree.token(id);
  const std::optional<std::int32_t> first = known[tree.child(id, 0)].value;
  const std::optional<std::int32_t> second = known[tree.child(id, 1)].value;
  const NodeKind kind = tree[id].kind;
  if (kind == NodeKind::Literal) return integerValue(token);
  if (kind == NodeKind::Grouping) return first;
  if (kind == NodeKind::Call && tree.text(tree.child(id, 0)) == "int") return second;
  if (!first) return std::nullopt;
  if (kind == NodeKind::Prefix) return foldPrefix(token, *first);
  if (kind == NodeKind::Conditional) return known[tree.child(id, *first != 0 ? 1 : 2)].value;
  if (kind != NodeKind::Binary || !second) return std::nullopt;
  return token.text == "," ? second : foldBinary(*first, token, *second);
}

}  // namespace

std::optional<std::int32_t> foldPrefix(const Token& op, std::int64_t a) {
  if (op.is("+")) return a;
  if (op.is("-")) return -a;
  if (op.is("~")) return ~a;
  if (op.is("!")) return a == 0;
  return std::nullopt;
}

std::optional<std::int32_t> foldBinary(std::int64_t a, const Token& op, std::int64_t b) {
  if (op.is("&&")) return a != 0 && b != 0;
  if (op.is("||")) return a != 0 || b != 0;
  if (op.is("==")) return a == b;
  if (op.is("!=")) return a != b;
  if (op.is("<=")) return a <= b;
  if (op.is(">=")) return a >= b;
  if (op.is("<")) return a < b;
  if (op.is(">")) return a > b;
  if (op.is("+")) return a + b;
  if (op.is("-")) return a - b;
  if (op.is("*")) return a * b;
  if (op.is("&")) return a & b;
  if (op.is("|")) return a | b;
  if (op.is("^")) return a ^ b;
  if (op.is("/") && b != 0) return a / b;
  if (op.is("%") && b != 0) return a % b;
  if (op.is("<<") && b >= 0 && b < 32) return a << b;
  // Browsers' preprocessors shift zeros in, whatever the sign.
  if (op.is(">>") && b >= 0 && b < 32) return static_cast<std::uint32_t>(a) >> b;
  return std::nullopt;
}

std::vector<Constness> findConstants(const SyntaxTree& tree) {
  std::vector<Constness> known(tree.size(), {true, {}});
  // Children come before their parents, and declarations before their uses.
  for (NodeId id = 1; id < tree.size(); ++id) {
    const Node& node = tree[id];
    if (node.kind == NodeKind::Name) {
      known[id] = constnessOfName(tree, id, known);
      continue;
    }
    // The length() of any array is a constant.
    const bool isLength =
        node.kind == NodeKind::Call && tree[node.children[0]].kind == NodeKind::Field;
    known[id] = {isLength || std::all_of(node.children.begin(), node.children.end(),
                                         [&](NodeId child) { return known[child].isConstant; }),
                 foldNode(tree, id, known)};
  }
  return known;
}

}  // namespace glassbox::glsl
