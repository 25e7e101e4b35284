#include "glassbox/glsl/translation.h"

#include <algorithm>

#include "glassbox/base/text.h"
#include "glassbox/glsl/builtins.h"
#include "glassbox/glsl/limits.h"

namespace glassbox::glsl {
namespace {

// The Variable, Function or Struct that a node is, or that it names.
NodeId declarationOf(const SyntaxTree& tree, NodeId id) {
  const NodeKind kind = tree[id].kind;
  const bool declares =
      kind == NodeKind::Variable || kind == NodeKind::Function || kind == NodeKind::Struct;
  return declares ? id : tree[id].declaration;
}

void addPrefix(const SyntaxTree& tree, NodeId id, Rewrite& rewrite) {
  rewrite.ownToken(id) = concatenated({renamingPrefix, tree.text(id)});
}

class Translator {
 public:
  Translator(const Shader& shader, Rewrite& rewrite)
      : shader_(shader), tree_(shader.tree), rewrite_(rewrite) {}

  Surroundings translate(NameTable& renamed) {
    for (NodeId id = 0; id < tree_.size(); ++id) {
      constant_.push_back(isConstant(id) ? 1 : 0);
      translateWord(id, renamed);
    }
    eraseWhat300Refuses();
    for (NodeId id = 1; id < tree_.size() && !tree_.syntaxError; ++id) {
      if (tree_[id].kind == NodeKind::Call) branchOnSamplerIndices(id);
    }
    for (const NodeId each : tree_[tree_.root].children) {
      if (tree_[each].kind == NodeKind::Declaration) deferInitialisers(each);
    }

    Surroundings added;
    std::string ending;
    if (!shader_.isVertex() && tree_.globals("out").empty()) {
      added.before = "out vec4 glassboxColor;";
      // An array of outputs could not be indexed by a loop's counter, as gl_FragData can. Only the
      // first is shown, since there is one colour buffer.
      if (tree_.usesUndeclared("gl_FragData")) {
        added.before += " vec4 glassboxData[gl_MaxDrawBuffers];";
        ending = "glassboxColor = glassboxData[0]; ";
      }
    }
    if ((initialisers_.empty() && ending.empty()) || tree_.function("main") == absent) return added;
    for (NodeId id = 1; id < tree_.size(); ++id) {
      if (tree_[id].kind == NodeKind::Function && tree_.token(id).is("main"))
        addPrefix(tree_, id, rewrite_);
    }
    added.after =
        concatenated({"void main() { ", initialisers_, renamingPrefix, "main(); ", ending, "}"});
    return added;
  }

 private:
  void translateWord(NodeId id, NameTable& renamed) {
    const std::string_view word = tree_.text(id);
    if (const NodeId declared = declarationOf(tree_, id); declared != absent) {
      // 3.00 does not let a shader overload a built-in function.
      const bool isFunction = tree_[declared].kind == NodeKind::Function;
      if (!isTakenByVersion300(word) && !(isFunction && isBuiltinFunction(word))) return;
      addPrefix(tree_, id, rewrite_);
      if (!isFunction) renamed[std::string(word)] = 1;
    } else if (tree_.isUndeclared(id)) {
      rewrite_.ownToken(id) = builtinNameIn300(word);
    } else if (tree_[id].kind == NodeKind::Qualifier) {
      if (word == "attribute" && shader_.isVertex()) rewrite_.ownToken(id) = "in";
      if (word == "varying") rewrite_.ownToken(id) = shader_.isVertex() ? "out" : "in";
      // In 3.00, only the stage that writes a value says whether it is invariant.
      if (word == "invariant" && !shader_.isVertex()) rewrite_.ownToken(id) = "";
    }
  }

  // From the root down, so that nothing is erased twice.
  void eraseWhat300Refuses() {
    for (NodeId id = tree_.root; id != absent; --id) {
      const Node& node = tree_[id];
      if (node.kind == NodeKind::Requalify && !shader_.isVertex())
        rewrite_.erase(node.first, node.last);
      // The comma operator gives a constant in 1.00, but not in 3.00.
      if (node.kind == NodeKind::Binary && rewrite_.ownToken(id) == "," && constant_[id] != 0)
        rewrite_.erase(node.first, node.token);
    }
  }

  // Children come before their parents, so theirs is known by now.
  bool isConstant(NodeId id) const {
    const NodeId meant = tree_[id].declaration;
    if (tree_[id].kind != NodeKind::Name) {
      const std::vector<NodeId>& children = tree_[id].children;
      return std::all_of(children.begin(), children.end(),
                         [this](NodeId child) { return constant_[child] != 0; });
    }
    if (tree_[meant].kind == NodeKind::Variable)
      return tree_.qualifier(tree_.typeNameOf(meant), "const") != absent;
    if (meant != absent) return tree_[meant].kind == NodeKind::Struct;
    const std::string_view name = tree_.text(id);
    return !name.starts_with("gl_") || name.starts_with("gl_Max");
  }

