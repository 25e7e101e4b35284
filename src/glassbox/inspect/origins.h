#pragma once

#include <vector>

#include "glassbox/inspect/invocation.h"

namespace glassbox::inspect {

// Where a number came to be what it is: NaN or infinite if it is that, or else 0 or below.
struct Origin {
  enum class Kind : std::uint8_t { Constant, Unset, Input, Computed };

  Kind kind = Kind::Constant;
  // The code that computed it, or that first used it.
  glsl::NodeId node = glsl::absent;
  double value = 0;
  glsl::Op op = glsl::Op::Move;
  // For one that is unset or an input: the variable, and which of its numbers.
  glsl::VariableId variable = glsl::noVariable;
  int component = 0;
  // The last multiplication in which it put out something that was above 0.
  glsl::NodeId product = glsl::absent;
  // An unset one has been complained of.
  bool isReported = false;
  // It comes from an input that GL has dropped, and whose value nobody knows.
  bool isUnknown = false;
  // Where in the trace `node` was run.
  int moment = 0;
};

// Taint tracking. Each register has a shadow that holds the Origin of its number, and each
// instruction hands one on, or starts a new one.
class Origins {
 public:
  explicit Origins(const Invocation& invocation);

  const Origin& operator[](glsl::Register at) const { return shadows_[at]; }
  std::vector<Origin> all() && { return std::move(shadows_); }

  // The one that the trace comes to next.
  int moment = 0;

  void mark(glsl::VariableId variable, Origin::Kind kind);
  // Call it after each instruction that the lane takes part in. Returns the variable, if the
  // instruction is the first to use one that has no value.
  glsl::VariableId follow(const glsl::Instruction& instruction);

 private:
  Origin inherited(glsl::Register from, glsl::NodeId node) const;
  Origin computed(const glsl::Instruction& instruction) const;
  bool passesZeroOn(const glsl::Instruction& instruction) const;

  const Invocation& run_;
  const glsl::Executable& code_;
  std::vector<Origin> shadows_;
  // For each register.
  std::vector<bool> isInStruct_;
};

}  // namespace glassbox::inspect
