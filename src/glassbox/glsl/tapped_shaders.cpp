#include "glassbox/glsl/tapped_shaders.h"

#include <algorithm>

#include "glassbox/glsl/tokens.h"

namespace glassbox {
namespace {

constexpr std::string_view prelude =
    "uniform int glassboxTap;\nuniform vec4 glassboxTag;\nvec4 glassboxSeen;\n"
    "#define main glassboxMain\n";

// How many numbers there are in the type, or in one column of it. 0 for a struct or a sampler.
int sizeOf(std::string_view type) {
  if (isAmong(type, "float int uint bool")) return 1;
  const int last = type.back() - '0';
  type.remove_suffix(1);
  const bool known = isAmong(type, "vec ivec uvec bvec mat mat2x mat3x mat4x");
  return known && last >= 2 && last <= 4 ? last : 0;
}

std::string indexed(std::string expression, int index) {
  return expression.append("[").append(std::to_string(index)).append("]");
}

// One stage's tokens, and the taps found in them so far.
class Tapper {
 public:
  Tapper(PreparedShader& shader, std::vector<Tap>& taps)
      : shader_(shader), source_(shader.text), tokens_(tokenize(source_)), taps_(taps) {
    // So that looking a few tokens ahead never runs off the end.
    tokens_.resize(tokens_.size() + 3, Token{";"});
    // What stands under an #if may not exist, and naming it would then stop the shader compiling.
    int open = 0;
    for (const Token& token : tokens_) {
      if (token.inDirective && isAmong(token.text, "if ifdef ifndef")) ++open;
      if (token.inDirective && token.text == "endif") --open;
      conditional_.push_back(open > 0 ? 1 : 0);
    }
  }

  const std::vector<Token>& tokens() const { return tokens_; }

  // Adds a tap, and returns the GLSL that reads it.
  std::string tap(const Tap& added, std::string_view expression) {
    std::string code = "if (glassboxTap == " + std::to_string(taps_.size());
    code.append(") glassboxSeen = vec4(").append(expression);
    for (int i = added.size; i < 4; ++i) code += ", 0";
    taps_.push_back(added);
    return code += "); ";
  }

  // Those `among` these alone, if given: a varying that the other stage lacks cannot be read.
  std::string tapVaryings(std::string_view qualifiers, const std::vector<Tap>* among) {
    std::string code;
    for (const Declaration& varying : declarations(tokens_, qualifiers)) {
      const auto same = [&varying](const Tap& each) { return each.name == varying.name.text; };
      if (among != nullptr && std::none_of(among->begin(), among->end(), same)) continue;
      std::size_t at = 0;
      while (tokens_[at].text.data() != varying.name.text.data()) ++at;
      code += tapVariable(varying.type, at, 0);
    }
    return code;
  }

  // Each variable is read on every way out of its block, so a tap gives its last value.
  void tapLocals() {
    bool inMain = false;
    std::string_view type;
    int declaringDepth = 0;
    for (std::size_t i = 1; i + 1 < tokens_.size(); ++i) {
      const Token& token = tokens_[i];
      if (token.inDirective) continue;
      if (token.depth == 0 && tokens_[i + 1].text == "(")
        inMain = isAmong(token.text, "main mainImage");
      if (!inMain) continue;

      const Token& before = tokens_[i - 1];
      if (token.text == ";") {
        type = {};
      } else if (token.text == "}") {
        insertAt(token.text.data(), readLocals(token.depth));
        while (!locals_.empty() && locals_.back().name->depth > token.depth) locals_.pop_back();
      } else if (isAmong(token.text, "return break continue") && tokens_[i + 1].text == ";") {
        insertAt(token.text.data(), "{ " + readLocals(0));
        insertAt(tokens_[i + 1].text.data() + 1, " }");
      } else if (sizeOf(token.text) > 0 && tokens_[i + 1].text != "(" && beginsStatement(i)) {
        type = token.text;
        declaringDepth = token.depth;
      } else if (!type.empty() && token.depth == declaringDepth && token.text != "[" &&
                 (before.text.data() == type.data() || before.text == ",")) {
        const int line = shader_.userLines[token.line - 1];
        if (line > 0) locals_.push_back({&token, tapVariable(type, i, line)});
      }
    }
  }

