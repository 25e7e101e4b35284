#include "glassbox/interpreter/constructors.h"

#include "glassbox/interpreter/operators.h"

namespace glassbox::glsl {

Register convert(Emitter& emitter, Register number, Base from, Base to) {
  if (from == to) return number;
  if (to == Base::Bool) return compareNumbers(emitter, from, number, "!=", zeroRegister);
  if (from == Base::Bool) return emitter.compute(Op::And, number, emitter.constant(wordFor(1, to)));
  if (to == Base::Float)
    return emitter.compute(from == Base::Uint ? Op::FloatFromUint : Op::FloatFromInt, number);
  if (from == Base::Float)
    return emitter.compute(to == Base::Uint ? Op::UintFromFloat : Op::IntFromFloat, number);
  // Between int and uint, the bits stay.
  return number;
}

Value construct(Emitter& emitter, const ValueType& type, std::span<const Value> arguments) {
  // The arguments' numbers are laid end to end.
  Value all{type};
  for (const Value& argument : arguments) {
    for (const Register each : argument.registers) {
      if (all.size() == type.size() && !argument.type.isMatrix()) break;
      all.registers.push_back(
          type.isNumeric() ? convert(emitter, each, argument.type.base, type.base) : each);
    }
  }
  const ValueType given = arguments.size() == 1 ? arguments[0].type : ValueType();
  if (type.isMatrix() && (given.isMatrix() || given.size() == 1)) {
    // What a smaller matrix lacks comes from the identity. One number goes down the diagonal.
    return generate(type, [&](int i) {
      const int column = i / type.rows;
      const int row = i % type.rows;
      if (column < given.columns && row < given.rows) return all[column * given.rows + row];
      return column != row ? zeroRegister : given.isMatrix() ? emitter.number(1) : all[0];
    });
  }
  const bool spreads = type.isNumeric() && given.size() == 1;
  if (type.size() == 0 || (all.size() < type.size() && !spreads))
    return emitter.fail("not enough data provided for construction");
  return generate(type, [&all](int i) { return all[i]; });
}

}  // namespace glassbox::glsl
