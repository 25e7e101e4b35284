#include "glassbox/interpreter/operators.h"

#include "glassbox/base/text.h"

namespace glassbox::glsl {
namespace {

Op opFor(std::string_view op, Base base) {
  const auto byType = [base](Op onFloats, Op onInts, Op onUints) {
    return base == Base::Float ? onFloats : base == Base::Uint ? onUints : onInts;
  };
  if (op == "+") return byType(Op::Add, Op::IntAdd, Op::IntAdd);
  if (op == "-") return byType(Op::Subtract, Op::IntSubtract, Op::IntSubtract);
  if (op == "*") return byType(Op::Multiply, Op::IntMultiply, Op::IntMultiply);
  if (op == "/") return byType(Op::Divide, Op::IntDivide, Op::UintDivide);
  if (op == "%") return base == Base::Uint ? Op::UintModulo : Op::IntModulo;
  if (op == ">>") return base == Base::Uint ? Op::UintShiftRight : Op::IntShiftRight;
  if (op == "<<") return Op::ShiftLeft;
  return op == "&" ? Op::And : op == "|" ? Op::Or : Op::Xor;
}

// As in linear algebra. A vector is a column on the right of a matrix, and a row on its left.
Value matrixProduct(Emitter& emitter, Value left, const Value& right) {
  const bool isRow = !left.type.isMatrix();
  if (isRow) std::swap(left.type.rows, left.type.columns);
  if (left.type.columns != right.type.rows) return emitter.fail("wrong operand types");
  const int rows = left.type.rows;
  Value product = generate({Base::Float, rows, right.type.columns}, [&](int i) {
    return sumOfProducts(
        emitter, left.type.columns, [&](int k) { return left.at(k, i % rows); },
        [&](int k) { return right.at(i / rows, k); });
  });
  if (isRow) std::swap(product.type.rows, product.type.columns);
  return product;
}

// Whole values are equal if all their numbers are, whatever type each has.
Register allEqual(Emitter& emitter, const Value& left, const Value& right) {
  Register all = emitter.constant(trueWord);
  for (const Part& part : partsOf({"", left.type}, Split::Structs, emitter.code().structures)) {
    for (int i = part.offset; i < part.offset + part.type.size(); ++i) {
      const Register same = compareNumbers(emitter, part.type.base, left[i], "==", right[i]);
      all = i == 0 ? same : emitter.compute(Op::And, all, same);
    }
  }
  return all;
}

}  // namespace

Register compareNumbers(Emitter& emitter, Base base, Register a, std::string_view op, Register b) {
  if (op == "==") return emitter.compute(base == Base::Float ? Op::Equal : Op::IntEqual, a, b);
  if (op == "!=") return emitter.invert(compareNumbers(emitter, base, a, "==", b));
  if (op[0] == '>') std::swap(a, b);
  const bool orEqual = op.size() == 2;
  // With NaN, a <= b is not the opposite of b < a.
  if (base == Base::Float) return emitter.compute(orEqual ? Op::LessOrEqual : Op::Less, a, b);
  const Op less = base == Base::Uint ? Op::UintLess : Op::IntLess;
  return orEqual ? emitter.invert(emitter.compute(less, b, a)) : emitter.compute(less, a, b);
}

Value applyPrefix(Emitter& emitter, std::string_view op, const Value& operand) {
  if (!operand.type.isNumeric()) return emitter.fail("wrong operand type");
  return generate(operand.type, [&](int i) {
    if (op == "+") return operand[i];
    if (op != "-") return emitter.invert(operand[i]);
    return operand.type.base == Base::Float
               ? emitter.compute(Op::Negate, operand[i])
               : emitter.compute(Op::IntSubtract, zeroRegister, operand[i]);
  });
}

Value applyBinary(Emitter& emitter, const Value& left, std::string_view op, const Value& right) {
  const Base base = left.type.base;
  if (isAmong(op, "== !=") && left.type == right.type) {
    const Register same = allEqual(emitter, left, right);
    return {{Base::Bool}, {op == "==" ? same : emitter.invert(same)}};
  }
  if (!left.type.isNumeric() || !right.type.isNumeric() ||
      (base != right.type.base && !isAmong(op, "<< >>")))
    return emitter.fail("wrong operand types");
  if (isAmong(op, "< <= > >="))
    return {{Base::Bool}, {compareNumbers(emitter, base, left[0], op, right[0])}};

  const bool hasScalar = left.size() == 1 || right.size() == 1;
  if (op == "*" && !hasScalar && (left.type.isMatrix() || right.type.isMatrix()))
    return matrixProduct(emitter, left, right);
  if (!hasScalar && left.size() != right.size()) return emitter.fail("wrong operand types");
  return generate(left.size() == 1 && base == right.type.base ? right.type : left.type,
                  [&](int i) { return emitter.compute(opFor(op, base), left[i], right[i]); });
}

}  // namespace glassbox::glsl