  // `ending` is the body of a new main(), which calls the old one.
  void finish(std::string_view globals, const std::string& ending) {
    insertAt(source_.data() + source_.size(), "\n#undef main\n");
    written_.append(globals).append("void main() {\n").append(ending).append("\n}\n");
    constexpr std::string_view lastOfOurs = "precision highp int;\n";
    written_.insert(written_.find(lastOfOurs) + lastOfOurs.size(), prelude);
    shader_.text = std::move(written_);
  }

 private:
  struct Local {
    const Token* name;
    std::string reading;
  };

  bool beginsStatement(std::size_t at) const {
    while (isAmong(tokens_[at - 1].text, "const lowp mediump highp")) --at;
    return tokens_[at - 1].inDirective || isAmong(tokens_[at - 1].text, "{ } ;");
  }

  std::string tapVariable(std::string_view type, std::size_t nameAt, int line) {
    const Tap each{std::string(tokens_[nameAt].text), std::string(type), sizeOf(type), line};
    if (each.size == 0 || conditional_[nameAt] != 0) return "";
    const bool isArray = tokens_[nameAt + 1].text == "[";
    int elements = 1;
    if (isArray) {
      // Only a short array whose length is written as one digit.
      const std::string_view length = tokens_[nameAt + 2].text;
      if (length.size() > 1 || length[0] > '9' || tokens_[nameAt + 3].text != "]") return "";
      elements = length[0] - '0';
    }
    const int columns = type.starts_with("mat") ? type[3] - '0' : 1;
    std::string code;
    for (int part = 0; part < elements * columns; ++part) {
      const std::string element = isArray ? indexed(each.name, part / columns) : each.name;
      code += tap(each, columns > 1 ? indexed(element, part % columns) : element);
    }
    return code;
  }

  std::string readLocals(int deeperThan) const {
    std::string code;
    for (auto local = locals_.begin(); local != locals_.end(); ++local) {
      const auto shadows = [&local](const Local& inner) {
        return inner.name->text == local->name->text;
      };
      if (local->name->depth > deeperThan && std::none_of(local + 1, locals_.end(), shadows))
        code += local->reading;
    }
    return code;
  }

  // Places must come in order.
  void insertAt(const char* place, std::string_view code) {
    const auto upTo = static_cast<std::size_t>(place - source_.data());
    written_.append(source_, copied_, upTo - copied_).append(code);
    copied_ = upTo;
  }

  PreparedShader& shader_;
  const std::string source_;
  std::vector<Token> tokens_;
  std::vector<int> conditional_;
  std::vector<Tap>& taps_;
  std::vector<Local> locals_;
  std::string written_;
  std::size_t copied_ = 0;
};

std::string_view colorOutput(const std::vector<Token>& tokens) {
  const std::vector<Declaration> outputs = declarations(tokens, "out");
  if (!outputs.empty()) return outputs.front().name.text;
  return mentions(tokens, "gl_FragData") ? "gl_FragData[0]" : "gl_FragColor";
}

}  // namespace

Taps addTaps(PreparedPair& shaders, bool variables) {
  Taps taps;
  Tapper vertex(shaders.vertex, taps.vertex);
  std::string ending = "glassboxMain(); ";
  ending += vertex.tap({"gl_Position", "vec4", 4}, "gl_Position");
  ending += vertex.tap({"gl_PointSize", "float", 1},
                       mentions(vertex.tokens(), "gl_PointSize") ? "gl_PointSize" : "1");
  if (variables) ending += vertex.tapVaryings("varying out", nullptr);
  vertex.finish(shaders.version300 ? "out vec4 glassboxOut;\n" : "varying vec4 glassboxOut;\n",
                ending += "glassboxOut = glassboxSeen;");

  static_assert(notReached == -60032 && writeColor == -1 && writeTag == -2 && writeCoverage == -3);
  Tapper fragment(shaders.fragment, taps.fragment);
  ending = "glassboxSeen = vec4(-60032); ";
  if (variables) {
    ending += fragment.tapVaryings("varying in", &taps.vertex);
    fragment.tapLocals();
  }
  ending +=
      "if (glassboxTap == -3) glassboxSeen = vec4(gl_FragCoord.z, gl_FrontFacing, 0, 1); "
      "else glassboxMain(); "
      "if (glassboxTap == -2) glassboxSeen = glassboxTag; "
      "if (glassboxTap != -1) ";
  fragment.finish("", ending.append(colorOutput(fragment.tokens())).append(" = glassboxSeen;"));
  return taps;
}

}  // namespace glassbox
