#include "glassbox/glsl/tapped_shaders.h"

#include <algorithm>

#include "glassbox/base/text.h"
#include "glassbox/glsl/shader.h"
#include "glassbox/glsl/translation.h"

namespace glassbox {
namespace {

using glsl::absent;
using glsl::NodeId;
using glsl::NodeKind;

// One prepared stage, parsed again, and the taps found in it so far.
class Tapper {
 public:
  Tapper(const PreparedPair& pair, PreparedShader& prepared, std::vector<Tap>& taps)
      : pair_(pair),
        prepared_(prepared),
        shader_(glsl::readShader(prepared.text, prepared.stage, false)),
        tree_(shader_.tree),
        rewrite_(tree_),
        taps_(taps) {}

  bool uses(const char* builtin) const { return tree_.usesUndeclared(builtin); }

  // Adds a tap, and returns the GLSL that reads it.
  std::string tap(const Tap& added, std::string_view expression) {
    std::string code = concatenated({"if (glassboxTap == ", std::to_string(taps_.size()),
                                     ") glassboxSeen = vec4(", expression});
    for (int i = added.size; i < 4; ++i) code += ", 0";
    taps_.push_back(added);
    return code += "); ";
  }

  // Those `among` these alone, if given: a varying that the other stage lacks cannot be read.
  std::string tapVaryings(const char* qualifiers, const std::vector<Tap>* among) {
    std::string code;
    for (const NodeId varying : tree_.globals(qualifiers)) {
      const std::string name = pair_.asWritten(tree_.token(varying).text);
      const auto same = [&name](const Tap& each) { return each.name == name; };
      if (among == nullptr || std::any_of(among->begin(), among->end(), same))
        code += tapVariable(varying, 0);
    }
    return code;
  }

  void tapLocals() {
    for (const char* name : {"mainImage", "glassbox_main", "main"})
      tapStatement(tree_.child(tree_.function(name), 1));
  }

  // The colour that the shader writes, as a vec4. Its own outputs become plain variables, since a
  // tap needs four numbers at location 0 whatever they are.
  std::string takeOverOutputs() {
    std::string color = "vec4(0)";
    for (const NodeId output : tree_.globals("out")) {
      const NodeId type = tree_.typeNameOf(output);
      rewrite_.erase(tree_[type].first, tree_[type].token - 1);
      // layout(location = N)
      const NodeId location = tree_.child(tree_.child(tree_.qualifier(type, "layout"), 0), 1);
      if (glsl::integerValue(tree_.token(location)).value_or(0) != 0) continue;
      const glsl::Type value = tree_[output].type;
      color = concatenated({"vec4(", tree_.text(output), value.isArray ? "[0]" : "",
                            value.rows < 2 ? ", 0" : "", value.rows < 3 ? ", 0" : "",
                            value.rows < 4 ? ", 1)" : ")"});
    }
    return color;
  }

  // `ending` is the body of a new main(), which calls the old one.
  void finish(std::string_view globals, std::string_view ending) {
    for (NodeId id = 1; id < tree_.size(); ++id) {
      if (tree_[id].kind == NodeKind::Function && tree_.token(id).is("main"))
        rewrite_.ownToken(id) = "glassboxMain";
    }
    rewrite_.writeDirective(shader_.preprocessed.version);
    for (const glsl::Directive& each : shader_.preprocessed.directives)
      rewrite_.writeDirective(each);
    rewrite_.writeLine(
        "uniform highp int glassboxTap; uniform highp vec4 glassboxTag; highp vec4 glassboxSeen;");
    rewrite_.writeCode();
    rewrite_.writeLine(concatenated({globals, " void main() { ", ending, " }"}));
    prepared_.text = std::move(rewrite_.text);
  }

 private:
  struct Local {
    std::string_view name;
    std::string reading;
  };

  // Each variable is read on every way out of its block, so a tap gives its last value.
  void tapStatement(NodeId id) {
    const glsl::Node& node = tree_[id];
    const bool inBlock = tree_[node.parent].kind == NodeKind::Block;
    if (node.kind == NodeKind::Declaration) {
      for (const NodeId each : node.children) {
        if (!inBlock || tree_[each].kind != NodeKind::Variable) continue;
        const int line = prepared_.userLines[tree_.token(each).line() - 1];
        if (line > 0) locals_.push_back({tree_.text(each), tapVariable(each, line)});
      }
    } else if (node.kind == NodeKind::Jump && tree_.text(id) != "discard") {
      rewrite_[node.first].insert(0, concatenated({"{ ", readLocals(0)}));
      rewrite_[node.last] += " }";
    } else {
      const std::size_t outer = locals_.size();
      // A loop's counter is not tapped, but it hides any outer variable of its name.
      for (const NodeId each :
           tree_[node.kind == NodeKind::For ? node.children[0] : absent].children) {
        if (tree_[each].kind == NodeKind::Variable) locals_.push_back({tree_.text(each), ""});
      }
      for (const NodeId child : node.children) tapStatement(child);
      if (node.kind == NodeKind::Block) rewrite_[node.last].insert(0, readLocals(outer));
      locals_.resize(outer);
    }
  }

