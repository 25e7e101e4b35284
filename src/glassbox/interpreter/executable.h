#pragma once

#include <array>
#include <map>
#include <string>
#include <vector>

#include "glassbox/base/result.h"
#include "glassbox/glsl/shader.h"
#include "glassbox/interpreter/instruction.h"
#include "glassbox/interpreter/value_type.h"

// A shader that has been compiled for the Machine. GLSL has no recursion, so every variable of
// every function has registers of its own, and there is no stack of values.
namespace glassbox::glsl {

// A place in `Executable::variables`.
using VariableId = int;
inline constexpr VariableId noVariable = -1;

// A Result holds what a function returns.
enum class Storage : std::uint8_t { Local, Global, Constant, Uniform, Input, Output, Result };

struct Variable {
  std::string name;
  ValueType type;
  Storage storage = Storage::Local;
  // The first of `type.size()` registers in a row.
  Register first = zeroRegister;
  // Absent for one that is built in.
  NodeId node = absent;
  // The one before it, among those that are in scope where it is declared.
  VariableId previous = noVariable;
  // Of a fragment shader's output.
  int location = 0;
  // A varying that is not interpolated.
  bool isFlat = false;
  // By any code that main() can reach.
  bool isUsed = false;
  bool isWritten = false;

  bool isBuiltin() const { return node == absent; }
  Part whole() const { return {name, type, first}; }
};

struct Function {
  std::string name;
  // Absent until one with a body has been met.
  NodeId node = absent;
  // Its first instruction, or -1 if nothing calls it.
  int start = -1;
  std::vector<VariableId> parameters{};
};

// The registers of one texture function's call. Those of `TextureLookup::offset` hold floats.
struct Lookup {
  SamplerType sampler;
  TextureLookup::Mode mode = TextureLookup::Mode::Level;
  Register unit = zeroRegister;
  std::array<Register, 3> at{}, perX{}, perY{}, offset{};
  Register reference = zeroRegister;
  Register level = zeroRegister;
  std::array<Register, 4> result{};
  // Its gradients come from the neighbouring pixels.
  bool isImplicit = false;
};

// Tells a debugger what the instructions so far have meant. It changes nothing.
struct Note {
  enum class Kind : std::uint8_t {
    // The expression `node` has been worked out, into `registers`.
    Value,
    // The variable `subject` has come into being with no value; or has been written.
    Declare,
    Write,
    // `registers` has an index into something that has `subject` elements.
    Index,
    // The function `subject` has its arguments, and is about to be run.
    Call,
    // The loop `node` has been reached; or is about to be tested for another turn.
    Loop,
    Turn,
    // The statement `node` has been run. `registers` has what it tested or returned.
    Statement,
  };

  Kind kind = Kind::Value;
  NodeId node = absent;
  int subject = 0;
  ValueType type{};
  std::vector<Register> registers{};
  // For a Statement or a Call: the last variable that is in scope, and the innermost loop.
  VariableId scope = noVariable;
  NodeId loop = absent;
};

struct Executable {
  std::string source;
  Shader shader;

  // It is run from the first, and ends at a Return that no Call matches.
  std::vector<Instruction> instructions;
  int registerCount = 0;
  std::map<Register, Word> constants;
  std::vector<Variable> variables;
  std::vector<Structure> structures;
  std::vector<Function> functions;
  std::vector<Lookup> lookups;
  std::vector<Note> notes;

  bool canDiscard = false;
  // Then each pixel needs the other three of its quad to be run too.
  bool usesDerivatives = false;

  const SyntaxTree& tree() const { return shader.tree; }
  // Null if no variable outside the functions has that name.
  const Variable* global(std::string_view name) const;
  // The same, of a built-in one that the shader uses; else `zeroRegister`.
  Register builtin(std::string_view name) const;
};

// The browser has accepted the shader already, so this checks only enough to be safe on any text.
// A failure is worded as a browser's log is.
Result<Executable> compile(std::string source, Origin stage, const Support& support = {});

}  // namespace glassbox::glsl
