#include "glassbox/inspect/origins.h"

#include <algorithm>
#include <cmath>

#include "glassbox/base/text.h"

namespace glassbox::inspect {

using glsl::Op;
using glsl::Register;

Origins::Origins(const Invocation& invocation)
    : run_(invocation),
      code_(invocation.machine->code()),
      shadows_(code_.registerCount),
      isInStruct_(code_.registerCount) {
  for (const glsl::Variable& each : code_.variables) {
    if (each.type.base == glsl::Base::Struct)
      std::fill_n(isInStruct_.begin() + each.first, each.type.size(), true);
  }
}

void Origins::mark(glsl::VariableId variable, Origin::Kind kind) {
  const glsl::Variable& marked = code_.variables[variable];
  const bool isVertex = code_.shader.isVertex();
  const pipeline::Stage& stage =
      isVertex ? run_.bound.program->vertex : run_.bound.program->fragment;
  const bool isFromDraw =
      !marked.isBuiltin() && (marked.storage == glsl::Storage::Uniform ||
                              (isVertex && marked.storage == glsl::Storage::Input));
  for (int i = 0; i < marked.type.size(); ++i) {
    const Register at = marked.first + i;
    shadows_[at] = {kind,
                    kind == Origin::Kind::Constant ? marked.node : glsl::absent,
                    run_.number(at, marked.type.base),
                    Op::Move,
                    variable,
                    i};
    shadows_[at].moment = moment;
    shadows_[at].isUnknown = isFromDraw && !stage.isGiven[at];
  }
}

glsl::VariableId Origins::follow(const glsl::Instruction& instruction) {
  const auto [op, result, a, b, c, node] = instruction;
  if (op == Op::Texture) {
    for (const Register each : code_.lookups[a].result)
      shadows_[each] = {.kind = Origin::Kind::Computed,
                        .node = node,
                        .value = run_.number(each),
                        .op = op,
                        .isUnknown = shadows_[code_.lookups[a].unit].isUnknown ||
                                     shadows_[code_.lookups[a].at[0]].isUnknown,
                        .moment = moment};
  }
  if (op >= Op::Texture) return glsl::noVariable;

  const glsl::Machine& machine = *run_.machine;
  const Register from = op == Op::Gather                 ? machine.indexed(a, b, run_.lane)
                        : op != Op::Select               ? a
                        : machine.get(a, run_.lane) != 0 ? b
                                                         : c;
  Origin made = op >= Op::Select ? inherited(from, node) : computed(instruction);
  // Handing a value to a function, holding it for a moment or copying a struct is not using it.
  const bool onlyCarries = node == glsl::absent || op == Op::Gather || isInStruct_[result] ||
                           (op == Op::Move && code_.tree()[node].kind != glsl::NodeKind::Variable);
  glsl::VariableId unset = glsl::noVariable;
  for (const Register each : {a, op == Op::Select ? from : b, op == Op::Select ? from : c}) {
    const Origin& used = shadows_[each];
    if (!onlyCarries && used.kind == Origin::Kind::Unset && !used.isReported) unset = used.variable;
  }
  made.isReported |= !onlyCarries;
  made.isUnknown = shadows_[a].isUnknown || shadows_[from].isUnknown ||
                   (op < Op::Select && (shadows_[b].isUnknown || shadows_[c].isUnknown));
  // The masks are no part of the shader.
  if (result > glsl::discardedRegister)
    shadows_[op == Op::Scatter ? machine.indexed(result, b, run_.lane) : result] = made;
  return unset;
}

Origin Origins::inherited(Register from, glsl::NodeId node) const {
  Origin origin = shadows_[from];
  if (origin.node != glsl::absent) return origin;
  origin.node = node;
  origin.moment = moment;
  if (origin.kind == Origin::Kind::Constant) origin.value = run_.number(from);
  return origin;
}

Origin Origins::computed(const glsl::Instruction& instruction) const {
  const Op op = instruction.op;
  const bool isReal = glsl::givesFloat(op);
  const double value =
      run_.number(instruction.result, isReal ? glsl::Base::Float : glsl::Base::Int);
  const Origin own{.kind = Origin::Kind::Computed,
                   .node = instruction.node,
                   .value = value,
                   .op = op,
                   .moment = moment};
  if (!isReal || (value > 0 && std::isfinite(value))) return own;
  if (op == Op::FloatFromInt || op == Op::FloatFromUint) {
    Origin whole = inherited(instruction.a, own.node);
    // A constant's bits were taken for those of a float.
    if (whole.kind == Origin::Kind::Constant) whole.value = value;
    return whole;
  }

  if (!std::isfinite(value)) {
    for (const Register each : {instruction.a, instruction.b, instruction.c}) {
      const double operand = run_.number(each);
      if (std::isnan(value) ? std::isnan(operand) : std::isinf(operand))
        return inherited(each, own.node);
    }
    return own;
  }
  if (!passesZeroOn(instruction)) return own;

  Register blamed = instruction.a;
  Register other = instruction.b;
  // In max(x, 0.0) it is x that matters, and in a product it is the factor that is exactly 0.
  const auto rank = [&](Register at) {
    const double operand = run_.number(at);
    if (operand > 0) return 0;
    return (op == Op::Multiply && operand == 0 ? 4 : 1) +
           (shadows_[at].kind != Origin::Kind::Constant ? 2 : 0);
  };
  const bool isEitherSide = op == Op::Multiply || op == Op::Add || op == Op::Min || op == Op::Max;
  if (isEitherSide && rank(other) > rank(blamed)) std::swap(blamed, other);
  if (rank(blamed) == 0 || (op == Op::Add && rank(other) == 0)) return own;
  Origin origin = inherited(blamed, own.node);
  if (op == Op::Multiply && rank(other) == 0 && value == 0) origin.product = own.node;
  return origin;
}

// Inside a function such as dot() or smoothstep(), the function itself is the better answer.
bool Origins::passesZeroOn(const glsl::Instruction& instruction) const {
  const glsl::SyntaxTree& tree = code_.tree();
  if (tree[instruction.node].kind == glsl::NodeKind::Call)
    return isAmong(tree.text(tree.child(instruction.node, 0)), "max min clamp pow sqrt abs");
  const Op op = instruction.op;
  return op == Op::Multiply || op == Op::Add || op == Op::Divide;
}

}  // namespace glassbox::inspect
