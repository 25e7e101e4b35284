#pragma once

#include <array>
#include <vector>

#include "glassbox/interpreter/executable.h"

namespace glassbox::glsl {

// A run that takes more is stopped, since it may never end. Heavy ray marchers take a tenth of it.
inline constexpr int mostInstructionsRun = 10'000'000;

// Asks the machine to keep what some registers held when a statement had been run.
struct Watch {
  // The statement's Note, or -1 for no watch.
  int note = -1;
  std::array<Register, 4> registers{};
  // Which time that it is run, from 1; or 0 for the last.
  int time = 0;
};

// Runs an Executable for up to `lanesPerRun` vertices or pixels at once. All lanes go through every
// instruction together. Where they disagree at a branch, both sides are run, each with the other's
// lanes masked off.
class Machine {
 public:
  explicit Machine(const Executable& code);

  const Executable& code() const { return code_; }

  // A register's quads.
  Words* operator[](Register at) { return &registers_[at * quadsPerRun]; }
  const Words* operator[](Register at) const { return &registers_[at * quadsPerRun]; }
  Word get(Register at, int lane) const { return (*this)[at][lane / 4][lane % 4]; }
  void set(Register at, int lane, Word word) { (*this)[at][lane / 4][lane % 4] = word; }
  void fill(Register at, Word word);

  // Goes back to the first instruction, for this many quads. The caller has set the inputs, and
  // has set `activeRegister` for the lanes that are to be run.
  void start(int quads, const Textures& textures);
  // Carries out one instruction, and returns it. Null when there are no more.
  const Instruction* step();
  // All the rest.
  void run();

  // Whether the run was cut short by `mostInstructionsRun`.
  bool wasStopped() const { return wasStopped_; }
  // The instructions that have been run, times the quads that each was run on.
  int work() const { return instructionsRun_ * quads_; }
  // How many calls are under way.
  int depth() const { return static_cast<int>(returns_.size()); }
  // The register that a Gather reads in this lane, or a Scatter writes.
  Register indexed(Register first, Register offset, int lane) const;
  TextureLookup lookupIn(const Lookup& lookup, int lane) const;

  Watch watch;
  // The first of the four registers that `watch` kept, in the lanes that came to its statement.
  Register watched() const { return code_.registerCount; }
  bool hasWatched(int lane) const;

 private:
  bool isActive(int lane) const { return get(activeRegister, lane) != 0; }
  bool anyActive() const;
  void readTexture(const Lookup& lookup);
  void keepWatched();

  const Executable& code_;
  std::vector<Words> registers_;
  const Textures* textures_ = nullptr;
  int quads_ = 0;
  // The next instruction, or -1 at the end.
  int next_ = -1;
  std::vector<int> returns_;
  int instructionsRun_ = 0;
  bool wasStopped_ = false;
};

}  // namespace glassbox::glsl
