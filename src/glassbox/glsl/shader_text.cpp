#include "glassbox/glsl/shader_text.h"

#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "glassbox/glsl/tokens.h"

namespace glassbox {
namespace {

// Extensions in WebGL 1. WebGL 2 has them only for GLSL ES 3.00, where they are part of the
// language.
constexpr std::string_view absorbedExtensions =
    "GL_OES_standard_derivatives GL_EXT_shader_texture_lod GL_EXT_frag_depth";
constexpr std::string_view derivatives = "dFdx dFdy fwidth";

struct Implied {
  std::string_view name;
  std::string_view type;
  bool isAttribute = false;
};

constexpr std::array<Implied, 14> impliedInputs{{
    {"position", "vec3", true},
    {"normal", "vec3", true},
    {"uv", "vec2", true},
    {"modelMatrix", "mat4"},
    {"viewMatrix", "mat4"},
    {"modelViewMatrix", "mat4"},
    {"projectionMatrix", "mat4"},
    {"normalMatrix", "mat3"},
    {"cameraPosition", "vec3"},
    {"iResolution", "vec3"},
    {"iTime", "float"},
    {"iMouse", "vec4"},
    {"iChannel0", "sampler2D"},
    {"iChannel1", "sampler2D"},
}};

// Through functions, since many an old shader has a uniform that is itself called `texture`.
constexpr std::string_view oldTextureFunctions =
    "vec4 glassboxTexture(sampler2D s, vec2 p) { return texture(s, p); }\n"
    "vec4 glassboxTexture(samplerCube s, vec3 p) { return texture(s, p); }\n"
    "#define texture2D glassboxTexture\n"
    "#define textureCube glassboxTexture\n"
    "#define texture2DProj textureProj\n"
    "#define texture2DLod textureLod\n"
    "#define texture2DLodEXT textureLod\n"
    "#define textureCubeLod textureLod\n"
    "#define textureCubeLodEXT textureLod\n";
constexpr std::string_view oldVertexWords = "#define attribute in\n#define varying out\n";
constexpr std::string_view oldFragmentWords =
    "#define varying in\n"
    "#define gl_FragDepthEXT gl_FragDepth\n"
    "vec4 glassboxTexture(sampler2D s, vec2 p, float b) { return texture(s, p, b); }\n"
    "vec4 glassboxTexture(samplerCube s, vec3 p, float b) { return texture(s, p, b); }\n";
constexpr std::string_view oldFragmentOutput =
    "out vec4 glassboxColor;\n#define gl_FragColor glassboxColor\n";
constexpr std::string_view shadertoyMain =
    "void main() { vec4 color = vec4(0); mainImage(color, gl_FragCoord.xy); "
    "gl_FragColor = vec4(color.rgb, 1); }\n";

class Stage {
 public:
  Stage(const ShaderSource& source, Origin stage, PreparedShader& out) : out_(out) {
    out.file = source.file;
    out.stage = stage;
    tooLong_ = source.text.size() > mostShaderBytes;
    out.code = tooLong_ ? "" : plainCode(source.text);
    tokens_ = tokenize(out.code);
    for (std::size_t i = 0; i + 2 < tokens_.size(); ++i) {
      if (tokens_[i].text != "#") continue;
      if (tokens_[i + 1].text == "version" && version_.text.empty()) version_ = tokens_[i + 2];
      if (tokens_[i + 1].text == "extension") extensions_.push_back(tokens_[i + 2]);
    }
  }

  bool says300() const { return version_.text == "300"; }

  // three.js and Shadertoy add the #version line themselves, so their users never write it.
  bool needs300() const {
    return says300() ||
           (version_.text.empty() && (isShadertoy() || !declarations(tokens_, "in out").empty() ||
                                      (calls("texture") && !declares("texture"))));
  }

  bool usesAbsorbedExtension() const {
    return (mentions(tokens_, derivatives) && !definesOwnDerivative()) ||
           mentions(extensions_, absorbedExtensions);
  }

