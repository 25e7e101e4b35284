#pragma once

#include <map>
#include <optional>
#include <utility>

#include "glassbox/interpreter/executable.h"

namespace glassbox::glsl {

// Each takes 256 bytes. The largest arrays that GPUs accept take an eighth of this.
inline constexpr int mostRegisters = 1 << 17;

// What an expression stands for while it is being compiled: a register for each of its numbers.
struct Value {
  ValueType type{};
  std::vector<Register> registers{};
  // The variable that it is a part of, if it can be assigned to.
  VariableId variable = noVariable;
  // After an index that is not a constant: how far along from `registers` each lane really is.
  Register offset = zeroRegister;

  int size() const { return static_cast<int>(registers.size()); }
  // A scalar stands for any number of itself, as in `v * 2.0`.
  Register operator[](int i) const {
    return registers.empty() ? zeroRegister : registers[i % size()];
  }
  Register at(int column, int row) const { return (*this)[column * type.rows + row]; }
};

// Hands out registers, and appends instructions to an Executable.
class Emitter {
 public:
  explicit Emitter(Executable& code);

  // Instructions are put down to a node for as long as one of these lasts.
  class Blame {
   public:
    Blame(Emitter& emitter, NodeId node)
        : emitter_(emitter), outer_(std::exchange(emitter.node_, node)) {}
    Blame(const Blame&) = delete;
    ~Blame() { emitter_.node_ = outer_; }

   private:
    Emitter& emitter_;
    NodeId outer_;
  };

  // Only the first counts. The compiler goes on, with values that are safe but mean nothing.
  Value fail(std::string_view reason);
  const std::string& fault() const { return fault_; }
  // Counts work against a limit, so that no text can take long to compile.
  void spend(int work);

  // `count` registers in a row, for good.
  Register allocate(int count);
  // One that is free again when the statement ends.
  Register temporary();
  int temporariesInUse = 0;
  // A caller's temporaries must outlast the call, so each function has its own.
  void beginFunction();

  Register constant(Word word);
  Register number(float value) { return constant(bitCast<Word>(value)); }
  std::optional<Word> valueOf(Register at) const;
  // Inside a constant expression, all arithmetic is done at once. Elsewhere most is left for the
  // run, so that a debugger can follow it.
  bool folds = false;

  Register compute(Op op, Register a, Register b = zeroRegister, Register c = zeroRegister);
  Register add(Register a, Register b) { return compute(Op::Add, a, b); }
  Register subtract(Register a, Register b) { return compute(Op::Subtract, a, b); }
  Register multiply(Register a, Register b) { return compute(Op::Multiply, a, b); }
  Register divide(Register a, Register b) { return compute(Op::Divide, a, b); }
  Register less(Register a, Register b) { return compute(Op::Less, a, b); }
  Register select(Register a, Register b, Register c) { return compute(Op::Select, a, b, c); }
  Register invert(Register a) { return compute(Op::Xor, a, constant(trueWord)); }
  // Into a temporary, even if it is a constant.
  Register copy(Register a);
  // One that no later assignment can change.
  Value snapshot(Value value);

  // Returns its place.
  int emit(Op op, Register result, int a = zeroRegister, int b = zeroRegister,
           int c = zeroRegister);
  int here() const { return static_cast<int>(code_.instructions.size()); }
  // `land` says where to.
  int jumpIfNoneActive() { return emit(Op::JumpIfNoneActive, zeroRegister); }
  void land(int jump) { code_.instructions[jump].a = here(); }
  void note(Note note);

  Executable& code() { return code_; }

 private:
  Executable& code_;
  NodeId node_ = absent;
  std::string fault_;
  std::int64_t spent_ = 0;
  std::vector<Register> temporaries_;
  std::map<Word, Register> constants_;
};

}  // namespace glassbox::glsl
