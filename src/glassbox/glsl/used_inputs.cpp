#include "glassbox/glsl/used_inputs.h"

#include "glassbox/base/text.h"
#include "glassbox/glsl/constants.h"

namespace glassbox::glsl {
namespace {

struct InputLister {
  const SyntaxTree& tree;
  std::vector<Constness> constants = findConstants(tree);
  std::vector<UsedInput> inputs{};
  int room = 16'384;

  void add(NodeId variable, const std::string& name) {
    const NodeId typeName = tree.typeNameOf(variable);
    const NodeId own = tree.child(variable, 0);
    const NodeId size = own != absent ? own : tree.child(typeName, 1);
    const int count = size == absent ? 1 : constants[tree.child(size, 0)].value.value_or(1);
    if (count < 1 || count > room) return;
    room -= count;
    const Type& type = tree[variable].type;
    if (type.base != Type::Base::Struct) {
      inputs.push_back({name, tree.text(typeName), count});
      return;
    }
    for (int i = 0; i < count; ++i)
      addMembers(type.definition,
                 size == absent ? name : concatenated({name, "[", std::to_string(i), "]"}));
  }

  void addMembers(NodeId structure, const std::string& name) {
    for (const NodeId declaration : tree[structure].children) {
      for (const NodeId member : tree[declaration].children) {
        if (tree[member].kind == NodeKind::Variable)
          add(member, concatenated({name, ".", tree.text(member)}));
      }
    }
  }
};

}  // namespace

std::vector<UsedInput> usedInputs(const SyntaxTree& tree, const char* qualifiers) {
  std::vector<bool> isUsed(tree.size());
  for (const Node& node : tree.nodes) {
    if (node.kind == NodeKind::Name) isUsed[node.declaration] = true;
  }
  InputLister lister{tree};
  for (const NodeId each : tree.globals(qualifiers)) {
    if (isUsed[each]) lister.add(each, std::string(tree.text(each)));
  }
  return std::move(lister.inputs);
}

}  // namespace glassbox::glsl
