#pragma once

#include <set>

#include "glassbox/inspect/trace.h"

namespace glassbox::inspect {

// Watches a run, and adds each hazard to its trace the first time that it comes up.
class HazardFinder {
 public:
  HazardFinder(const Invocation& invocation, const Origins& origins, Trace& trace);

  // Before the run. False for a varying that the vertex shader never writes.
  bool checkInput(const glsl::Variable& input);
  // After each instruction that the lane takes part in. `unset` is what `Origins::follow` gave.
  void check(const glsl::Instruction& instruction, glsl::VariableId unset);
  // After a run that came to its end.
  void checkOutputs();

 private:
  void checkNote(const glsl::Note& note);
  void checkLookup(const glsl::Instruction& instruction);
  bool quadHasParted() const;
  // `rest` follows the node's text.
  void add(Hazard::Kind kind, glsl::NodeId node, const std::string& rest);
  void addOnLine(Hazard::Kind kind, int line, std::string message);

  const Invocation& run_;
  const glsl::Executable& code_;
  const Origins& origins_;
  Trace& trace_;
  LatestValues latest_;
  std::set<std::pair<glsl::NodeId, Hazard::Kind>> reported_;
  std::set<std::pair<int, glsl::VariableId>> reportedUnset_;
};

}  // namespace glassbox::inspect
