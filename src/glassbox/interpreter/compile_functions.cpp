// Functions, and calls of every kind.
#include <algorithm>

#include "glassbox/interpreter/builtin_functions.h"
#include "glassbox/interpreter/compiler.h"
#include "glassbox/interpreter/constructors.h"

namespace glassbox::glsl {

// A function is known from its first mention, which may be a prototype.
void Compiler::signature(NodeId id) {
  const std::vector<NodeId>& parts = tree_[id].children;
  const ValueType result = typeNamed(parts[0]);
  Signature made;
  std::vector<ValueType> types;
  for (const NodeId each : std::span(parts).subspan(2)) {
    const NodeId typeName = tree_.child(each, 0);
    types.push_back(withLength(typeNamed(typeName), tree_.child(tree_.child(each, 1), 0)));
    made.parameters.push_back({types.back(), emitter_.allocate(types.back().size()),
                               tree_.qualifier(typeName, "out") == absent,
                               tree_.qualifier(typeName, "out inout") != absent});
  }

  std::optional<int> function = findFunction(tree_.text(id), types);
  if (!function) {
    function = static_cast<int>(signatures_.size());
    made.result = static_cast<VariableId>(code_.variables.size());
    code_.variables.push_back({tree_.token(id).text + "()", result, Storage::Result,
                               emitter_.allocate(result.size()), id});
    signatures_.push_back(std::move(made));
    code_.functions.push_back({tree_.token(id).text});
    overloads_.emplace(tree_.text(id), *function);
  }
  if (parts[1] == absent) return;
  code_.functions[*function].node = id;
  signatures_[*function].scope = scope_;
}

void Compiler::body(int function) {
  const NodeId id = code_.functions[function].node;
  const Signature& own = signatures_[function];
  const Emitter::Blame blame(emitter_, id != absent ? id : code_.variables[own.result].node);
  if (id == absent) {
    emitter_.fail("this function has no body");
    return;
  }
  code_.functions[function].start = emitter_.here();
  emitter_.beginFunction();
  scope_ = own.scope;
  result_ = own.result;

  for (std::size_t i = 0; i < own.parameters.size(); ++i) {
    const NodeId named = tree_.child(tree_.child(id, i + 2), 1);
    if (named == absent) continue;
    const Parameter& parameter = own.parameters[i];
    variables_[named] =
        declare({tree_.token(named).text, parameter.type, Storage::Local, parameter.first, named});
    if (parameter.isIn) code_.functions[function].parameters.push_back(variables_[named]);
    if (!parameter.isIn) leaveUnset(variables_[named]);
  }
  leaveUnset(result_);
  // Each `return` switches lanes off, and they come back on here.
  const Register callers = emitter_.copy(activeRegister);
  block(tree_.child(id, 1));
  emitter_.emit(Op::Move, activeRegister, callers);
  emitter_.emit(Op::Return, zeroRegister);
}

// GLSL ES converts no argument, so the types must match exactly.
std::optional<int> Compiler::findFunction(std::string_view name,
                                          std::span<const ValueType> types) const {
  const auto [first, last] = overloads_.equal_range(name);
  for (auto each = first; each != last; ++each) {
    const std::vector<Parameter>& parameters = signatures_[each->second].parameters;
    if (std::equal(parameters.begin(), parameters.end(), types.begin(), types.end(),
                   [](const Parameter& a, const ValueType& b) { return a.type == b; }))
      return each->second;
  }
  return std::nullopt;
}

Value Compiler::call(NodeId id) {
  const NodeId callee = tree_.child(id, 0);
  if (tree_[callee].kind == NodeKind::Field) {
    // The only method is an array's length().
    return {{Base::Int}, {emitter_.constant(place(tree_.child(callee, 0)).type.length)}};
  }
  const std::vector<Argument> arguments = operands(std::span(tree_[id].children).subspan(1));
  std::vector<Value> values;
  std::vector<ValueType> types;
  for (const Argument& each : arguments) {
    values.push_back(each.value);
    types.push_back(each.value.type);
  }

  const bool makesArray = tree_[callee].kind == NodeKind::Index;
  const NodeId named = makesArray ? tree_.child(callee, 0) : callee;
  const NodeId meant = tree_[named].declaration;
  const std::string_view word = tree_.text(named);
  ValueType type = tree_[meant].kind == NodeKind::Struct ? structure(meant) : valueTypeNamed(word);
  if (type.base != Base::Unknown && tree_[meant].kind != NodeKind::Function) {
    if (makesArray) type.length = static_cast<int>(std::min<std::size_t>(values.size(), 1U << 13U));
    return construct(emitter_, type, values);
  }
  if (meant != absent) {
    if (const std::optional<int> function = findFunction(word, types))
      return callFunction(id, *function, arguments);
  }
  if (word != "modf" || values.size() != 2) return callBuiltin(emitter_, word, values);
  // The one built-in function with an `out` parameter.
  const Value whole = callBuiltin(emitter_, "trunc", std::span(values).first(1));
  Value fraction = whole;
  for (int i = 0; i < whole.size(); ++i) {
    // Infinity has no fraction, though subtracting would give NaN.
    fraction.registers[i] =
        emitter_.select(emitter_.compute(Op::Equal, values[0][i], whole[i]), zeroRegister,
                        emitter_.subtract(values[0][i], whole[i]));
  }
  store(arguments[1].place, whole);
  return fraction;
}

// Arguments are passed by copying: in before the call, and out after it.
Value Compiler::callFunction(NodeId id, int function, std::span<const Argument> arguments) {
  Signature& callee = signatures_[function];
  if (!std::exchange(callee.isCalled, true)) waiting_.push_back(function);
  // A value that is only passed along is not used here, so these copies are put down to nothing.
  const Emitter::Blame blame(emitter_, absent);
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    for (int k = 0; callee.parameters[i].isIn && k < arguments[i].value.size(); ++k)
      emitter_.emit(Op::Move, callee.parameters[i].first + k, arguments[i].value[k]);
  }
  if (id != absent)
    emitter_.note({.kind = Note::Kind::Call,
                   .node = id,
                   .subject = function,
                   .scope = scope_,
                   .loop = loop_});
  emitter_.emit(Op::Call, zeroRegister, function);

  for (std::size_t i = 0; i < arguments.size(); ++i) {
    if (!callee.parameters[i].isOut) continue;
    Value given = arguments[i].value;
    for (int k = 0; k < given.size(); ++k) given.registers[k] = callee.parameters[i].first + k;
    store(arguments[i].place, given);
    noteValue(tree_.child(id, i + 1), given);
  }
  // The next call of the same function will write over its result.
  return emitter_.snapshot(valueOf(callee.result));
}

}  // namespace glassbox::glsl
