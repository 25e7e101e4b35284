// Each function is spelled out as the formula that the GLSL ES specification gives for it.
#include "glassbox/interpreter/builtin_functions.h"

#include <algorithm>
#include <numbers>

#include "glassbox/base/text.h"
#include "glassbox/glsl/builtins.h"
#include "glassbox/interpreter/operators.h"
#include "glassbox/interpreter/texture_functions.h"

namespace glassbox::glsl {
namespace {

struct NamedOp {
  std::string_view name;
  Op op;
};

// These are one instruction for each component. round() may round a half either way.
constexpr auto singleOps = std::to_array<NamedOp>({{"sin", Op::Sin},
                                                   {"cos", Op::Cos},
                                                   {"tan", Op::Tan},
                                                   {"asin", Op::Asin},
                                                   {"acos", Op::Acos},
                                                   {"sinh", Op::Sinh},
                                                   {"cosh", Op::Cosh},
                                                   {"tanh", Op::Tanh},
                                                   {"asinh", Op::Asinh},
                                                   {"acosh", Op::Acosh},
                                                   {"atanh", Op::Atanh},
                                                   {"pow", Op::Pow},
                                                   {"exp", Op::Exp},
                                                   {"log", Op::Log},
                                                   {"exp2", Op::Exp2},
                                                   {"log2", Op::Log2},
                                                   {"sqrt", Op::Sqrt},
                                                   {"floor", Op::Floor},
                                                   {"ceil", Op::Ceil},
                                                   {"trunc", Op::Trunc},
                                                   {"round", Op::RoundEven},
                                                   {"roundEven", Op::RoundEven},
                                                   {"dFdx", Op::DerivativeX},
                                                   {"dFdy", Op::DerivativeY},
                                                   {"matrixCompMult", Op::Multiply}});

constexpr std::array<std::pair<std::string_view, std::string_view>, 6> comparisonOperators{
    {{"lessThan", "<"},
     {"lessThanEqual", "<="},
     {"greaterThan", ">"},
     {"greaterThanEqual", ">="},
     {"equal", "=="},
     {"notEqual", "!="}}};

class BuiltinCall {
 public:
  BuiltinCall(Emitter& emitter, std::string_view name, std::span<const Value> arguments)
      : e_(emitter),
        name_(name),
        count_(arguments.size()),
        x_(arguments[0]),
        y_(arguments[std::min<std::size_t>(1, count_ - 1)]),
        z_(arguments.back()) {
    std::vector<Type> types;
    for (const Value& each : arguments) {
      types.push_back({each.type.base, static_cast<std::uint8_t>(each.type.rows),
                       static_cast<std::uint8_t>(each.type.columns)});
    }
    const Type result = builtinResultType(name, types);
    type_ = {result.base, result.rows, result.columns};
  }

  Value emit() {
    if (isAmong(name_, "length distance dot cross normalize faceforward reflect refract"))
      return geometric();
    if (isAmong(name_, "outerProduct transpose determinant inverse")) return ofMatrices();
    if (name_.ends_with("2x16")) return name_.starts_with("pack") ? pack() : unpack();
    if (isAmong(name_, "any all")) {
      Register all = x_[0];
      for (int i = 1; i < x_.size(); ++i)
        all = e_.compute(is("any") ? Op::Or : Op::And, all, x_[i]);
      return {type_, {all}};
    }
    return generate(type_, [this](int i) { return component(x_[i], y_[i], z_[i]); });
  }

 private:
  bool is(std::string_view name) const { return name_ == name; }

