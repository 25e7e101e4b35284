#include "glassbox/interpreter/machine.h"

#include <algorithm>

#include "glassbox/interpreter/arithmetic.h"

namespace glassbox::glsl {
namespace {

// A watch has six registers: the four that it keeps, whether it has kept them, and how many times
// its statement has been run.
constexpr int reachedAt = 4;
constexpr int timesAt = 5;

}  // namespace

Machine::Machine(const Executable& code)
    : code_(code), registers_((code.registerCount + timesAt + 1) * quadsPerRun) {
  for (const auto& [at, word] : code.constants) fill(at, word);
}

void Machine::fill(Register at, Word word) {
  std::fill_n((*this)[at], quadsPerRun, Words{word, word, word, word});
}

void Machine::start(int quads, const Textures& textures) {
  quads_ = quads;
  textures_ = &textures;
  next_ = 0;
  returns_.clear();
  instructionsRun_ = 0;
  wasStopped_ = false;
  for (const Register each : {discardedRegister, watched() + reachedAt, watched() + timesAt})
    fill(each, 0);
}

const Instruction* Machine::step() {
  if (next_ < 0) return nullptr;
  // Only recursion, which GLSL forbids, could have more calls under way than there are functions.
  if (++instructionsRun_ > mostInstructionsRun || returns_.size() > code_.functions.size()) {
    wasStopped_ = true;
    next_ = -1;
    return nullptr;
  }
  const Instruction& instruction = code_.instructions[next_++];
  const auto [op, result, a, b, c, node] = instruction;
  Machine& self = *this;
  switch (op) {
    case Op::Store:
      calculate(Op::Select, {self[result], self[activeRegister], self[a], self[result], quads_});
      break;
    case Op::Gather:
      for (int lane = 0; lane < 4 * quads_; ++lane)
        set(result, lane, get(indexed(a, b, lane), lane));
      break;
    case Op::Scatter:
      for (int lane = 0; lane < 4 * quads_; ++lane) {
        if (isActive(lane)) set(indexed(result, b, lane), lane, get(a, lane));
      }
      break;
    case Op::Texture:
      readTexture(code_.lookups[a]);
      break;
    case Op::Jump:
      next_ = a;
      break;
    case Op::JumpIfNoneActive:
      if (!anyActive()) next_ = a;
      break;
    case Op::Call:
      returns_.push_back(next_);
      next_ = code_.functions[a].start;
      break;
    case Op::Return:
      next_ = returns_.empty() ? -1 : returns_.back();
      if (!returns_.empty()) returns_.pop_back();
      break;
    case Op::Note:
      if (a == watch.note) keepWatched();
      break;
    default:
      calculate(op, {self[result], self[a], self[b], self[c], quads_});
  }
  return &instruction;
}

void Machine::run() {
  while (step() != nullptr) {
  }
}

bool Machine::hasWatched(int lane) const { return get(watched() + reachedAt, lane) != 0; }

bool Machine::anyActive() const {
  Words any{};
  for (int quad = 0; quad < quads_; ++quad) any |= (*this)[activeRegister][quad];
  return (any[0] | any[1] | any[2] | any[3]) != 0;
}

Register Machine::indexed(Register first, Register offset, int lane) const {
  // The compiler keeps an index in range. This is for a shader that is not valid GLSL.
  const Word at = first + get(offset, lane);
  return static_cast<Register>(std::min<Word>(at, code_.registerCount - 1));
}

TextureLookup Machine::lookupIn(const Lookup& lookup, int lane) const {
  const auto number = [&](Register at) { return bitCast<float>(get(at, lane)); };
  const auto three = [&](const std::array<Register, 3>& at) {
    return glm::vec3(number(at[0]), number(at[1]), number(at[2]));
  };
  // Offsets are small constants in a valid shader.
  const glm::vec3 offset = three(lookup.offset);
  const bool isSmall = glm::dot(offset, offset) < 1e6F;
  return {lookup.sampler,
          lookup.mode,
          bitCast<int>(get(lookup.unit, lane)),
          three(lookup.at),
          number(lookup.reference),
          number(lookup.level),
          three(lookup.perX),
          three(lookup.perY),
          isSmall ? glm::ivec3(offset) : glm::ivec3(0)};
}

void Machine::readTexture(const Lookup& lookup) {
  for (int lane = 0; lane < 4 * quads_; ++lane) {
    if (!isActive(lane)) continue;
    const glm::uvec4 texel = textures_->read(lookupIn(lookup, lane));
    for (int i = 0; i < 4; ++i) set(lookup.result[i], lane, texel[i]);
  }
}

void Machine::keepWatched() {
  for (int lane = 0; lane < 4 * quads_; ++lane) {
    if (!isActive(lane)) continue;
    const Word times = get(watched() + timesAt, lane) + 1;
    set(watched() + timesAt, lane, times);
    if (watch.time != 0 && times != static_cast<Word>(watch.time)) continue;
    for (int i = 0; i < 4; ++i) set(watched() + i, lane, get(watch.registers[i], lane));
    set(watched() + reachedAt, lane, trueWord);
  }
}

}  // namespace glassbox::glsl