  // 1.00 lets a loop's counter choose from an array of samplers, and 3.00 takes only a constant. So
  //     f(maps[i])
  // becomes
  //     (i == 1 ? f(maps[1]) : f(maps[0]))
  void branchOnSamplerIndices(NodeId call) {
    std::vector<NodeId> choices;
    std::size_t combinations = 1;
    for (NodeId argument : tree_[call].children) {
      while (tree_[argument].kind == NodeKind::Grouping) argument = tree_.child(argument, 0);
      if (tree_[argument].kind != NodeKind::Index || constant_[tree_.child(argument, 1)] != 0 ||
          tree_[argument].type.base != Type::Base::Sampler)
        continue;
      choices.push_back(argument);
      combinations *= elementsToTry(argument);
      if (!mayRepeat(combinations)) return;
    }
    if (choices.empty()) return;

    std::vector<std::string> indices;
    indices.reserve(choices.size());
    for (const NodeId each : choices) indices.push_back(rewrite_.spelling(tree_.child(each, 1)));
    // WebGL has no ?: for void, but then the call is a statement.
    const bool isVoid = tree_[call].type.base == Type::Base::Void;
    std::string branches = isVoid ? "" : "(";
    while (combinations-- > 0) {
      std::string condition = "true";
      for (std::size_t i = 0, rest = combinations; i < choices.size(); ++i) {
        const std::string element = std::to_string(rest % elementsToTry(choices[i]));
        rest /= elementsToTry(choices[i]);
        condition += concatenated({" && (", indices[i], ") == ", element});
        const std::string array = rewrite_.spelling(tree_.child(choices[i], 0));
        rewrite_.replace(tree_.child(choices[i], 1),
                         concatenated({element, " % ", array, ".length()"}));
      }
      const std::string code = rewrite_.spelling(call);
      if (!mayRepeat(code.size() + condition.size())) return;
      branches += combinations == 0 ? concatenated({code, isVoid ? "" : ")"})
                  : isVoid          ? concatenated({"if (", condition, ") ", code, "; else "})
                                    : concatenated({condition, " ? ", code, " : "});
    }
    rewrite_.replace(call, std::move(branches));
  }

  // Where the array's size is not a plain number, the compiler is left to work it out: the number
  // of textures that WebGL 2 promises are tried, each kept within the array.
  std::size_t elementsToTry(NodeId index) const {
    const NodeId size = tree_.child(tree_.child(tree_[tree_.child(index, 0)].declaration, 0), 0);
    return std::clamp(integerValue(tree_.token(size)).value_or(16), 1U, 32U);
  }

  // Some translations write code more than once. Past this the compiler is left to refuse it.
  bool mayRepeat(std::size_t bytes) {
    if (repeatedBytes_ <= 2 * mostShaderBytes) repeatedBytes_ += bytes;
    return repeatedBytes_ <= 2 * mostShaderBytes;
  }

  // Browsers let a 1.00 global start from a uniform or another global, and 3.00 does not. So
  //     float a = time, b;
  // becomes this, and main() begins by calling the function:
  //     float a; void glassboxInit7() { a = time; } float b;
  void deferInitialisers(NodeId declaration) {
    const NodeId type = tree_.child(declaration, 0);
    if (tree_.syntaxError ||
        tree_.qualifier(type, "const uniform attribute varying in out") != absent)
      return;
    std::string typeName = rewrite_.ownToken(type);
    for (const NodeId variable : tree_[declaration].children) {
      const NodeId value = tree_.child(variable, 1);
      if (variable == type || constant_[value] != 0) continue;
      if (!mayRepeat(typeName.size())) return;
      const std::string function = "glassboxInit" + std::to_string(variable);
      if (typeName == "struct") {
        typeName = function + "Type";
        rewrite_.ownToken(type) = "struct " + typeName;
      }
      rewrite_[tree_[value].first - 1] =
          concatenated({"; void ", function, "() { ", rewrite_.ownToken(variable), " ="});
      std::string& separator = rewrite_[tree_[value].last + 1];
      const std::string_view precision = tree_.text(tree_.qualifier(type, "lowp mediump highp"));
      separator = separator == ";" ? "; }" : concatenated({"; } ", precision, " ", typeName, " "});
      initialisers_.append(function) += "(); ";
    }
  }

  const Shader& shader_;
  const SyntaxTree& tree_;
  Rewrite& rewrite_;
  // For each node, whether it is a constant expression.
  std::vector<int> constant_;
  // The calls that main() begins with.
  std::string initialisers_;
  std::size_t repeatedBytes_ = 0;
};

}  // namespace

std::string builtinNameIn300(std::string_view name) {
  if (name == "gl_FragColor") return "glassboxColor";
  if (name == "gl_FragData") return "glassboxData";
  if (name == "gl_FragDepthEXT") return "gl_FragDepth";
  if (name == "gl_MaxVaryingVectors") return "gl_MaxFragmentInputVectors";
  // texture2DProjLodEXT is textureProjLod, and so on.
  for (const std::string_view stem : {"texture2D", "textureCube"}) {
    if (!name.starts_with(stem) || !isBuiltinFunction(name)) continue;
    if (name.ends_with("EXT")) name.remove_suffix(3);
    return concatenated({"texture", name.substr(stem.size())});
  }
  return std::string(name);
}

Surroundings translateTo300(const Shader& shader, Rewrite& rewrite, NameTable& renamed) {
  return Translator(shader, rewrite).translate(renamed);
}

void avoidExtensionNames(const SyntaxTree& tree, Rewrite& rewrite) {
  for (NodeId id = 1; id < tree.size(); ++id) {
    if (tree[declarationOf(tree, id)].kind == NodeKind::Function &&
        !extensionFor(tree.text(id)).empty())
      addPrefix(tree, id, rewrite);
  }
}

void followRenaming(const SyntaxTree& tree, Rewrite& rewrite, const NameTable& renamed) {
  for (NodeId id = 1; id < tree.size(); ++id) {
    if (declarationOf(tree, id) != absent && lookUp(renamed, tree.text(id)) != 0)
      addPrefix(tree, id, rewrite);
  }
}

}  // namespace glassbox::glsl
