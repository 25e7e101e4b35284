#include "glassbox/glsl/resolver.h"

#include <algorithm>

#include "glassbox/base/text.h"
#include "glassbox/glsl/builtins.h"

namespace glassbox::glsl {
namespace {

Type literalType(const Token& token) {
  const std::string_view text = token.text;
  if (token.isWord()) return {Type::Base::Bool};
  if (text.ends_with('u') || text.ends_with('U')) return {Type::Base::Uint};
  const bool whole = text.find_first_of(".eE") == std::string_view::npos ||
                     text.find_first_of("xX") != std::string_view::npos;
  return {whole ? Type::Base::Int : Type::Base::Float};
}

// Overloads are told apart by a key made of the name and the parameters' types.
std::string signatureOf(std::string_view name, const std::vector<Type>& types) {
  std::string key(name);
  for (const Type& type : types) {
    key += {'(', static_cast<char>(type.base), static_cast<char>(type.rows),
            static_cast<char>(type.columns), static_cast<char>(type.isArray)};
    key += std::to_string(type.definition);
  }
  return key;
}

std::string memberKey(NodeId structure, std::string_view name) {
  return concatenated({std::to_string(structure), ".", name});
}

// A `precision` statement has a scope, as a variable does, so it is kept under a name that no
// variable can have.
std::string precisionKey(Type type, std::string_view typeName) {
  if (type.base == Type::Base::Float) return "#float";
  const bool whole = type.base == Type::Base::Int || type.base == Type::Base::Uint;
  return concatenated({"#", whole ? "int" : typeName});
}

class Resolver {
 public:
  explicit Resolver(SyntaxTree& tree) : tree_(tree) {}

  void visit(NodeId id) {
    if (id == absent) return;
    Node& node = tree_.nodes[id];
    if (node.kind == NodeKind::Function) return function(id);
    const std::size_t outer = hidden_.size();
    for (const NodeId child : node.children) {
      const std::size_t beforeBranch = hidden_.size();
      visit(child);
      if (node.kind == NodeKind::If) leaveScope(beforeBranch);
    }
    switch (node.kind) {
      case NodeKind::Block:
      case NodeKind::For:
      case NodeKind::While:
      case NodeKind::DoWhile:
        return leaveScope(outer);
      case NodeKind::Struct:
        return declare(tree_.text(id), id);
      case NodeKind::TypeName:
        return typeName(id);
      case NodeKind::Variable:
        // After its initialiser, so that in `int x = x;` the second x is an outer one.
        return variable(id);
      case NodeKind::Precision: {
        const NodeId type = tree_.child(id, 0);
        return declare(precisionKey(tree_[type].type, tree_.text(type)), type);
      }
      default:
        node.type = expression(id);
    }
  }

 private:
  // What a name meant before a declaration in an inner scope hid it.
  struct Hidden {
    int* entry;
    NodeId meaning;
  };

  void declare(std::string_view name, NodeId id) {
    int& entry = visible_[std::string(name)];
    hidden_.push_back({&entry, entry});
    entry = id;
  }

  void leaveScope(std::size_t hiddenOutside) {
    for (; hidden_.size() > hiddenOutside; hidden_.pop_back())
      *hidden_.back().entry = hidden_.back().meaning;
  }

  Type typeOfChild(NodeId id, std::size_t index) const {
    return tree_[tree_.child(id, index)].type;
  }

  Type typeNamed(NodeId declaration, std::string_view name) const {
    if (tree_[declaration].kind != NodeKind::Struct) return builtinType(name);
    return {.base = Type::Base::Struct, .definition = declaration};
  }

  void typeName(NodeId id) {
    Node& node = tree_.nodes[id];
    const NodeId meant = lookUp(visible_, tree_.text(id));
    if (tree_[meant].kind == NodeKind::Struct) node.declaration = meant;
    node.type = typeNamed(meant, tree_.text(id));
    node.type.isArray = tree_.child(id, 1) != absent;

    const std::string_view word = tree_.text(tree_.qualifier(id, "lowp mediump highp"));
    const NodeId usual = lookUp(visible_, precisionKey(node.type, tree_.text(id)));
    node.precision = word.empty()        ? tree_[usual].precision
                     : word == "lowp"    ? Precision::Low
                     : word == "mediump" ? Precision::Medium
                                         : Precision::High;
  }

