#include "glassbox/glsl/condition.h"

#include "glassbox/glsl/parser.h"

namespace glassbox::glsl {
namespace {

// Works in 64 bits and wraps each result to 32, so that nothing overflows.
class Evaluator {
 public:
  Evaluator(const SyntaxTree& tree, Macros& macros) : tree_(tree), macros_(macros) {}

  std::int32_t evaluate(NodeId id) { return static_cast<std::int32_t>(wide(id)); }

 private:
  std::int64_t wide(NodeId id) {
    const Token& token = tree_.token(id);
    switch (tree_[id].kind) {
      case NodeKind::Grouping:
        return evaluate(tree_.child(id, 0));
      case NodeKind::Prefix:
        return prefix(token, evaluate(tree_.child(id, 0)));
      case NodeKind::Binary:
        return binary(token, evaluate(tree_.child(id, 0)), tree_.child(id, 1));
      case NodeKind::Name:
        // C would take it for 0.
        macros_.fail(token, {token.text, " is not defined. To ask whether it is, write defined(",
                             token.text, ")."});
        return 0;
      default:
        if (const std::optional<std::uint32_t> value = integerValue(token)) return *value;
        return refuse(token);
    }
  }

  std::int64_t prefix(const Token& op, std::int64_t a) {
    if (op.is("+")) return a;
    if (op.is("-")) return -a;
    if (op.is("~")) return ~a;
    return op.is("!") ? a == 0 : refuse(op);
  }

  std::int64_t binary(const Token& op, std::int64_t a, NodeId right) {
    // An operand that is not needed is not looked at, so `defined(N) && N > 1` is safe.
    if (op.is("&&")) return a != 0 && evaluate(right) != 0;
    if (op.is("||")) return a != 0 || evaluate(right) != 0;
    const std::int64_t b = evaluate(right);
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
    // Browsers shift zeros in, whatever the sign.
    if (op.is(">>") && b >= 0 && b < 32) return static_cast<std::uint32_t>(a) >> b;
    return refuse(op);
  }

  std::int64_t refuse(const Token& token) {
    macros_.fail(token, {"The preprocessor cannot work out this ", token.text,
                         ". It has only whole numbers, and cannot divide by 0."});
    return 0;
  }

  const SyntaxTree& tree_;
  Macros& macros_;
};

}  // namespace

std::vector<std::int32_t> evaluateDirective(std::span<const Token> tokens, Macros& macros) {
  const SyntaxTree tree = parseExpressions(macros.expand({tokens.begin(), tokens.end()}, true));
  std::vector<std::int32_t> values;
  if (tree.syntaxError) return values;
  for (const NodeId expression : tree[tree.root].children)
    values.push_back(Evaluator(tree, macros).evaluate(expression));
  return values;
}

}  // namespace glassbox::glsl