  void check(bool webGl2, Diagnostics& found) const {
    const auto fail = [&](const Token& at, std::string message) {
      found.push_back(
          {Severity::Error, std::move(message), out_.file, at.line, at.column, out_.stage});
    };
    if (tooLong_) fail({}, "The shader is over 1 MB, which is the limit.");
    if (!version_.text.empty() && !isAmong(version_.text, "100 300")) {
      fail(version_,
           "This is desktop GLSL. A browser takes \"#version 300 es\", or no #version line.");
    } else if (says300() && !webGl2) {
      fail(version_, "#version 300 es needs WebGL 2, and this browser gives only WebGL 1.");
    }
    for (std::size_t i = 0; i + 2 < tokens_.size(); ++i) {
      if (tokens_[i].text != "uniform" || tokens_[i + 2].text != "{") continue;
      fail(tokens_[i],
           "Glassbox cannot fill a uniform block. Declare its members as plain uniforms.");
    }
    const auto stray = std::find_if(tokens_.begin(), tokens_.end(), [](const Token& token) {
      return static_cast<unsigned char>(token.text[0]) > '~' || token.text[0] < ' ' ||
             isAmong(token.text, "\" ' ` $ @");
    });
    if (stray != tokens_.end()) {
      fail(*stray, "The character " + std::string(stray->text) +
                       " is not allowed outside a comment. " +
                       "If it was pasted in, type it again as plain text.");
    }
  }

  void write(bool version300) {
    std::vector<std::string_view> lines = splitLines(out_.code);
    const auto moveUp = [&](const Token& token) {
      add(std::exchange(lines[token.line - 1], ""), token.line);
    };
    const bool raised = version300 && !says300();

    // These two must come before anything that we add.
    if (raised) add("#version 300 es\n");
    if (raised && !version_.text.empty()) lines[version_.line - 1] = "";
    if (!raised && !version_.text.empty()) moveUp(version_);
    for (const Token& extension : extensions_) {
      if (version300 && isAmong(extension.text, absorbedExtensions)) lines[extension.line - 1] = "";
      moveUp(extension);
    }
    if (!version300 && !isVertex() && mentions(tokens_, derivatives) && extensions_.empty()) {
      add("#extension GL_OES_standard_derivatives : enable\n");
    }
    // The vertex stage's defaults, so that a uniform that both stages share still links.
    add("precision highp float;\nprecision highp int;\n");
    if (raised) addOldWords();
    addImpliedInputs(version300);

    for (std::size_t i = 0; i < lines.size(); ++i) add(lines[i], static_cast<int>(i) + 1);
    if (isShadertoy()) add(shadertoyMain);
  }

 private:
  bool isVertex() const { return out_.stage == Origin::VertexShader; }
  bool isShadertoy() const { return !isVertex() && declares("mainImage") && !declares("main"); }
  bool definesOwnDerivative() const { return declares("fwidth"); }

  bool declares(std::string_view name) const {
    for (std::size_t i = 0; i < tokens_.size(); ++i) {
      const bool defined = i > 0 && tokens_[i - 1].text == "define";
      if (tokens_[i].text == name && (tokens_[i].inDirective ? defined : tokens_[i].depth == 0))
        return true;
    }
    return false;
  }

  bool calls(std::string_view name) const {
    return std::adjacent_find(tokens_.begin(), tokens_.end(),
                              [name](const Token& a, const Token& b) {
                                return a.text == name && b.text == "(";
                              }) != tokens_.end();
  }

  void addOldWords() {
    add(isVertex() ? oldVertexWords : oldFragmentWords);
    add(oldTextureFunctions);
    if (!isVertex() && declarations(tokens_, "out").empty()) add(oldFragmentOutput);
  }

  void addImpliedInputs(bool version300) {
    for (const Implied& input : impliedInputs) {
      if ((input.isAttribute && !isVertex()) || !mentions(tokens_, input.name) ||
          declares(input.name))
        continue;
      const char* qualifier = !input.isAttribute ? "uniform " : version300 ? "in " : "attribute ";
      add(qualifier + std::string(input.type) + " " + std::string(input.name) + ";\n");
    }
  }

  // One of the user's lines, with no line end; or whole lines of ours.
  void add(std::string_view text, int userLine = 0) {
    out_.text.append(text).append(userLine > 0 ? "\n" : "");
    out_.userLines.insert(out_.userLines.end(),
                          userLine > 0 ? 1 : std::count(text.begin(), text.end(), '\n'), userLine);
  }

  PreparedShader& out_;
  bool tooLong_ = false;
  std::vector<Token> tokens_;
  Token version_;
  std::vector<Token> extensions_;
};

}  // namespace

PreparedPair prepareShaders(const ShaderPair& shaders, bool webGl2, bool raise) {
  PreparedPair pair;
  std::array<Stage, 2> stages{Stage(shaders.vertex, Origin::VertexShader, pair.vertex),
                              Stage(shaders.fragment, Origin::FragmentShader, pair.fragment)};
  for (const Stage& stage : stages) {
    stage.check(webGl2, pair.diagnostics);
    pair.version300 |= webGl2 && (raise || stage.needs300() || stage.usesAbsorbedExtension());
  }
  for (Stage& stage : stages) stage.write(pair.version300);
  return pair;
}

}  // namespace glassbox
