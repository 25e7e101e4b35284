#include "glassbox/glsl/translation.h"

#include "glassbox/base/text.h"
#include "glassbox/glsl/builtins.h"
#include "glassbox/glsl/constants.h"
#include "glassbox/glsl/sampler_arrays.h"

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
      : shader_(shader), tree_(shader.tree), rewrite_(rewrite), constants_(findConstants(tree_)) {}

  Translation translate(NameTable& renamed) {
    for (NodeId id = 1; id < tree_.size(); ++id) translateWord(id, renamed);
    eraseWhat300Refuses();
    firstBranched_ = branchOnSamplerIndices(tree_, constants_, rewrite_);
    for (const NodeId each : tree_[tree_.root].children) {
      if (tree_[each].kind == NodeKind::Declaration) deferInitialisers(each);
    }

    Translation added;
    if (shader_.version == 300) added.notes = notes();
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
  bool isConstant(NodeId id) const { return constants_[id].isConstant; }

  void translateWord(NodeId id, NameTable& renamed) {
    const std::string_view word = tree_.text(id);
    if (const NodeId declared = declarationOf(tree_, id); declared != absent) {
      // 3.00 does not let a shader overload a built-in function.
      const bool isFunction = tree_[declared].kind == NodeKind::Function;
      if (isTakenByVersion300(word) || (isFunction && isBuiltinFunction(word))) {
        addPrefix(tree_, id, rewrite_);
        if (!isFunction) renamed[std::string(word)] = 1;
        recordChange(id, "another name");
      } else if (id == declared ? wouldHideItsOwnName(id)
                                : tree_.isGlobal(declared) && rewrite_.ownToken(declared) != word) {
        addPrefix(tree_, id, rewrite_);
      }
    } else if (tree_.isUndeclared(id)) {
      const std::string name = builtinNameIn300(word);
      if (name != word) respell(id, name);
    } else if (tree_[id].kind == NodeKind::Qualifier) {
      if (word == "attribute" && shader_.isVertex()) respell(id, "in");
      if (word == "varying") respell(id, shader_.isVertex() ? "out" : "in");
      // In 3.00, only the stage that writes a value says whether it is invariant.
      if (word == "invariant" && !shader_.isVertex()) respell(id, "");
      // Chromium loses its context over a 3.00 function that takes a mediump array. More precision
      // than was asked for is always allowed.
      if (isAmong(word, "lowp mediump")) rewrite_.ownToken(id) = "highp";
    } else if (tree_[id].kind == NodeKind::Literal && tree_[id].type.base == Type::Base::Int) {
      // Browsers give an int that is too big all 32 bits in 1.00, and refuse it in 3.00.
      if (shader_.version == 100 && integerValue(tree_.token(id), true) == UINT32_MAX)
        rewrite_.ownToken(id) = "0xFFFFFFFF";
    }
  }

  void respell(NodeId id, const std::string& word) {
    rewrite_.ownToken(id) = word;
    recordChange(id, word.empty()                   ? "nothing"
                     : word.starts_with("glassbox") ? "an `out vec4`"
                                                    : concatenated({"`", word, "`"}));
  }

  void recordChange(NodeId id, std::string_view result) {
    constexpr std::size_t mostNamed = 8;
    const Token& token = tree_.token(id);
    if (token.line() == 0 || changed_.size() == mostNamed || changed_[token.text]++ > 0) return;
    changes_ += concatenated({changes_.empty() ? "`" : ", `", token.text, "` as ", result});
  }

  std::vector<Remark> notes() const {
    std::vector<Remark> all;
    const auto add = [&](NodeId at, std::initializer_list<std::string_view> message) {
      all.push_back({at == absent ? Place() : tree_.token(at).span.begin, concatenated(message)});
    };
    if (!changes_.empty()) {
      add(absent, {"Rewrote ", changes_,
                   ". In plain WebGL, a shader with `#version 300 es` needs the same changes."});
    }
    if (firstDeferred_ != absent) {
      add(firstDeferred_, {"Set `", tree_.text(firstDeferred_),
                           "` at the start of `main`. In GLSL ES 3.00, a global can start only "
                           "from a constant."});
    }
    if (firstBranched_ != absent) {
      add(firstBranched_, {"Chose this sampler with a branch. In GLSL ES 3.00, only a constant can "
                           "index an array of samplers."});
    }
    return all;
  }

  // From the root down, so that nothing is erased twice.
  void eraseWhat300Refuses() {
    std::vector<int> mustBeConstant(tree_.size());
    for (NodeId id = tree_.root; id != absent; --id) {
      const Node& node = tree_[id];
      if (node.kind == NodeKind::Requalify && !shader_.isVertex())
        rewrite_.erase(node.first, node.last);
      // The comma operator gives a constant in 1.00, but not in 3.00. Where none is needed it
      // stays, so that the compiler checks both sides.
      mustBeConstant[id] = mustBeConstant[node.parent] != 0 || needsConstants(id) ? 1 : 0;
      if (node.kind == NodeKind::Binary && rewrite_.ownToken(id) == "," && isConstant(id) &&
          mustBeConstant[id] != 0 && shader_.version == 100)
        rewrite_.erase(node.first, node.token);
    }
  }

  bool needsConstants(NodeId id) const {
    if (tree_[id].kind != NodeKind::Variable)
      return tree_[id].kind == NodeKind::ArraySize || choosesSampler(tree_[id]);
    return tree_.isGlobal(id) || tree_.qualifier(tree_.typeNameOf(id), "const") != absent;
  }

  // Whether it is a global whose first value is not a constant. An array with no size takes it from
  // that value, so the two cannot be parted.
  bool isDeferred(NodeId variable) const {
    const NodeId type = tree_.typeNameOf(variable);
    const auto isUnsized = [this](NodeId size) {
      return size != absent && tree_.child(size, 0) == absent;
    };
    return !tree_.syntaxError && tree_.isGlobal(variable) &&
           !isConstant(tree_.child(variable, 1)) &&
           tree_.qualifier(type, "const uniform attribute varying in out") == absent &&
           !isUnsized(tree_.child(variable, 0)) && !isUnsized(tree_.child(type, 1));
  }

  // Deferring puts the value after the declaration, where the second `length` in
  // `float length = length(v);` would mean the variable.
  bool wouldHideItsOwnName(NodeId variable) const {
    if (!isDeferred(variable)) return false;
    const Node& value = tree_[tree_.child(variable, 1)];
    for (int at = value.first; at <= value.last; ++at) {
      if (tree_.tokens[at].text == tree_.text(variable) && tree_.tokens[at - 1].text != ".")
        return true;
    }
    return false;
  }

  // Browsers let a 1.00 global start from a uniform or another global, and 3.00 does not. So
  //     float a = time, b;
  // becomes this, and main() begins by calling the function:
  //     float a; void glassboxInit7() { a = time; } float b;
  void deferInitialisers(NodeId declaration) {
    const NodeId type = tree_.child(declaration, 0);
    std::string typeName = rewrite_.ownToken(type);
    const NodeId size = tree_.child(type, 1);
    const std::string brackets = size == absent ? "" : rewrite_.spelling(size);
    for (const NodeId variable : tree_[declaration].children) {
      if (!isDeferred(variable)) continue;
      if (!rewrite_.mayRepeat(typeName.size() + brackets.size())) return;
      if (firstDeferred_ == absent) firstDeferred_ = variable;
      const NodeId value = tree_.child(variable, 1);
      const std::string function = "glassboxInit" + std::to_string(variable);
      if (typeName == "struct") {
        typeName = function + "Type";
        rewrite_.ownToken(type) = "struct " + typeName;
      }
      rewrite_[tree_[value].first - 1] =
          concatenated({"; void ", function, "() { ", rewrite_.ownToken(variable), " ="});
      std::string& separator = rewrite_[tree_[value].last + 1];
      separator = separator == ";" ? "; }" : concatenated({"; } ", typeName, brackets, " "});
      initialisers_.append(function) += "(); ";
    }
  }

  const Shader& shader_;
  const SyntaxTree& tree_;
  Rewrite& rewrite_;
  const std::vector<Constness> constants_;
  // The calls that main() begins with.
  std::string initialisers_;
  // For the notes: the words that were changed, and those changes as a list to read.
  NameTable changed_;
  std::string changes_;
  NodeId firstDeferred_ = absent;
  NodeId firstBranched_ = absent;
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

Translation translateTo300(const Shader& shader, Rewrite& rewrite, NameTable& renamed) {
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
