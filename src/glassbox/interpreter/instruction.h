#pragma once

#include <cstdint>

#include "glassbox/glsl/syntax_tree.h"

// The instruction set. Each register holds one number for every lane, so adding two vec3s takes
// three instructions, and a swizzle takes none.
namespace glassbox::glsl {

using Register = int;

// Always 0.
inline constexpr Register zeroRegister = 0;
// The execution mask: true for the lanes that take the branch which is being run.
inline constexpr Register activeRegister = 1;
// True for the lanes that have met `discard`.
inline constexpr Register discardedRegister = 2;

enum class Op : std::uint8_t {
  // These give a float.
  Add,
  Subtract,
  Multiply,
  Divide,
  MultiplyAdd,  // a * b + c
  Negate,
  Abs,
  Min,
  Max,
  Floor,
  Ceil,
  Trunc,
  RoundEven,
  DerivativeX,
  DerivativeY,
  FloatFromInt,
  FloatFromUint,
  FloatFromHalf,
  // So do these, but GLSL lets a GPU approximate them.
  Sqrt,
  Sin,
  Cos,
  Tan,
  Asin,
  Acos,
  Atan2,
  Sinh,
  Cosh,
  Tanh,
  Asinh,
  Acosh,
  Atanh,
  Pow,
  Exp,
  Log,
  Exp2,
  Log2,

  // These give a bool.
  Less,
  LessOrEqual,
  Equal,
  IntLess,
  UintLess,
  IntEqual,

  // These give an integer, or whatever the bits stand for.
  IntFromFloat,
  UintFromFloat,
  HalfFromFloat,
  IntAdd,
  IntSubtract,
  IntMultiply,
  IntDivide,
  UintDivide,
  IntModulo,
  UintModulo,
  ShiftLeft,
  IntShiftRight,
  UintShiftRight,
  And,
  AndNot,  // a & ~b
  Or,
  Xor,
  Select,  // a ? b : c
  Move,

  // All of the above write every lane, active or not. The rest are the machine's own.
  Store,    // a, in the active lanes
  Gather,   // the register that is b places after a
  Scatter,  // a into the register that is b places after `result`, in the active lanes
  Texture,  // Executable::lookups[a]
  Jump,     // to instruction a
  JumpIfNoneActive,
  Call,  // Executable::functions[a]
  Return,
  Note,  // Executable::notes[a], for whoever is stepping
};

inline bool givesFloat(Op op) { return op <= Op::Log2; }
inline bool isApproximate(Op op) { return op >= Op::Sqrt && op <= Op::Log2; }

struct Instruction {
  Op op = Op::Move;
  Register result = zeroRegister;
  int a = zeroRegister;
  int b = zeroRegister;
  int c = zeroRegister;
  // The code that it was made from.
  NodeId node = absent;
};

}  // namespace glassbox::glsl
