#pragma once

#include "glassbox/inspect/hazards.h"
#include "glassbox/inspect/origins.h"

namespace glassbox::inspect {

// All that one run of a shader did. Stepping, forwards or back, only moves about in this record.
struct Trace {
  // Each `first` is where its numbers begin in `words`.
  struct Write {
    glsl::VariableId variable;
    int first;
  };
  struct Value {
    int note;
    int first;
  };
  struct Read {
    glsl::NodeId node;
    glsl::TextureLookup lookup;
  };

  // A place to stop: just after a statement, or just before a call that it makes.
  struct Moment {
    int note = 0;
    int line = 0;
    // How many calls are under way. It is 0 in main().
    int depth = 0;
    // Of the innermost loop around it, from 1; 0 outside loops.
    int turn = 0;
    // Its statement has stopped before, for a call.
    bool continues = false;
    // What the statement changed, or the call's parameters.
    Slice writes{};
    Slice values{};
    Slice reads{};
    // What the statement tested or returned.
    int outcome = 0;
  };

  int draw = 0;
  std::shared_ptr<pipeline::LinkedProgram> program;
  const glsl::Executable* code = nullptr;
  pipeline::TextureUnits textures;

  std::vector<Moment> moments;
  // In order. Those that no moment claims are inputs, constants and bare declarations.
  std::vector<Write> writes;
  std::vector<Value> values;
  std::vector<Read> reads;
  std::vector<glsl::Word> words;
  // For each word: whether it belongs to a variable that has been given no value.
  std::vector<bool> unset;
  // And whether it comes from an input that GL has dropped.
  std::vector<bool> unknown;

  std::vector<Hazard> hazards;
  // Empty, unless the record ends before the shader does.
  std::string stopped;
  // The fragment's colour, or gl_Position.
  glm::vec4 result{0};
  bool isDiscarded = false;
  // For each register, as the run left it.
  std::vector<Origin> origins;
  int instructions = 0;

  const glsl::Note& noteOf(const Moment& moment) const { return code->notes[moment.note]; }
  bool isCall(const Moment& moment) const { return noteOf(moment).kind == glsl::Note::Kind::Call; }
  bool isLoopTest(const Moment& moment) const;
  bool endsLoop(const Moment& moment) const {
    return isLoopTest(moment) && words[moment.outcome] == 0;
  }
  // Where `result` is, and how many numbers the shader has for it. Empty if it never writes one.
  pipeline::LinkedProgram::Output output() const;
  // Whether this run gave `result` no value at all.
  bool lacksResult() const;
};

// Runs an invocation, which must have a machine, one instruction at a time. With no moments, only
// the hazards, the result and the origins are kept.
Trace record(const Invocation& invocation, bool withMoments = true);

}  // namespace glassbox::inspect
