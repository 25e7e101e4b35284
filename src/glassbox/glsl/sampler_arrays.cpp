#include "glassbox/glsl/sampler_arrays.h"

#include <algorithm>

#include "glassbox/base/text.h"

namespace glassbox::glsl {
namespace {

class SamplerBrancher {
 public:
  SamplerBrancher(const SyntaxTree& tree, const std::vector<Constness>& constants, Rewrite& rewrite)
      : tree_(tree), constants_(constants), rewrite_(rewrite) {}

  // Returns whether the call needed branches.
  bool branch(NodeId call) {
    const std::vector<SamplerIndex> indices = samplerIndices(call);
    if (indices.empty()) return false;
    if (std::optional<std::string> branches = branchesFor(call, indices)) {
      rewrite_.replace(call, std::move(*branches));
      return true;
    }
    // With its own indices the compiler refuses the call. With ours it would run, and be wrong.
    for (const SamplerIndex& index : indices) {
      for (const NodeId choice : index.choices)
        rewrite_.replace(tree_.child(choice, 1), index.code);
    }
    return true;
  }

 private:
  // An index that is not a constant, and the arguments that it chooses.
  struct SamplerIndex {
    std::string code;
    std::size_t values = 0;
    std::vector<NodeId> choices;
  };

  std::vector<SamplerIndex> samplerIndices(NodeId call) const {
    std::vector<SamplerIndex> indices;
    NameTable positions;
    for (const NodeId argument : tree_[call].children) {
      const NodeId choice = tree_.ungrouped(argument);
      if (!choosesSampler(tree_[choice]) || constants_[tree_.child(choice, 1)].isConstant) continue;
      const std::string code = rewrite_.spelling(tree_.child(choice, 1));
      int& position = positions[code];
      if (position == 0) {
        indices.push_back({code, elementsToTry(choice), {}});
        position = static_cast<int>(indices.size());
      }
      SamplerIndex& index = indices[position - 1];
      index.values = std::min(index.values, elementsToTry(choice));
      index.choices.push_back(choice);
    }
    return indices;
  }

  // Nothing if they would be too long. It overwrites the call's indices.
  std::optional<std::string> branchesFor(NodeId call, const std::vector<SamplerIndex>& indices) {
    std::size_t combinations = 1;
    for (const SamplerIndex& index : indices) {
      combinations *= index.values;
      if (!rewrite_.mayRepeat(combinations)) return std::nullopt;
    }
    // WebGL has no ?: for void, but then the call is a statement.
    const bool isVoid = tree_[call].type.base == Type::Base::Void;
    std::string branches = isVoid ? "" : "(";
    while (combinations-- > 0) {
      std::string condition = "true";
      std::size_t rest = combinations;
      for (const SamplerIndex& index : indices) {
        const std::string element = std::to_string(rest % index.values);
        rest /= index.values;
        condition += concatenated({" && (", index.code, ") == ", element});
        for (const NodeId choice : index.choices) {
          const std::string array = rewrite_.spelling(tree_.child(choice, 0));
          rewrite_.replace(tree_.child(choice, 1),
                           concatenated({element, " % ", array, ".length()"}));
        }
      }
      const std::string code = rewrite_.spelling(call);
      if (!rewrite_.mayRepeat(code.size() + condition.size())) return std::nullopt;
      branches += combinations == 0 ? concatenated({code, isVoid ? "" : ")"})
                  : isVoid          ? concatenated({"if (", condition, ") ", code, "; else "})
                                    : concatenated({condition, " ? ", code, " : "});
    }
    return branches;
  }

  // Where the array's size cannot be folded, the compiler is left to work it out: the number of
  // textures that WebGL 2 promises are tried, each kept within the array.
  std::size_t elementsToTry(NodeId choice) const {
    const NodeId array = tree_[tree_.ungrouped(tree_.child(choice, 0))].declaration;
    const NodeId size = tree_.child(tree_.child(array, 0), 0);
    return std::clamp(constants_[size].value.value_or(16), 1, 32);
  }

  const SyntaxTree& tree_;
  const std::vector<Constness>& constants_;
  Rewrite& rewrite_;
};

}  // namespace

NodeId branchOnSamplerIndices(const SyntaxTree& tree, const std::vector<Constness>& constants,
                              Rewrite& rewrite) {
  SamplerBrancher brancher(tree, constants, rewrite);
  NodeId first = absent;
  for (NodeId id = 1; id < tree.size() && !tree.syntaxError; ++id) {
    if (tree[id].kind == NodeKind::Call && brancher.branch(id) && first == absent) first = id;
  }
  return first;
}

}  // namespace glassbox::glsl
