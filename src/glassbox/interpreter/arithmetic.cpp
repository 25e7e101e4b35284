#include "glassbox/interpreter/arithmetic.h"

#include <algorithm>
#include <cmath>
#include <glm/gtc/packing.hpp>
#include <type_traits>

namespace glassbox::glsl {
namespace {

// `formula` takes one to three quads, as vectors of type `Vector`.
template <typename Vector, typename Formula>
void byQuad(const Operands& operands, Formula formula) {
  const auto [result, as, bs, cs, quads] = operands;
  for (int i = 0; i < quads; ++i) {
    const auto a = bitCast<Vector>(as[i]);
    if constexpr (std::is_invocable_v<Formula, Vector>) {
      result[i] = bitCast<Words>(formula(a));
    } else if constexpr (std::is_invocable_v<Formula, Vector, Vector>) {
      result[i] = bitCast<Words>(formula(a, bitCast<Vector>(bs[i])));
    } else {
      result[i] = bitCast<Words>(formula(a, bitCast<Vector>(bs[i]), bitCast<Vector>(cs[i])));
    }
  }
}

// For what SIMD has no instruction for. `formula` takes two numbers.
template <typename Number, typename Answer>
void byLane(const Operands& operands, Answer (*formula)(Number, Number)) {
  for (int i = 0; i < operands.quads; ++i) {
    for (int lane = 0; lane < 4; ++lane) {
      operands.result[i][lane] = bitCast<Word>(
          formula(bitCast<Number>(operands.a[i][lane]), bitCast<Number>(operands.b[i][lane])));
    }
  }
}

// The same, for a function of one float. The compiler makes SIMD of those that it can.
template <float (*Formula)(float)>
void byFloat(const Operands& operands) {
  byQuad<Floats>(operands, [](Floats a) {
    return Floats{Formula(a[0]), Formula(a[1]), Formula(a[2]), Formula(a[3])};
  });
}

Floats choose(Ints mask, Floats ifSet, Floats ifClear) {
  return bitCast<Floats>((mask & bitCast<Ints>(ifSet)) | (~mask & bitCast<Ints>(ifClear)));
}

Ints isNan(Floats a) { return a != a; }  // NOLINT(misc-redundant-expression)

// Towards 0. What does not fit is held at the end of the range, and NaN is 0.
std::int64_t wholePart(float a, double low, double high) {
  return std::isnan(a) ? 0 : static_cast<std::int64_t>(std::clamp<double>(a, low, high));
}

}  // namespace

void calculate(Op op, const Operands& o) {
  using Int = std::int32_t;
  // clang-format off
  switch (op) {
    case Op::Add:         return byQuad<Floats>(o, [](Floats a, Floats b) { return a + b; });
    case Op::Subtract:    return byQuad<Floats>(o, [](Floats a, Floats b) { return a - b; });
    case Op::Multiply:    return byQuad<Floats>(o, [](Floats a, Floats b) { return a * b; });
    case Op::Divide:      return byQuad<Floats>(o, [](Floats a, Floats b) { return a / b; });
    case Op::MultiplyAdd: return byQuad<Floats>(o, [](Floats a, Floats b, Floats c) { return a * b + c; });
    case Op::Negate:      return byQuad<Floats>(o, [](Floats a) { return -a; });
    case Op::Abs:         return byQuad<Words>(o, [](Words a) { return a & 0x7FFFFFFFU; });
    // GPUs give the operand that is not NaN.
    case Op::Min: return byQuad<Floats>(o, [](Floats a, Floats b) { return choose((b < a) | isNan(a), b, a); });
    case Op::Max: return byQuad<Floats>(o, [](Floats a, Floats b) { return choose((b > a) | isNan(a), b, a); });
    case Op::Floor:       return byFloat<floorf>(o);
    case Op::Ceil:        return byFloat<ceilf>(o);
    case Op::Trunc:       return byFloat<truncf>(o);
    case Op::RoundEven:   return byFloat<nearbyintf>(o);
    // The difference from the pixel beside it in the quad.
    case Op::DerivativeX:
      return byQuad<Floats>(o, [](Floats a) { return Floats{a[1], a[1], a[3], a[3]} - Floats{a[0], a[0], a[2], a[2]}; });
    case Op::DerivativeY:
      return byQuad<Floats>(o, [](Floats a) { return Floats{a[2], a[3], a[2], a[3]} - Floats{a[0], a[1], a[0], a[1]}; });
    case Op::FloatFromInt:  return byQuad<Ints>(o, [](Ints a) { return __builtin_convertvector(a, Floats); });
    case Op::FloatFromUint: return byQuad<Words>(o, [](Words a) { return __builtin_convertvector(a, Floats); });
    case Op::FloatFromHalf: return byLane(o, +[](Word a, Word) { return glm::unpackHalf1x16(a & 0xFFFFU); });

    case Op::Sqrt:  return byFloat<sqrtf>(o);
    case Op::Sin:   return byFloat<sinf>(o);
    case Op::Cos:   return byFloat<cosf>(o);
    case Op::Tan:   return byFloat<tanf>(o);
    case Op::Asin:  return byFloat<asinf>(o);
    case Op::Acos:  return byFloat<acosf>(o);
    case Op::Atan2: return byLane(o, atan2f);
    case Op::Sinh:  return byFloat<sinhf>(o);
    case Op::Cosh:  return byFloat<coshf>(o);
    case Op::Tanh:  return byFloat<tanhf>(o);
    case Op::Asinh: return byFloat<asinhf>(o);
    case Op::Acosh: return byFloat<acoshf>(o);
    case Op::Atanh: return byFloat<atanhf>(o);
    case Op::Pow:   return byLane(o, powf);
    case Op::Exp:   return byFloat<expf>(o);
    case Op::Log:   return byFloat<logf>(o);
    case Op::Exp2:  return byFloat<exp2f>(o);
    case Op::Log2:  return byFloat<log2f>(o);

    case Op::Less:        return byQuad<Floats>(o, [](Floats a, Floats b) { return a < b; });
    case Op::LessOrEqual: return byQuad<Floats>(o, [](Floats a, Floats b) { return a <= b; });
    case Op::Equal:       return byQuad<Floats>(o, [](Floats a, Floats b) { return a == b; });
    case Op::IntLess:     return byQuad<Ints>(o, [](Ints a, Ints b) { return a < b; });
    case Op::UintLess:    return byQuad<Words>(o, [](Words a, Words b) { return a < b; });
    case Op::IntEqual:    return byQuad<Words>(o, [](Words a, Words b) { return a == b; });

    case Op::IntFromFloat:  return byLane(o, +[](float a, float) { return Word(wholePart(a, INT32_MIN, INT32_MAX)); });
    case Op::UintFromFloat: return byLane(o, +[](float a, float) { return Word(wholePart(a, INT32_MIN, UINT32_MAX)); });
    case Op::HalfFromFloat: return byLane(o, +[](float a, float) { return Word{glm::packHalf1x16(a)}; });
    // Two's complement makes these three the same for ints and uints.
    case Op::IntAdd:      return byQuad<Words>(o, [](Words a, Words b) { return a + b; });
    case Op::IntSubtract: return byQuad<Words>(o, [](Words a, Words b) { return a - b; });
    case Op::IntMultiply: return byQuad<Words>(o, [](Words a, Words b) { return a * b; });
    case Op::IntDivide:   return byLane(o, +[](Int a, Int b) { return b == 0 ? trueWord : Word(std::int64_t{a} / b); });
    case Op::UintDivide:  return byLane(o, +[](Word a, Word b) { return b == 0 ? trueWord : a / b; });
    case Op::IntModulo:   return byLane(o, +[](Int a, Int b) { return b == 0 ? trueWord : Word(std::int64_t{a} % b); });
    case Op::UintModulo:  return byLane(o, +[](Word a, Word b) { return b == 0 ? trueWord : a % b; });
    case Op::ShiftLeft:      return byQuad<Words>(o, [](Words a, Words b) { return a << (b & 31); });
    case Op::IntShiftRight:  return byQuad<Ints>(o, [](Ints a, Ints b) { return a >> (b & 31); });
    case Op::UintShiftRight: return byQuad<Words>(o, [](Words a, Words b) { return a >> (b & 31); });
    case Op::And:    return byQuad<Words>(o, [](Words a, Words b) { return a & b; });
    case Op::AndNot: return byQuad<Words>(o, [](Words a, Words b) { return a & ~b; });
    case Op::Or:     return byQuad<Words>(o, [](Words a, Words b) { return a | b; });
    case Op::Xor:    return byQuad<Words>(o, [](Words a, Words b) { return a ^ b; });
    case Op::Select: return byQuad<Words>(o, [](Words a, Words b, Words c) { return (a & b) | (~a & c); });
    default:         return byQuad<Words>(o, [](Words a) { return a; });
  }
  // clang-format on
}

}  // namespace glassbox::glsl
