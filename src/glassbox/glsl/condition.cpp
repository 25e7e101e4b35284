#include "glassbox/glsl/condition.h"

#include "glassbox/glsl/constants.h"
#include "glassbox/glsl/parser.h"

namespace glassbox::glsl {
namespace {

// Precedence climbing that works out the value as it reads. It builds no tree, so a chain of
// operators may be of any length.
//
// An operand that is not `needed` must be well formed but need not have a value, so that
// `defined(N) && N > 1` is safe.
class Evaluator {
 public:
  Evaluator(Tokens tokens, Macros& macros) : tokens_(std::move(tokens)), macros_(macros) {
    tokens_.emplace_back();
  }

  std::vector<std::int32_t> all() {
    std::vector<std::int32_t> values;
    while (!atEnd()) values.push_back(binary(1, true, 0));
    if (malformed_) values.clear();
    return values;
  }

 private:
  // binary → operand ( OPERATOR operand )*, with no operator looser than `loosest`
  std::int32_t binary(int loosest, bool needed, int depth) {
    std::int32_t left = operand(needed, depth);
    while (precedenceOf(tokens_[at_]) >= loosest) {
      const Token& op = next();
      const bool decided = op.is(left == 0 ? "&&" : "||");
      const std::int32_t right = binary(precedenceOf(op) + 1, needed && !decided, depth + 1);
      left = valueOf(foldBinary(left, op, right), op, needed || op.is("^^"));
    }
    return left;
  }

  // operand → NUMBER | WORD | ( "+" | "-" | "~" | "!" ) operand | "(" binary ")"
  std::int32_t operand(bool needed, int depth) {
    const Token& token = next();
    if (depth > deepestShaderNesting) {
      macros_.fail(token, {"The condition is nested over 500 deep here, which is the limit."});
      return giveUp();
    }
    if (token.kind == Token::Kind::Number) return valueOf(integerValue(token), token, true);
    if (token.isWord()) {
      // C would take it for 0.
      if (needed) {
        macros_.fail(token, {token.text, " is not defined. To ask whether it is, write defined(",
                             token.text, ")."});
      }
      return 0;
    }
    if (token.is("+ - ~ !")) return foldPrefix(token, operand(needed, depth + 1)).value_or(0);
    if (token.text != "(") return giveUp();
    const std::int32_t inside = binary(1, needed, depth + 1);
    return next().text == ")" ? inside : giveUp();
  }

  std::int32_t valueOf(std::optional<std::int32_t> value, const Token& token, bool needed) {
    if (!value && needed) {
      macros_.fail(token, {"The preprocessor cannot work out this ", token.text,
                           ". It has only whole numbers, and cannot divide by 0."});
    }
    return value.value_or(0);
  }

  std::int32_t giveUp() {
    malformed_ = true;
    at_ = tokens_.size() - 1;
    return 0;
  }

  bool atEnd() const { return at_ + 1 == tokens_.size(); }
  const Token& next() { return tokens_[atEnd() ? at_ : at_++]; }

  // The last is an End.
  Tokens tokens_;
  Macros& macros_;
  std::size_t at_ = 0;
  bool malformed_ = false;
};

}  // namespace

std::vector<std::int32_t> evaluateDirective(std::span<const Token> tokens, Macros& macros) {
  return Evaluator(macros.expand({tokens.begin(), tokens.end()}, true), macros).all();
}

}  // namespace glassbox::glsl