  Register component(Register x, Register y, Register z) {
    for (const auto& [name, op] : singleOps) {
      if (is(name)) return e_.compute(op, x, count_ > 1 ? y : zeroRegister);
    }
    for (const auto& [name, op] : comparisonOperators) {
      if (is(name)) return compare(x, op, y);
    }
    const Register one = e_.number(1);
    if (is("radians")) return e_.multiply(x, e_.number(std::numbers::pi_v<float> / 180));
    if (is("degrees")) return e_.multiply(x, e_.number(180 / std::numbers::pi_v<float>));
    if (is("atan")) return e_.compute(Op::Atan2, x, count_ > 1 ? y : one);
    if (is("inversesqrt")) return e_.divide(one, e_.compute(Op::Sqrt, x));
    if (is("abs")) return absolute(x);
    if (is("sign")) return sign(x);
    if (is("fract")) return e_.subtract(x, e_.compute(Op::Floor, x));
    if (is("mod")) return e_.subtract(x, e_.multiply(y, e_.compute(Op::Floor, e_.divide(x, y))));
    if (is("min")) return least(x, y);
    if (is("max")) return greatest(x, y);
    if (is("clamp")) return least(greatest(x, y), z);
    if (is("mix") && z_.type.base == Base::Bool) return e_.select(z, y, x);
    if (is("mix")) return e_.compute(Op::MultiplyAdd, y, z, e_.multiply(x, e_.subtract(one, z)));
    if (is("step")) return e_.compute(Op::AndNot, one, e_.less(y, x));
    if (is("smoothstep")) {
      const Register along = e_.divide(e_.subtract(z, x), e_.subtract(y, x));
      const Register t = least(greatest(along, zeroRegister), one);
      return e_.multiply(e_.multiply(t, t),
                         e_.compute(Op::MultiplyAdd, t, e_.number(-2), e_.number(3)));
    }
    if (is("isnan")) return compare(x, "!=", x);
    if (is("isinf")) return compare(absolute(x), "==", e_.number(INFINITY));
    if (is("not")) return e_.invert(x);
    if (is("fwidth"))
      return e_.add(absolute(e_.compute(Op::DerivativeX, x)),
                    absolute(e_.compute(Op::DerivativeY, x)));
    // floatBitsToInt() and the like change only the type.
    return x;
  }

  Register compare(Register a, std::string_view op, Register b) {
    return compareNumbers(e_, x_.type.base, a, op, b);
  }
  bool isReal() const { return x_.type.base == Base::Float; }
  Register least(Register a, Register b) {
    return isReal() ? e_.compute(Op::Min, a, b) : e_.select(compare(b, "<", a), b, a);
  }
  Register greatest(Register a, Register b) {
    return isReal() ? e_.compute(Op::Max, a, b) : e_.select(compare(a, "<", b), b, a);
  }
  Register absolute(Register a) {
    return isReal() ? e_.compute(Op::Abs, a)
                    : greatest(a, e_.compute(Op::IntSubtract, zeroRegister, a));
  }
  Register sign(Register a) {
    const auto whole = [this](int number) { return e_.constant(wordFor(number, x_.type.base)); };
    return e_.select(compare(a, "<", zeroRegister), whole(-1),
                     e_.compute(Op::And, compare(a, ">", zeroRegister), whole(1)));
  }

  Register dot(const Value& a, const Value& b) {
    return sumOfProducts(
        e_, a.size(), [&a](int i) { return a[i]; }, [&b](int i) { return b[i]; });
  }
  Register length(const Value& a) { return e_.compute(Op::Sqrt, dot(a, a)); }

  Value geometric() {
    const Register one = e_.number(1);
    const auto each = [this](auto formula) { return generate(x_.type, formula); };
    if (is("dot")) return {type_, {dot(x_, y_)}};
    if (is("length")) return {type_, {length(x_)}};
    if (is("distance"))
      return {type_, {length(each([this](int i) { return e_.subtract(x_[i], y_[i]); }))}};
    if (is("cross")) {
      return each([this](int i) {
        const Register forwards = e_.multiply(x_[i + 1], y_[i + 2]);
        return e_.subtract(forwards, e_.multiply(x_[i + 2], y_[i + 1]));
      });
    }
    if (is("normalize")) {
      const Register size = length(x_);
      return each([&](int i) { return e_.divide(x_[i], size); });
    }
    if (is("faceforward")) {
      const Register facing = e_.less(dot(z_, y_), zeroRegister);
      return each([&](int i) { return e_.select(facing, x_[i], e_.compute(Op::Negate, x_[i])); });
    }
    const Register cosine = dot(y_, x_);
    if (is("reflect")) {
      const Register twice = e_.add(cosine, cosine);
      return each([&](int i) { return e_.subtract(x_[i], e_.multiply(twice, y_[i])); });
    }
    // Snell's law. Where k is negative, the ray is totally reflected, and the answer is 0.
    const Register eta = z_[0];
    const Register sineSquared = e_.subtract(one, e_.multiply(cosine, cosine));
    const Register k = e_.subtract(one, e_.multiply(e_.multiply(eta, eta), sineSquared));
    const Register along = e_.compute(Op::MultiplyAdd, eta, cosine, e_.compute(Op::Sqrt, k));
    const Register reflected = e_.less(k, zeroRegister);
    return each([&](int i) {
      const Register bent = e_.multiply(eta, x_[i]);
      return e_.compute(Op::AndNot, e_.subtract(bent, e_.multiply(along, y_[i])), reflected);
    });
  }

