#pragma once

#include <span>

#include "glassbox/interpreter/emitter.h"

namespace glassbox::glsl {

// Walks a syntax tree once, and emits its instructions. The comments say which file has what.
class Compiler {
 public:
  explicit Compiler(Executable& code);

  // Returns the first fault, or "".
  std::string compile();

 private:
  struct Parameter {
    ValueType type;
    Register first = zeroRegister;
    bool isIn = true;
    bool isOut = false;
  };

  // Goes with the Function in the same place.
  struct Signature {
    std::vector<Parameter> parameters;
    VariableId result = noVariable;
    // The globals that it can see.
    VariableId scope = noVariable;
    bool isCalled = false;
  };

  struct Argument {
    // Where it is, for an `out` parameter to be copied back to.
    Value place;
    Value value;
  };

  // compile_declarations.cpp
  void declareBuiltins();
  void declaration(NodeId id);
  void variable(NodeId id, ValueType type);
  Storage storageOf(NodeId variable) const;
  ValueType typeNamed(NodeId typeName);
  ValueType structure(NodeId id);
  ValueType withLength(ValueType type, NodeId arraySize);
  int constantInteger(NodeId id);
  VariableId declare(Variable variable);
  void leaveUnset(VariableId variable);
  Value valueOf(VariableId variable);

  // compile_functions.cpp
  void signature(NodeId id);
  void body(int function);
  std::optional<int> findFunction(std::string_view name, std::span<const ValueType> types) const;
  Value call(NodeId id);
  Value callFunction(NodeId id, int function, std::span<const Argument> arguments);

  // compile_statements.cpp
  void statement(NodeId id);
  void block(NodeId id);
  void ifStatement(NodeId id);
  void loop(NodeId id);
  void switchStatement(NodeId id);
  void jump(NodeId id);
  Value condition(NodeId id);
  void noteStatement(NodeId id, const Value& outcome = {});

  // compile_expressions.cpp
  Value evaluate(NodeId id);
  Value place(NodeId id);
  Value operation(NodeId id);
  std::vector<Argument> operands(std::span<const NodeId> nodes);
  Value literal(NodeId id);
  Value name(NodeId id);
  Value field(NodeId id);
  Value index(NodeId id);
  Value container(NodeId id);
  Value assignment(NodeId id);
  Value increment(NodeId id);
  Value shortCircuit(NodeId id);
  Value conditional(NodeId id);
  Value load(const Value& from);
  void store(const Value& to, Value value);
  void noteValue(NodeId id, const Value& value);

  Executable& code_;
  const SyntaxTree& tree_;
  Emitter emitter_;
  // For each node: whether working it out may change a variable.
  std::vector<bool> hasEffects_;
  // For each node that declares one.
  std::vector<VariableId> variables_;
  std::map<NodeId, ValueType> structures_;
  NameTable builtins_;
  std::vector<Signature> signatures_;
  std::multimap<std::string_view, int> overloads_;
  // The functions that have been called and not yet compiled.
  std::vector<int> waiting_;

  // Where the compiler is.
  VariableId scope_ = noVariable;
  VariableId result_ = noVariable;
  NodeId loop_ = absent;
  // These gather the lanes that have met a `break` or a `continue`.
  Register broken_ = zeroRegister;
  Register continued_ = zeroRegister;
  int jumpsMet_ = 0;
};

}  // namespace glassbox::glsl
