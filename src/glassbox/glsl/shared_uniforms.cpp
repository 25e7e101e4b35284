#include "glassbox/glsl/shared_uniforms.h"

namespace glassbox::glsl {
namespace {

bool hasPrecision(Type type) {
  return type.base == Type::Base::Sampler || (type.isNumeric() && type.base != Type::Base::Bool);
}

// A fragment shader's floats have no default, and Glassbox makes them highp.
Precision precisionInPlainWebGl(const Node& typeName, bool inFragmentShader) {
  if (typeName.precision != Precision::Unstated) return typeName.precision;
  const bool isFloat = typeName.type.base == Type::Base::Float;
  return inFragmentShader && !isFloat ? Precision::Medium : Precision::High;
}

void makeHigh(const SyntaxTree& tree, NodeId typeName, Rewrite& rewrite) {
  if (const NodeId stated = tree.qualifier(typeName, "lowp mediump highp"); stated != absent) {
    rewrite.ownToken(stated) = "highp";
  } else {
    rewrite.ownToken(typeName) = "highp " + tree.token(typeName).text;
  }
}

std::vector<NodeId> membersOf(const SyntaxTree& tree, NodeId structure) {
  std::vector<NodeId> members;
  for (const NodeId declaration : tree[structure].children) {
    for (const NodeId each : tree[declaration].children) {
      if (tree[each].kind == NodeKind::Variable) members.push_back(each);
    }
  }
  return members;
}

}  // namespace

std::vector<NodeId> matchUniformPrecisions(const SyntaxTree& vertex, Rewrite& vertexRewrite,
                                           const SyntaxTree& fragment, Rewrite& fragmentRewrite) {
  NameTable vertexUniforms;
  for (const NodeId each : vertex.globals("uniform"))
    vertexUniforms[vertex.token(each).text] = each;

  // Two lists of the variables to match, in step. A struct adds its members to their ends.
  std::vector<NodeId> inVertex;
  std::vector<NodeId> inFragment;
  for (const NodeId each : fragment.globals("uniform")) {
    if (const NodeId partner = lookUp(vertexUniforms, fragment.text(each)); partner != absent) {
      inVertex.push_back(partner);
      inFragment.push_back(each);
    }
  }
  std::vector<NodeId> mismatched;
  std::vector<int> vertexUses(vertex.size());
  std::vector<int> fragmentUses(fragment.size());
  for (std::size_t i = 0; i < inVertex.size(); ++i) {
    const NodeId a = vertex.typeNameOf(inVertex[i]);
    const NodeId b = fragment.typeNameOf(inFragment[i]);
    // Then the linker has a better complaint.
    if (vertex[a].type.base != fragment[b].type.base) continue;

    if (hasPrecision(vertex[a].type)) {
      makeHigh(vertex, a, vertexRewrite);
      makeHigh(fragment, b, fragmentRewrite);
      const bool bothWritten = vertex.token(a).line() > 0 && fragment.token(b).line() > 0;
      // Browsers link samplers whatever their precisions.
      if (bothWritten && vertex[a].type.isNumeric() &&
          precisionInPlainWebGl(vertex[a], false) != precisionInPlainWebGl(fragment[b], true))
        mismatched.push_back(inFragment[i]);
    } else if (vertexUses[vertex[a].declaration]++ == 0 &&
               fragmentUses[fragment[b].declaration]++ == 0) {
      const std::vector<NodeId> ours = membersOf(vertex, vertex[a].declaration);
      const std::vector<NodeId> theirs = membersOf(fragment, fragment[b].declaration);
      for (std::size_t member = 0; member < ours.size() && member < theirs.size(); ++member) {
        inVertex.push_back(ours[member]);
        inFragment.push_back(theirs[member]);
      }
    }
  }
  return mismatched;
}

}  // namespace glassbox::glsl
