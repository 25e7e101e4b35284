// The shader as a whole, and its types and variables.
#include <algorithm>
#include <numeric>

#include "glassbox/base/text.h"
#include "glassbox/glsl/builtins.h"
#include "glassbox/interpreter/compiler.h"

namespace glassbox::glsl {
namespace {

constexpr int drawBuffers = 8;

struct Limit {
  const char* name;
  int value;
};

// Each GPU has its own. These are common on desktops.
constexpr std::array<Limit, 12> limits{{{"gl_MaxVertexAttribs", 16},
                                        {"gl_MaxVertexUniformVectors", 4096},
                                        {"gl_MaxFragmentUniformVectors", 1024},
                                        {"gl_MaxVaryingVectors", 30},
                                        {"gl_MaxVertexOutputVectors", 30},
                                        {"gl_MaxFragmentInputVectors", 30},
                                        {"gl_MaxVertexTextureImageUnits", 16},
                                        {"gl_MaxTextureImageUnits", 16},
                                        {"gl_MaxCombinedTextureImageUnits", 32},
                                        {"gl_MaxDrawBuffers", drawBuffers},
                                        {"gl_MinProgramTexelOffset", -8},
                                        {"gl_MaxProgramTexelOffset", 7}}};

}  // namespace

Compiler::Compiler(Executable& code)
    : code_(code),
      tree_(code.tree()),
      emitter_(code),
      hasEffects_(tree_.size()),
      variables_(tree_.size(), noVariable) {
  // Children come before their parents.
  for (NodeId id = 1; id < tree_.size(); ++id) {
    const Node& node = tree_[id];
    const bool callsOut =
        node.kind == NodeKind::Call &&
        (tree_[node.children[0]].declaration != absent || tree_.text(node.children[0]) == "modf");
    if (callsOut || node.kind == NodeKind::Assignment || tree_.token(id).is("++ --"))
      hasEffects_[id] = true;
    if (hasEffects_[id] && node.parent != absent) hasEffects_[node.parent] = true;
  }
}

// The globals are set up, main() is called, and then come the functions.
std::string Compiler::compile() {
  if (const std::optional<Remark>& fault = code_.shader.preprocessed.fault) return fault->message;
  if (tree_.syntaxError)
    return concatenated({"ERROR: 0:", std::to_string(tree_.syntaxError->line), ": syntax error"});

  declareBuiltins();
  for (const NodeId each : tree_[tree_.root].children) {
    const Emitter::Blame blame(emitter_, each);
    emitter_.temporariesInUse = 0;
    if (tree_[each].kind == NodeKind::Function) signature(each);
    if (tree_[each].kind == NodeKind::Declaration) declaration(each);
  }
  const std::optional<int> main = findFunction("main", {});
  if (!main) return "The shader has no main function.";
  callFunction(absent, *main, {});
  emitter_.emit(Op::Return, zeroRegister);
  while (!waiting_.empty() && emitter_.fault().empty()) {
    const int next = waiting_.back();
    waiting_.pop_back();
    body(next);
  }
  return emitter_.fault();
}

void Compiler::declareBuiltins() {
  for (NodeId id = 1; id < tree_.size(); ++id) {
    const std::string& word = tree_.token(id).text;
    if (!tree_.isUndeclared(id) || !word.starts_with("gl_") || builtins_.contains(word)) continue;
    const Type plain = builtinVariableType(word);
    Variable builtin{word, {plain.base, plain.rows, 1, plain.isArray ? drawBuffers : 0}};
    const auto* limit = std::find_if(limits.begin(), limits.end(),
                                     [&word](const Limit& each) { return each.name == word; });
    const bool isVertex = code_.shader.isVertex();
    if (limit != limits.end()) {
      builtin.storage = Storage::Constant;
      builtin.first = emitter_.constant(limit->value);
    } else if (word == "gl_DepthRange") {
      builtin.storage = Storage::Uniform;
      builtin.type.structure = static_cast<int>(code_.structures.size());
      builtin.type.structureSize = 3;
      const ValueType real{Base::Float};
      code_.structures.push_back(
          {"gl_DepthRangeParameters", {{"near", real, 0}, {"far", real, 1}, {"diff", real, 2}}});
    } else if (isAmong(word, isVertex ? "gl_VertexID gl_InstanceID"
                                      : "gl_FragCoord gl_FrontFacing gl_PointCoord")) {
      builtin.storage = Storage::Input;
    } else if (isAmong(word, isVertex ? "gl_Position gl_PointSize"
                                      : "gl_FragColor gl_FragData gl_FragDepth gl_FragDepthEXT")) {
      builtin.storage = Storage::Output;
    } else {
      continue;
    }
    if (builtin.storage != Storage::Constant)
      builtin.first = emitter_.allocate(builtin.type.size());
    const VariableId declared = builtins_[word] = declare(builtin);
    if (builtin.storage == Storage::Output) leaveUnset(declared);
  }
}

void Compiler::declaration(NodeId id) {
  const NodeId typeName = tree_.child(id, 0);
  const ValueType type = typeNamed(typeName);
  const std::vector<NodeId>& parts = tree_[id].children;
  // The members of a uniform block that has no name of its own are globals.
  if (tree_.isNamelessBlock(id)) {
    for (const NodeId member : tree_[tree_.child(typeName, 0)].children) declaration(member);
  }
  bool setsAny = false;
  for (std::size_t i = 1; i < parts.size(); ++i) {
    variable(parts[i], type);
    setsAny |= tree_.child(parts[i], 1) != absent;
  }
  // Outside the functions, only a variable that is given a value counts as something that is run.
  if (tree_[id].parent == tree_.root && setsAny && tree_.qualifier(typeName, "const") == absent)
    noteStatement(id);
}

void Compiler::variable(NodeId id, ValueType type) {
  if (!emitter_.fault().empty()) return;
  const Emitter::Blame blame(emitter_, id);
  const NodeId typeName = tree_.typeNameOf(id);
  Variable made{tree_.token(id).text, withLength(type, tree_.child(id, 0)), storageOf(id)};
  made.node = id;
  made.isFlat = tree_.qualifier(typeName, "flat") != absent;
  // layout(location = N)
  for (const NodeId setting : tree_[tree_.qualifier(typeName, "layout")].children) {
    if (tree_.text(tree_.child(setting, 0)) == "location")
      made.location = constantInteger(tree_.child(setting, 1));
  }

  const NodeId initialiser = tree_.child(id, 1);
  emitter_.folds = made.storage == Storage::Constant;
  const Value initial = initialiser == absent ? Value() : evaluate(initialiser);
  emitter_.folds = false;
  if (made.type.length < 0) made.type.length = initial.type.length;
  if (initialiser != absent && initial.type != made.type) emitter_.fail("cannot convert");
  made.first = emitter_.allocate(made.type.size());
  if (!emitter_.fault().empty()) return;

  const auto isKnown = [this](Register each) { return emitter_.valueOf(each).has_value(); };
  if (made.storage == Storage::Constant &&
      !std::all_of(initial.registers.begin(), initial.registers.end(), isKnown))
    made.storage = Storage::Local;
  const VariableId declared = variables_[id] = declare(made);
  if (made.storage == Storage::Uniform || made.storage == Storage::Input) return;
  if (initialiser == absent) return leaveUnset(declared);
  for (int i = 0; i < initial.size(); ++i) {
    // No mask is needed: the lanes that are not active have no such variable.
    if (made.storage != Storage::Constant) emitter_.emit(Op::Move, made.first + i, initial[i]);
    if (made.storage == Storage::Constant)
      code_.constants[made.first + i] = *emitter_.valueOf(initial[i]);
  }
  emitter_.note({Note::Kind::Write, id, declared});
}

Storage Compiler::storageOf(NodeId variable) const {
  const auto has = [&](const char* words) {
    return tree_.qualifier(tree_.typeNameOf(variable), words) != absent;
  };
  if (has("const")) return Storage::Constant;
  if (tree_.isInFunction(variable)) return Storage::Local;
  if (has("uniform") || !tree_.isGlobal(variable)) return Storage::Uniform;
  if (has("varying")) return code_.shader.isVertex() ? Storage::Output : Storage::Input;
  return has("attribute in") ? Storage::Input : has("out") ? Storage::Output : Storage::Global;
}

ValueType Compiler::typeNamed(NodeId typeName) {
  const Emitter::Blame blame(emitter_, typeName);
  const NodeId defined = tree_[typeName].declaration;
  const ValueType type =
      defined != absent ? structure(defined) : valueTypeNamed(tree_.text(typeName));
  if (type.base == Base::Unknown) return emitter_.fail("is not a type").type;
  return withLength(type, tree_.child(typeName, 1));
}

ValueType Compiler::structure(NodeId id) {
  if (const auto known = structures_.find(id); known != structures_.end()) return known->second;
  Structure made{tree_.token(id).text, {}};
  int size = 0;
  int depth = 1;
  for (const NodeId line : tree_[id].children) {
    if (tree_[line].kind != NodeKind::Declaration) continue;
    const ValueType type = typeNamed(tree_.child(line, 0));
    if (type.base == Base::Struct)
      depth = std::max(depth, code_.structures[type.structure].depth + 1);
    for (const NodeId member : std::span(tree_[line].children).subspan(1)) {
      const ValueType own = withLength(type, tree_.child(member, 0));
      made.members.push_back({tree_.token(member).text, own, size});
      size += own.size();
      // WebGL allows four levels.
      if (own.size() == 0 || own.length < 0 || size > mostRegisters || depth > 16)
        return emitter_.fail("this struct cannot be run").type;
    }
  }
  if (size == 0) return emitter_.fail("this struct is empty").type;
  made.depth = depth;
  code_.structures.push_back(std::move(made));
  return structures_[id] = {.base = Base::Struct,
                            .structure = static_cast<int>(code_.structures.size()) - 1,
                            .structureSize = size};
}

// An empty [] gives a length of -1, for the initialiser to settle.
ValueType Compiler::withLength(ValueType type, NodeId arraySize) {
  if (arraySize == absent) return type;
  const NodeId size = tree_.child(arraySize, 0);
  const int length = size == absent ? -1 : constantInteger(size);
  if (type.length != 0 || type.size() == 0 || (size != absent && length < 1) ||
      length > mostRegisters / type.size())
    return emitter_.fail("this array cannot be run").type;
  type.length = length;
  return type;
}

int Compiler::constantInteger(NodeId id) {
  const bool outer = std::exchange(emitter_.folds, true);
  const std::optional<Word> known = emitter_.valueOf(evaluate(id)[0]);
  emitter_.folds = outer;
  if (!known) emitter_.fail("constant expression required");
  return bitCast<int>(known.value_or(1));
}

VariableId Compiler::declare(Variable variable) {
  variable.previous = scope_;
  code_.variables.push_back(std::move(variable));
  return scope_ = static_cast<VariableId>(code_.variables.size()) - 1;
}

// WebGL starts every variable at 0, though GLSL does not promise to.
void Compiler::leaveUnset(VariableId variable) {
  for (const Register each : valueOf(variable).registers) emitter_.emit(Op::Move, each);
  emitter_.note({Note::Kind::Declare, code_.variables[variable].node, variable});
}

Value Compiler::valueOf(VariableId variable) {
  const Variable& found = code_.variables[variable];
  emitter_.spend(found.type.size());
  Value value{found.type, std::vector<Register>(found.type.size()), variable};
  std::iota(value.registers.begin(), value.registers.end(), found.first);
  return value;
}

}  // namespace glassbox::glsl