  std::string tapVariable(NodeId variable, int line) {
    constexpr std::uint32_t mostElements = 9;
    const glsl::Type type = tree_[variable].type;
    const glsl::Token& length = tree_.token(tree_.child(tree_.child(variable, 0), 0));
    const std::uint32_t elements = type.isArray ? glsl::integerValue(length).value_or(0) : 1;
    if (!type.isNumeric() || elements > mostElements) return "";

    const std::string& name = tree_.token(variable).text;
    const Tap each{pair_.asWritten(name), tree_.token(tree_.typeNameOf(variable)).text, type.rows,
                   line};
    const auto index = [](bool needed, std::uint32_t number) {
      return needed ? concatenated({"[", std::to_string(number), "]"}) : "";
    };
    std::string code;
    for (std::uint32_t part = 0; part < elements * type.columns; ++part) {
      code += tap(each, concatenated({name, index(type.isArray, part / type.columns),
                                      index(type.isMatrix(), part % type.columns)}));
    }
    return code;
  }

  std::string readLocals(std::size_t from) const {
    std::string code;
    glsl::NameTable seen;
    for (std::size_t i = locals_.size(); i-- > from;) {
      if (seen[std::string(locals_[i].name)]++ == 0) code += locals_[i].reading;
    }
    return code;
  }

  const PreparedPair& pair_;
  PreparedShader& prepared_;
  const glsl::Shader shader_;
  const glsl::SyntaxTree& tree_;
  glsl::Rewrite rewrite_;
  std::vector<Tap>& taps_;
  std::vector<Local> locals_;
};

}  // namespace

Taps addTaps(PreparedPair& shaders, bool variables) {
  // gl_FragColor is mediump, which has only 16 bits on many GPUs. An output of 3.00 can be highp.
  if (variables && !shaders.version300) {
    shaders = prepareShaders({{shaders.vertex.file, shaders.vertex.source},
                              {shaders.fragment.file, shaders.fragment.source}},
                             true, true);
  }
  Taps taps;
  Tapper vertex(shaders, shaders.vertex, taps.vertex);
  std::string ending = "glassboxMain(); ";
  ending += vertex.tap({"gl_Position", "vec4", 4}, "gl_Position");
  ending +=
      vertex.tap({"gl_PointSize", "float", 1}, vertex.uses("gl_PointSize") ? "gl_PointSize" : "1");
  if (variables) ending += vertex.tapVaryings("out", nullptr);
  vertex.finish(
      shaders.version300 ? "out highp vec4 glassboxOut;" : "varying highp vec4 glassboxOut;",
      ending += "glassboxOut = glassboxSeen;");

  static_assert(notReached == -60032 && writeColor == -1 && writeTag == -2 && writeCoverage == -3);
  Tapper fragment(shaders, shaders.fragment, taps.fragment);
  ending = "glassboxSeen = vec4(-60032); ";
  if (variables) {
    ending += fragment.tapVaryings("in", &taps.vertex);
    fragment.tapLocals();
  }
  ending +=
      "if (glassboxTap == -3) glassboxSeen = vec4(gl_FragCoord.z, gl_FrontFacing, 0, 1); "
      "else glassboxMain(); "
      "if (glassboxTap == -2) glassboxSeen = glassboxTag; ";
  if (shaders.version300) {
    ending += concatenated(
        {"glassboxResult = glassboxTap != -1 ? glassboxSeen : ", fragment.takeOverOutputs(), ";"});
  } else {
    ending += fragment.uses("gl_FragData") ? "if (glassboxTap != -1) gl_FragData[0] = glassboxSeen;"
                                           : "if (glassboxTap != -1) gl_FragColor = glassboxSeen;";
  }
  fragment.finish(shaders.version300 ? "out highp vec4 glassboxResult;" : "", ending);
  return taps;
}

}  // namespace glassbox
