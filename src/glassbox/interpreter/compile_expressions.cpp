// Expressions, apart from calls. operators.cpp has their arithmetic.
#include <algorithm>
#include <cstdlib>

#include "glassbox/interpreter/compiler.h"
#include "glassbox/interpreter/operators.h"

namespace glassbox::glsl {
namespace {

Value partOf(Value whole, int offset, const ValueType& type) {
  const auto first = whole.registers.begin() + offset;
  return {type, {first, first + type.size()}, whole.variable, whole.offset};
}

// How far each element's registers are from the last one's, if that is always the same.
std::optional<int> strideOf(const Value& whole, int elementSize) {
  const int stride = whole[elementSize] - whole[0];
  for (int i = elementSize; i < whole.size(); ++i) {
    if (whole[i] - whole[i - elementSize] != stride) return std::nullopt;
  }
  return stride;
}

}  // namespace

Value Compiler::evaluate(NodeId id) { return operands({&id, 1})[0].value; }

// From left to right.
std::vector<Compiler::Argument> Compiler::operands(std::span<const NodeId> nodes) {
  const auto lastWithEffects =
      std::find_if(nodes.rbegin(), nodes.rend(), [this](NodeId each) { return hasEffects_[each]; });
  const std::ptrdiff_t exposed = nodes.rend() - lastWithEffects - 1;
  std::vector<Argument> found;
  for (const NodeId each : nodes) {
    const Emitter::Blame blame(emitter_, each);
    Value where = place(each);
    Value value = load(where);
    noteValue(each, value);
    // In `a + (a = 2.0)`, the first operand is the old a.
    if (std::ssize(found) < exposed) value = emitter_.snapshot(std::move(value));
    found.push_back({std::move(where), std::move(value)});
  }
  return found;
}

// Works out an expression, but does not yet read a variable that it names.
Value Compiler::place(NodeId id) {
  if (!emitter_.fault().empty()) return emitter_.fail("");
  const Emitter::Blame blame(emitter_, id);
  switch (tree_[id].kind) {
    case NodeKind::Literal:
      return literal(id);
    case NodeKind::Name:
      return name(id);
    case NodeKind::Grouping:
      return container(id);
    case NodeKind::Field:
      return field(id);
    case NodeKind::Index:
      return index(id);
    default:
      Value result = operation(id);
      result.variable = noVariable;
      return result;
  }
}

Value Compiler::operation(NodeId id) {
  const Node& node = tree_[id];
  const std::string_view op = tree_.text(id);
  if (node.kind == NodeKind::Call) return call(id);
  if (node.kind == NodeKind::Assignment) return assignment(id);
  if (node.kind == NodeKind::Conditional) return conditional(id);
  if (op == "++" || op == "--") return increment(id);
  if (node.kind == NodeKind::Prefix) return applyPrefix(emitter_, op, evaluate(node.children[0]));
  if (node.kind != NodeKind::Binary) return emitter_.fail("is not an expression");
  if (op == "&&" || op == "||") return shortCircuit(id);
  const std::vector<Argument> both = operands(node.children);
  return op == "," ? both[1].value : applyBinary(emitter_, both[0].value, op, both[1].value);
}

Value Compiler::literal(NodeId id) {
  const Token& token = tree_.token(id);
  const Base base = tree_[id].type.base;
  const Word word = base == Base::Float  ? bitCast<Word>(std::strtof(token.text.c_str(), nullptr))
                    : base == Base::Bool ? wordFor(token.text == "true" ? 1 : 0, base)
                                         : integerValue(token, true).value_or(0);
  return {{base}, {emitter_.constant(word)}};
}

Value Compiler::name(NodeId id) {
  VariableId meant = variables_[tree_[id].declaration];
  if (const auto builtin = builtins_.find(tree_.text(id)); builtin != builtins_.end())
    meant = builtin->second;
  if (meant == noVariable) return emitter_.fail("undeclared identifier");
  code_.variables[meant].isUsed = true;
  return valueOf(meant);
}

// What a Grouping, a Field or an Index is a part of.
Value Compiler::container(NodeId id) {
  Value whole = place(tree_.child(id, 0));
  if (whole.offset == zeroRegister) noteValue(tree_.child(id, 0), whole);
  return whole;
}

Value Compiler::field(NodeId id) {
  const Value whole = container(id);
  const std::string_view word = tree_.text(id);
  if (whole.type.base == Base::Struct && whole.type.length == 0) {
    for (const Part& member : code_.structures[whole.type.structure].members) {
      if (member.name == word) return partOf(whole, member.offset, member.type);
    }
  }
  if (!whole.type.isNumeric() || word.size() > 4) return emitter_.fail("no such field");
  Value swizzled{
      {whole.type.base, static_cast<int>(word.size())}, {}, whole.variable, whole.offset};
  for (const char letter : word) {
    const int component = static_cast<int>(std::string_view("xyzwrgbastpq").find(letter) % 4);
    swizzled.registers.push_back(whole[component]);
  }
  return swizzled;
}

Value Compiler::index(NodeId id) {
  Value whole = container(id);
  Register at = evaluate(tree_.child(id, 1))[0];
  const ValueType element = whole.type.element();
  const int size = element.size();
  if (size == 0 || whole.size() < size) return emitter_.fail("cannot be indexed");
  const int count = whole.size() / size;
  emitter_.note({Note::Kind::Index, id, count, {Base::Int}, {at}});
  // WebGL holds an index within its range.
  if (const std::optional<Word> known = emitter_.valueOf(at))
    return partOf(whole, size * std::clamp(bitCast<int>(*known), 0, count - 1), element);
  const Register last = emitter_.constant(count - 1);
  at = emitter_.select(emitter_.compute(Op::IntLess, at, zeroRegister), zeroRegister, at);
  at = emitter_.select(emitter_.compute(Op::IntLess, last, at), last, at);

  Register offset = zeroRegister;
  if (const std::optional<int> stride = strideOf(whole, size)) {
    offset = emitter_.compute(Op::IntMultiply, at, emitter_.constant(*stride));
  } else if (whole.type.length == 0 && size == 1) {
    // A swizzle, as in v.zxy[i].
    for (int i = 1; i < count; ++i) {
      offset = emitter_.select(emitter_.compute(Op::IntEqual, at, emitter_.constant(i)),
                               emitter_.constant(whole[i] - whole[0]), offset);
    }
  } else {
    // The result of some calculation. It is laid out in a row first.
    whole = load(whole);
    const Register first = emitter_.allocate(whole.size());
    for (int i = 0; i < whole.size(); ++i)
      emitter_.emit(Op::Move, first + i, std::exchange(whole.registers[i], first + i));
    offset = emitter_.compute(Op::IntMultiply, at, emitter_.constant(size));
  }
  Value found = partOf(whole, 0, element);
  found.offset = emitter_.compute(Op::IntAdd, whole.offset, offset);
  return found;
}

Value Compiler::assignment(NodeId id) {
  std::string_view op = tree_.text(id);
  op.remove_suffix(1);
  const std::vector<NodeId>& sides = tree_[id].children;
  const Value target = place(sides[0]);
  const Value right = evaluate(sides[1]);
  if (op.empty()) store(target, right);
  // In x += f(), browsers read x after the call.
  Value result = load(target);
  noteValue(sides[0], result);
  if (op.empty()) return result;
  result = applyBinary(emitter_, result, op, right);
  store(target, result);
  return result;
}

Value Compiler::increment(NodeId id) {
  const Argument operand = operands(tree_[id].children)[0];
  const Value before = emitter_.snapshot(operand.value);
  const Base base = before.type.base;
  const Value one{{base}, {emitter_.constant(wordFor(1, base))}};
  const Value after = applyBinary(emitter_, before, tree_.text(id).substr(1), one);
  store(operand.place, after);
  return tree_[id].kind == NodeKind::Prefix ? after : before;
}

// The right side is run only in the lanes where it matters.
Value Compiler::shortCircuit(NodeId id) {
  const bool isAnd = tree_.text(id) == "&&";
  Value left = evaluate(tree_.child(id, 0));
  if (const std::optional<Word> known = emitter_.valueOf(left[0]))
    return (*known != 0) == isAnd ? evaluate(tree_.child(id, 1)) : left;
  const Register result = emitter_.copy(left[0]);
  const Register outer = emitter_.copy(activeRegister);
  emitter_.emit(isAnd ? Op::And : Op::AndNot, activeRegister, outer, result);
  const int skip = emitter_.jumpIfNoneActive();
  emitter_.emit(Op::Store, result, evaluate(tree_.child(id, 1))[0]);
  emitter_.land(skip);
  emitter_.emit(Op::Move, activeRegister, outer);
  return {{Base::Bool}, {result}};
}

Value Compiler::conditional(NodeId id) {
  const Register test = emitter_.snapshot(evaluate(tree_.child(id, 0)))[0];
  if (const std::optional<Word> known = emitter_.valueOf(test))
    return evaluate(tree_.child(id, *known != 0 ? 1 : 2));
  const Register outer = emitter_.copy(activeRegister);
  Value result;
  for (const bool ifTrue : {true, false}) {
    emitter_.emit(ifTrue ? Op::And : Op::AndNot, activeRegister, outer, test);
    const int skip = emitter_.jumpIfNoneActive();
    const Value side = evaluate(tree_.child(id, ifTrue ? 1 : 2));
    if (ifTrue) result.type = side.type;
    while (result.size() < result.type.size()) result.registers.push_back(emitter_.temporary());
    for (int i = 0; i < result.size(); ++i) emitter_.emit(Op::Store, result[i], side[i]);
    emitter_.land(skip);
  }
  emitter_.emit(Op::Move, activeRegister, outer);
  return result;
}

Value Compiler::load(const Value& from) {
  Value value{from.type, from.registers};
  for (int i = 0; from.offset != zeroRegister && i < from.size(); ++i)
    emitter_.emit(Op::Gather, value.registers[i] = emitter_.temporary(), from[i], from.offset);
  return value;
}

void Compiler::store(const Value& to, Value value) {
  Variable* variable = to.variable == noVariable ? nullptr : &code_.variables[to.variable];
  if (variable == nullptr || variable->storage == Storage::Constant ||
      variable->storage == Storage::Uniform || variable->storage == Storage::Input) {
    emitter_.fail("l-value required");
    return;
  }
  if (value.type != to.type) emitter_.fail("cannot convert");
  variable->isWritten = true;
  // In `v = v.yx`, the first store would spoil the second.
  if (std::any_of(value.registers.begin(), value.registers.end(), [variable](Register each) {
        return each >= variable->first && each < variable->first + variable->type.size();
      }))
    value = emitter_.snapshot(std::move(value));
  for (int i = 0; i < to.size(); ++i)
    emitter_.emit(to.offset == zeroRegister ? Op::Store : Op::Scatter, to[i], value[i], to.offset);
  emitter_.note({Note::Kind::Write, absent, to.variable});
}

// Not for a whole array or struct, which the list of variables shows better.
void Compiler::noteValue(NodeId id, const Value& value) {
  if (value.type.isNumeric())
    emitter_.note({Note::Kind::Value, id, 0, value.type, value.registers});
}

}  // namespace glassbox::glsl