  // The determinant of the matrix with one column and one row struck out, with its sign.
  Register cofactor(const Value& matrix, int column, int row) {
    const int side = matrix.type.rows - 1;
    const Register minor = determinant(generate({Base::Float, side, side}, [&](int i) {
      return matrix.at(i / side + (i / side >= column ? 1 : 0),
                       i % side + (i % side >= row ? 1 : 0));
    }));
    return (column + row) % 2 == 0 ? minor : e_.compute(Op::Negate, minor);
  }

  // By Laplace expansion down the first column.
  Register determinant(const Value& matrix) {
    if (matrix.type.rows <= 1) return matrix[0];
    return sumOfProducts(
        e_, matrix.type.rows, [&](int row) { return matrix.at(0, row); },
        [&](int row) { return cofactor(matrix, 0, row); });
  }

  Value ofMatrices() {
    const int rows = type_.rows;
    if (is("outerProduct"))
      return generate(type_, [&](int i) { return e_.multiply(x_[i % rows], y_[i / rows]); });
    if (is("transpose")) return generate(type_, [&](int i) { return x_.at(i % rows, i / rows); });
    const Register whole = determinant(x_);
    if (is("determinant") || !x_.type.isMatrix()) return {{Base::Float}, {whole}};
    // Cramer's rule.
    return generate(type_,
                    [&](int i) { return e_.divide(cofactor(x_, i % rows, i / rows), whole); });
  }

  bool isSigned() const { return name_.find("Snorm") != std::string_view::npos; }
  bool isHalf() const { return name_.find("Half") != std::string_view::npos; }
  Register largest16() { return e_.number(isSigned() ? 32767 : 65535); }

  Value pack() {
    std::array<Register, 2> halves{};
    for (int i = 0; i < 2; ++i) {
      if (isHalf()) {
        halves[i] = e_.compute(Op::HalfFromFloat, x_[i]);
        continue;
      }
      const Register held = least(greatest(x_[i], e_.number(isSigned() ? -1 : 0)), e_.number(1));
      const Register scaled = e_.compute(Op::RoundEven, e_.multiply(held, largest16()));
      halves[i] = e_.compute(Op::And, e_.compute(Op::IntFromFloat, scaled), e_.constant(0xFFFF));
    }
    const Register high = e_.compute(Op::ShiftLeft, halves[1], e_.constant(16));
    return {type_, {e_.compute(Op::Or, halves[0], high)}};
  }

  Value unpack() {
    return generate(type_, [this](int i) {
      const Register atTop = e_.compute(Op::ShiftLeft, x_[0], e_.constant(i == 0 ? 16 : 0));
      const Register bits =
          e_.compute(isSigned() ? Op::IntShiftRight : Op::UintShiftRight, atTop, e_.constant(16));
      if (isHalf()) return e_.compute(Op::FloatFromHalf, bits);
      const Register share = e_.divide(e_.compute(Op::FloatFromInt, bits), largest16());
      return e_.compute(Op::Max, share, e_.number(-1));
    });
  }

  Emitter& e_;
  std::string_view name_;
  std::size_t count_;
  // The first, second and last arguments.
  const Value& x_;
  const Value& y_;
  const Value& z_;
  ValueType type_;
};

}  // namespace

Value callBuiltin(Emitter& emitter, std::string_view name, std::span<const Value> arguments) {
  const auto isNumeric = [](const Value& each) { return each.type.isNumeric(); };
  const bool readsTexture = name.starts_with("tex");
  const std::size_t samplers = readsTexture ? 1 : 0;
  if (!isBuiltinFunction(name) || arguments.size() <= samplers ||
      !std::all_of(arguments.begin() + static_cast<int>(samplers), arguments.end(), isNumeric))
    return emitter.fail("no matching overloaded function found");
  if (isAmong(name, "dFdx dFdy fwidth")) emitter.code().usesDerivatives = true;
  return readsTexture ? callTextureFunction(emitter, name, arguments)
                      : BuiltinCall(emitter, name, arguments).emit();
}

}  // namespace glassbox::glsl
