#pragma once

#include <string_view>

#include "glassbox/interpreter/emitter.h"

// GLSL's operators on scalars, vectors and matrices, as instructions on single numbers.
namespace glassbox::glsl {

Value applyPrefix(Emitter& emitter, std::string_view op, const Value& operand);
Value applyBinary(Emitter& emitter, const Value& left, std::string_view op, const Value& right);

// One of < <= > >= == and !=, on two numbers of one type.
Register compareNumbers(Emitter& emitter, Base base, Register a, std::string_view op, Register b);

// A value of this type, whose ith number is `each(i)`.
template <typename Each>
Value generate(const ValueType& type, Each each) {
  Value value{type};
  for (int i = 0; i < type.size(); ++i) value.registers.push_back(each(i));
  return value;
}

// The sum of left(i) * right(i), for i below `count`.
template <typename Left, typename Right>
Register sumOfProducts(Emitter& emitter, int count, Left left, Right right) {
  Register sum = emitter.multiply(left(0), right(0));
  for (int i = 1; i < count; ++i) sum = emitter.compute(Op::MultiplyAdd, left(i), right(i), sum);
  return sum;
}

}  // namespace glassbox::glsl
