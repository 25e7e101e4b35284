#include "glassbox/interpreter/emitter.h"

#include "glassbox/base/text.h"
#include "glassbox/interpreter/arithmetic.h"

namespace glassbox::glsl {
namespace {

constexpr std::string_view tooLarge = "the shader is too large to step through";

// These come up in nearly every line, as in -1.0, vec3(1) and a[N - 1].
bool isAlwaysFolded(Op op) {
  return op == Op::Negate || op == Op::FloatFromInt || op == Op::IntAdd || op == Op::IntSubtract ||
         op == Op::IntMultiply;
}

}  // namespace

Emitter::Emitter(Executable& code) : code_(code) {
  constant(0);
  allocate(discardedRegister);
}

Value Emitter::fail(std::string_view reason) {
  const Token& token = code_.tree().token(node_);
  if (fault_.empty()) {
    fault_ = concatenated(
        {"ERROR: 0:", std::to_string(token.line()), ": '", token.text, "' : ", reason});
  }
  return {{Base::Float}, {zeroRegister}};
}

void Emitter::spend(int work) {
  constexpr std::int64_t most = 20'000'000;
  if ((spent_ += work) > most) fail(tooLarge);
}

Register Emitter::allocate(int count) {
  if (count <= mostRegisters - code_.registerCount)
    return std::exchange(code_.registerCount, code_.registerCount + count);
  fail(tooLarge);
  return zeroRegister;
}

Register Emitter::temporary() {
  if (temporariesInUse == std::ssize(temporaries_)) temporaries_.push_back(allocate(1));
  return temporaries_[temporariesInUse++];
}

void Emitter::beginFunction() {
  temporaries_.clear();
  temporariesInUse = 0;
}

Register Emitter::constant(Word word) {
  const auto [entry, isNew] = constants_.try_emplace(word);
  if (isNew) code_.constants[entry->second = allocate(1)] = word;
  return entry->second;
}

std::optional<Word> Emitter::valueOf(Register at) const {
  const auto found = code_.constants.find(at);
  return found == code_.constants.end() ? std::nullopt : std::optional(found->second);
}

Register Emitter::compute(Op op, Register a, Register b, Register c) {
  if ((folds || isAlwaysFolded(op)) && valueOf(a) && valueOf(b) && valueOf(c)) {
    const auto quad = [this](Register at) { return Words{} + *valueOf(at); };
    const std::array<Words, 3> operands{quad(a), quad(b), quad(c)};
    Words result{};
    calculate(op, {&result, operands.data(), &operands[1], &operands[2], 1});
    return constant(result[0]);
  }
  const Register result = temporary();
  emit(op, result, a, b, c);
  return result;
}

Register Emitter::copy(Register a) {
  const Register result = temporary();
  emit(Op::Move, result, a);
  return result;
}

Value Emitter::snapshot(Value value) {
  for (Register& each : value.registers) {
    if (!valueOf(each)) each = copy(each);
  }
  return {value.type, std::move(value.registers)};
}

int Emitter::emit(Op op, Register result, int a, int b, int c) {
  spend(10);
  code_.instructions.push_back({op, result, a, b, c, node_});
  return here() - 1;
}

void Emitter::note(Note note) {
  emit(Op::Note, zeroRegister, static_cast<int>(code_.notes.size()));
  code_.notes.push_back(std::move(note));
}

}  // namespace glassbox::glsl
