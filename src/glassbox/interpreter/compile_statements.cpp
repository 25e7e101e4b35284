// Control flow, by masking. A lane that leaves a branch or a loop is switched off in
// `activeRegister`, and switched on again where the others catch up with it. Code is jumped over
// only when no lane at all needs it.
#include "glassbox/interpreter/compiler.h"

namespace glassbox::glsl {

void Compiler::statement(NodeId id) {
  if (!emitter_.fault().empty()) return;
  const Emitter::Blame blame(emitter_, id);
  const int temporaries = emitter_.temporariesInUse;
  const VariableId outer = scope_;
  switch (tree_[id].kind) {
    case NodeKind::Declaration:
      declaration(id);
      noteStatement(id);
      break;
    case NodeKind::Expression:
      if (tree_.child(id, 0) == absent) break;
      evaluate(tree_.child(id, 0));
      noteStatement(id);
      break;
    case NodeKind::Block:
      block(id);
      break;
    case NodeKind::If:
      ifStatement(id);
      break;
    case NodeKind::For:
    case NodeKind::While:
    case NodeKind::DoWhile:
      loop(id);
      break;
    case NodeKind::Switch:
      switchStatement(id);
      break;
    case NodeKind::Jump:
      jump(id);
      break;
    default:
      break;
  }
  if (tree_[id].kind != NodeKind::Declaration) scope_ = outer;
  emitter_.temporariesInUse = temporaries;
}

void Compiler::block(NodeId id) {
  std::vector<int> exits;
  for (const NodeId each : tree_[id].children) {
    const int before = jumpsMet_;
    statement(each);
    if (jumpsMet_ != before) exits.push_back(emitter_.jumpIfNoneActive());
  }
  for (const int exit : exits) emitter_.land(exit);
}

void Compiler::ifStatement(NodeId id) {
  const Value test = condition(tree_.child(id, 0));
  noteStatement(id, test);
  const Register others = emitter_.compute(Op::AndNot, activeRegister, test[0]);
  emitter_.emit(Op::And, activeRegister, activeRegister, test[0]);
  int skip = emitter_.jumpIfNoneActive();
  statement(tree_.child(id, 1));
  emitter_.land(skip);

  Register waiting = others;
  if (tree_.child(id, 2) != absent) {
    waiting = emitter_.copy(activeRegister);
    emitter_.emit(Op::Move, activeRegister, others);
    skip = emitter_.jumpIfNoneActive();
    statement(tree_.child(id, 2));
    emitter_.land(skip);
  }
  emitter_.emit(Op::Or, activeRegister, activeRegister, waiting);
}

// The first line of a `for` counts as one statement for each turn: its step, and then its test.
void Compiler::loop(NodeId id) {
  const bool isFor = tree_[id].kind == NodeKind::For;
  const bool testsLast = tree_[id].kind == NodeKind::DoWhile;
  const NodeId test = tree_.child(id, isFor || testsLast ? 1 : 0);
  const NodeId repeated = tree_.child(id, isFor ? 3 : testsLast ? 0 : 1);
  if (const NodeId start = tree_.child(id, 0); isFor) {
    if (tree_[start].kind == NodeKind::Declaration) declaration(start);
    if (tree_[start].kind == NodeKind::Expression && tree_.child(start, 0) != absent)
      evaluate(tree_.child(start, 0));
  }
  const NodeId outerLoop = std::exchange(loop_, id);
  const Register outerBroken = std::exchange(broken_, emitter_.copy(zeroRegister));
  const Register outerContinued = std::exchange(continued_, emitter_.temporary());
  emitter_.note({Note::Kind::Loop, id});

  int exit = 0;
  const Register staying = emitter_.temporary();
  const auto leaveUnlessTrue = [&] {
    const Value holds =
        test == absent ? Value{{Base::Bool}, {emitter_.constant(trueWord)}} : condition(test);
    noteStatement(testsLast ? test : id, holds);
    emitter_.emit(Op::Or, broken_, broken_, emitter_.compute(Op::AndNot, activeRegister, holds[0]));
    emitter_.emit(Op::And, staying, activeRegister, holds[0]);
    // A discarded pixel runs on for its neighbours' derivatives, but must not keep a loop going.
    emitter_.emit(Op::AndNot, activeRegister, staying, discardedRegister);
    exit = emitter_.jumpIfNoneActive();
    emitter_.emit(Op::Move, activeRegister, staying);
  };
  const int top = emitter_.here();
  emitter_.note({Note::Kind::Turn, id});
  if (!testsLast) leaveUnlessTrue();
  emitter_.emit(Op::Move, continued_);
  statement(repeated);
  emitter_.emit(Op::Or, activeRegister, activeRegister, continued_);
  if (testsLast) leaveUnlessTrue();
  if (isFor && tree_.child(id, 2) != absent) evaluate(tree_.child(id, 2));
  emitter_.emit(Op::Jump, zeroRegister, top);
  emitter_.land(exit);
  emitter_.emit(Op::Or, activeRegister, broken_, staying);

  loop_ = outerLoop;
  broken_ = outerBroken;
  continued_ = outerContinued;
}

// Every lane starts switched off, and comes on at its own label.
void Compiler::switchStatement(NodeId id) {
  const Value chosen = emitter_.snapshot(condition(tree_.child(id, 0)));
  noteStatement(id, chosen);
  const std::vector<NodeId>& inside = tree_[tree_.child(id, 1)].children;
  std::map<NodeId, Register> arriving;
  Register unmatched = emitter_.copy(activeRegister);
  for (const NodeId each : inside) {
    if (tree_[each].kind != NodeKind::Case || tree_.child(each, 0) == absent) continue;
    const Register label = emitter_.constant(constantInteger(tree_.child(each, 0)));
    const Register matches = emitter_.compute(Op::IntEqual, chosen[0], label);
    arriving[each] = emitter_.compute(Op::And, unmatched, matches);
    emitter_.emit(Op::AndNot, unmatched, unmatched, matches);
  }

  const Register outerBroken = std::exchange(broken_, emitter_.copy(zeroRegister));
  emitter_.emit(Op::Move, activeRegister);
  int skip = emitter_.jumpIfNoneActive();
  for (const NodeId each : inside) {
    if (tree_[each].kind != NodeKind::Case) {
      statement(each);
      continue;
    }
    emitter_.land(skip);
    const bool isDefault = !arriving.contains(each);
    emitter_.emit(Op::Or, activeRegister, activeRegister,
                  isDefault ? std::exchange(unmatched, zeroRegister) : arriving[each]);
    skip = emitter_.jumpIfNoneActive();
  }
  emitter_.land(skip);
  for (const Register each : {broken_, unmatched})
    emitter_.emit(Op::Or, activeRegister, activeRegister, each);
  broken_ = outerBroken;
}

void Compiler::jump(NodeId id) {
  const std::string_view word = tree_.text(id);
  const Value returned = tree_.child(id, 0) == absent ? Value() : evaluate(tree_.child(id, 0));
  if (word == "return" && returned.size() > 0) store(valueOf(result_), returned);
  const Register gathers = word == "discard"    ? discardedRegister
                           : word == "break"    ? broken_
                           : word == "continue" ? continued_
                                                : zeroRegister;
  if (gathers != zeroRegister) {
    emitter_.emit(Op::Or, gathers, gathers, activeRegister);
  } else if (word != "return") {
    emitter_.fail("there is no loop here");
  }
  noteStatement(id, returned);
  if (word == "discard") {
    code_.canDiscard = true;
  } else {
    emitter_.emit(Op::Move, activeRegister);
    ++jumpsMet_;
  }
}

// It may declare a variable, as in `while (bool more = next())`.
Value Compiler::condition(NodeId id) {
  if (tree_[id].kind != NodeKind::Declaration) return evaluate(id);
  declaration(id);
  const VariableId declared = variables_[tree_.child(id, 1)];
  return declared != noVariable ? valueOf(declared) : emitter_.fail("is not a condition");
}

void Compiler::noteStatement(NodeId id, const Value& outcome) {
  emitter_.note({Note::Kind::Statement, id, 0, outcome.type, outcome.registers, scope_, loop_});
}

}  // namespace glassbox::glsl