  void variable(NodeId id) {
    Node& node = tree_.nodes[id];
    node.type = tree_[tree_.typeNameOf(id)].type;
    node.type.isArray |= tree_.child(id, 0) != absent;
    const NodeId owner = tree_[node.parent].parent;
    if (tree_[owner].kind == NodeKind::Struct &&
        !tree_.isNamelessBlock(tree_[tree_[owner].parent].parent)) {
      members_[memberKey(owner, tree_.text(id))] = id;
    } else {
      declare(tree_.text(id), id);
    }
  }

  void function(NodeId id) {
    Node& node = tree_.nodes[id];
    visit(node.children[0]);
    node.type = typeOfChild(id, 0);
    declare(tree_.text(id), id);
    const std::size_t outer = hidden_.size();
    std::vector<Type> parameters;
    for (std::size_t i = 2; i < node.children.size(); ++i) {
      const NodeId parameter = node.children[i];
      visit(parameter);
      // Its variable, or only its type if it has no name.
      parameters.push_back(tree_[tree_[parameter].children.back()].type);
    }
    overloads_[signatureOf(tree_.text(id), parameters)] = id;
    visit(node.children[1]);
    leaveScope(outer);
  }

  Type expression(NodeId id) {
    const std::string_view text = tree_.text(id);
    const Type first = typeOfChild(id, 0);
    switch (tree_[id].kind) {
      case NodeKind::Literal:
        return literalType(tree_.token(id));
      case NodeKind::Name: {
        const NodeId meant = tree_.nodes[id].declaration = lookUp(visible_, text);
        return meant != absent ? tree_[meant].type : builtinVariableType(text);
      }
      case NodeKind::Call:
        return call(id);
      case NodeKind::Field:
        return field(id, first);
      case NodeKind::Index:
        return elementType(first);
      case NodeKind::Binary:
        return binaryType(first, text, typeOfChild(id, 1));
      case NodeKind::Conditional:
        return typeOfChild(id, 1);
      case NodeKind::Grouping:
      case NodeKind::Prefix:
      case NodeKind::Postfix:
      case NodeKind::Assignment:
        return first;
      default:
        return {};
    }
  }

  Type field(NodeId id, Type operand) {
    const std::string_view name = tree_.text(id);
    if (operand.base != Type::Base::Struct)
      return {operand.base, static_cast<std::uint8_t>(std::min<std::size_t>(name.size(), 4))};
    // gl_DepthRange is the one struct that is built in, and its members are floats.
    if (operand.definition == absent) return {Type::Base::Float};
    tree_.nodes[id].declaration = lookUp(members_, memberKey(operand.definition, name));
    return tree_[tree_[id].declaration].type;
  }

  Type call(NodeId id) {
    NodeId callee = tree_.child(id, 0);
    // The only method is an array's length().
    if (tree_[callee].kind == NodeKind::Field) return {Type::Base::Int};
    const bool makesArray = tree_[callee].kind == NodeKind::Index;
    if (makesArray) callee = tree_.child(callee, 0);
    const std::string_view name = tree_.text(callee);
    NodeId& meant = tree_.nodes[callee].declaration;

    if (tree_[meant].kind != NodeKind::Function) {
      Type constructed = typeNamed(meant, name);
      constructed.isArray = makesArray;
      if (constructed.base != Type::Base::Unknown) return constructed;
    }
    std::vector<Type> arguments;
    for (std::size_t i = 1; i < tree_[id].children.size(); ++i)
      arguments.push_back(typeOfChild(id, i));
    if (tree_[meant].kind == NodeKind::Function) {
      // GLSL ES 1.00 lets a shader overload a built-in function, and still call the built-in one.
      const NodeId exact = lookUp(overloads_, signatureOf(name, arguments));
      if (exact != absent || isBuiltinFunction(name)) meant = exact;
    }
    return meant != absent ? tree_[meant].type : builtinResultType(name, arguments);
  }

  SyntaxTree& tree_;
  NameTable visible_;
  std::vector<Hidden> hidden_;
  NameTable members_;
  NameTable overloads_;
};

}  // namespace

void resolve(SyntaxTree& tree) { Resolver(tree).visit(tree.root); }

}  // namespace glassbox::glsl
