// What is supplied, repaired and translated before a shader is compiled, and what the user is told.
// tests/browser/plain-webgl.test.mjs checks that the results draw the right pictures.
#include <doctest/doctest.h>

#include "glassbox/base/text.h"
#include "glassbox/compose/companion_shader.h"
#include "glassbox/glsl/scanner.h"
#include "glassbox/glsl/shader_errors.h"
#include "glassbox/lesson/builtin_files.h"
#include "support/test_view.h"

namespace glassbox::glsl {
namespace {

PreparedPair pairOf(const std::string& vertex, const std::string& fragment, bool webGl2 = true) {
  return prepareShaders({{"v", vertex}, {"f", fragment}}, webGl2);
}

// Whether the compiler gets these tokens in a row, however they are spaced.
bool compiles(const PreparedShader& shader, std::string_view code) {
  const auto spaced = [](std::string_view source) {
    std::string text = " ";
    for (const Token& token : scan(source)) {
      if (token.kind != Token::Kind::LineEnd) text += token.text + " ";
    }
    return text;
  };
  return spaced(shader.text).find(spaced(code)) != std::string::npos;
}

std::string notesOn(const std::string& vertex, const std::string& fragment) {
  std::string all;
  for (const Diagnostic& note : pairOf(vertex, fragment).notes) {
    all += note.file + std::to_string(note.line) + " " +
           note.message.substr(0, note.message.find(". ")) + ";";
  }
  return all;
}

const std::string derivativesOn = "#extension GL_OES_standard_derivatives : enable\n";

TEST_CASE("glsl: a pair is translated only if live code needs it") {
  for (const std::string& fragment :
       {derivativesOn, std::string("void main() { dFdx(1.0); }"), std::string("out vec4 c;"),
        std::string("#define T texture\nvoid main() { T(s, p); }")}) {
    CHECK_MESSAGE(pairOf("", fragment).version300, fragment);
    CHECK_FALSE(pairOf("", fragment, false).version300);
    CHECK_FALSE(pairOf("", "#if 0\n" + fragment + "\n#endif").version300);
  }
  CHECK_FALSE(pairOf("",
                     "float fwidth(float x) { return x; } float texture(float x) { return x; }"
                     "void main() { fwidth(texture(1.0)); }")
                  .version300);
  CHECK(compiles(pairOf("", "void main() { dFdx(1.0); }", false).fragment, derivativesOn));
}

TEST_CASE("glsl: a translated shader has seen the macros of 1.00, and one from Shadertoy its own") {
  const std::string code = "int v = __VERSION__;\n#ifdef GL_EXT_frag_depth\nint has;\n#endif\n";
  CHECK(compiles(pairOf("#version 300 es", code).fragment, "int v = 100; int has;"));
  const std::string toy = code + "void mainImage(out vec4 c, vec2 p) { HW_PERFORMANCE; }";
  CHECK(
      compiles(pairOf("", toy).fragment, "int v = 300; void mainImage(out vec4 c, vec2 p) { 1; }"));
}

TEST_CASE("glsl: mainImage may be a macro, and HW_PERFORMANCE the shader's own") {
  const PreparedShader golfed =
      pairOf("", "\n#define mainImage(O, U) O = vec4(U, iTime, 1)").fragment;
  CHECK(compiles(golfed, "glassboxImage = vec4(gl_FragCoord.xy, iTime, 1);"));
  CHECK(compiles(golfed, "uniform float iTime;"));
  CHECK(std::count(golfed.userLines.begin(), golfed.userLines.end(), 2) == 1);

  const std::string function = "\nvoid mainImage(out vec4 c, vec2 p) { HW_PERFORMANCE; }\n";
  CHECK(compiles(pairOf("", "#define mainImage draw" + function).fragment, "draw(glassboxImage,"));
  CHECK(compiles(pairOf("", function + "#define mainImage draw").fragment,
                 "mainImage(glassboxImage,"));
  const PreparedPair own = pairOf("", "#define HW_PERFORMANCE 0" + function);
  CHECK(own.diagnostics.empty());
  CHECK(compiles(own.fragment, "{ 0; }"));
}

TEST_CASE("glsl: a shader that is whole only as 3.00 is read as 3.00") {
  for (const std::string code :
       {"void mainImage(out vec4 c, vec2 p) {}\n#endif", "out vec4 c; void main() {}\n#endif",
        "out vec4 c;\n#endif\nvoid main() { c = vec4(1); }",
        "#else\n#error too old\n#endif\nout vec4 c; void main() {}"}) {
    const PreparedPair pair = pairOf("", "#if __VERSION__ >= 300\n" + code);
    CAPTURE(code);
    CHECK(pair.diagnostics.empty());
    CHECK(compiles(pair.fragment, "out vec4 c"));
    CHECK(compiles(pair.fragment, "void main()"));
  }
  CHECK_FALSE(pairOf("",
                     "#if __VERSION__ >= 300\nout vec4 c;\n#else\n#define c gl_FragColor\n#endif\n"
                     "void main() { c = vec4(1); }")
                  .version300);
}

TEST_CASE("glsl: an extension that the context lacks has no macro, and is not switched on") {
  const auto prepared = [](const std::string& fragment) {
    return prepareShaders({{}, {"f", fragment}}, {false, "GL_OES_standard_derivatives"});
  };
  CHECK(compiles(prepared("GL_OES_standard_derivatives GL_EXT_frag_depth").fragment,
                 "1 GL_EXT_frag_depth"));
  const PreparedPair pair = prepared("void main() { gl_FragDepthEXT = .5; }");
  CHECK(pair.notes.empty());
  CHECK(pair.diagnostics.at(0).message.starts_with("gl_FragDepthEXT needs GL_EXT_frag_depth"));
}

TEST_CASE("glsl: translation hides no mistake from the compiler") {
  const auto translated = [](const std::string& code) { return pairOf("", derivativesOn + code); };
  for (const std::string code :
       {"const float a = (1., typo, .5);", "void main() { (1 + 1., .5); }"})
    CHECK_MESSAGE(compiles(translated(code).fragment, code), code);
  CHECK(compiles(translated("float x = x + 1.;").fragment, "glassbox_x = x + 1.;"));
  CHECK(compiles(translated("int a = 09999999999;").fragment, "09999999999"));

  const Diagnostic both =
      translated("void main() { gl_FragColor = vec4(1);\ngl_FragData[0] = vec4(1); }")
          .diagnostics.at(0);
  CHECK(both.line == 3);
  CHECK(both.message.ends_with("but not both."));
  CHECK(translated("invariant gl_FragColor; void main() { gl_FragData[0]; }").diagnostics.empty());
}

TEST_CASE("glsl: a global that starts from a constant, or has no size, is left as it is") {
  for (const std::string code : {"float b[2]; float a[2] = float[](float(b.length()), .5);",
                                 "float a[] = float[](iTime);", "float[] a = float[](iTime);"}) {
    CHECK_MESSAGE(
        compiles(pairOf("", code + "void mainImage(out vec4 c, vec2 p) {}").fragment, code), code);
  }
}

TEST_CASE("glsl: tokens that were apart stay apart") {
  CHECK(compiles(
      pairOf("#define N -1\n#define NONE\nint a = -N, b = 1 -NONE- 1, c = 2 -/**/- 2;", "").vertex,
      "a = - - 1, b = 1 - - 1, c = 2 - - 2"));
}

TEST_CASE("glsl: only the user's own uses of a name are renamed, and they can be named back") {
  const PreparedPair pair =
      pairOf("#version 300 es\nuniform float inverse, trunc;",
             "struct L { bool active; }; uniform L lights[2]; uniform sampler2D texture; uniform "
             "float inverse;"
             "int abs(int i) { return i; }"
             "void main() { abs(1); abs(1.0); lights[0].active; texture2D(texture, vec2(0)); }");
  CHECK(compiles(pair.fragment,
                 "glassbox_abs(1); abs(1.0); lights[0].glassbox_active;"
                 "texture(glassbox_texture, vec2(0));"));
  CHECK(compiles(pair.vertex, "glassbox_inverse, trunc;"));
  CHECK(pair.renamed.size() == 3);
  CHECK(pair.asWritten("lights[1].glassbox_active") == "lights[1].active");
  CHECK(pair.declaredUniforms == std::vector<std::string>{"inverse", "trunc", "lights", "texture"});
}

TEST_CASE("glsl: a sampler that a loop chooses is chosen by a branch in 3.00") {
  const PreparedPair pair = pairOf(
      "",
      derivativesOn +
          "uniform sampler2D s[2]; void main() { int i; texture2D(s[i], p); texture2D(s[1], p); }");
  CHECK(
      compiles(pair.fragment,
               "(true && (i) == 1 ? texture(s[1 % s.length()], p) : texture(s[0 % s.length()], p));"
               "texture(s[1], p);"));

  std::string nested = derivativesOn + "uniform sampler2D s[9]; void main() { int i; ";
  for (int depth = 0; depth < 40; ++depth) nested += "texture2D(s[i], ";
  CHECK(pairOf("", nested + "p" + std::string(40, ')') + "; }").fragment.text.size() < 3'000'000);
}

TEST_CASE("glsl: a sampler's index has as many branches as its array has elements") {
  const auto callsMade = [](const std::string& size, const std::string& arguments) {
    const Tokens tokens = scan(
        pairOf("", derivativesOn + "const int N = 2, M = N * 2 - 1; uniform sampler2D a[" + size +
                       "], b[" + size + "]; void main() { int i, j; f(" + arguments + "); }")
            .fragment.text);
    return std::count_if(tokens.begin(), tokens.end(),
                         [](const Token& each) { return each.is("f"); });
  };
  CHECK(callsMade("N", "a[i], b[j]") == 4);
  CHECK(callsMade("(M > N ? int(M) : -1)", "(a)[i], b[j]") == 9);
  CHECK(callsMade("M", "a[i], b[i], a[i], b[i]") == 3);
  CHECK(callsMade("int(2.5)", "a[i], b[i]") == 16);
}

TEST_CASE("glsl: a call with too many branches keeps its own indices") {
  const std::string call = "f(a[i], a[j], a[k], a[l]);";
  CHECK(compiles(
      pairOf("", derivativesOn + "uniform sampler2D a[16]; void main() { int i, j, k, l; " + call +
                     " }")
          .fragment,
      call));
}

TEST_CASE("glsl: an error in a translated shader has the user's line, column and names") {
  const PreparedShader shader =
      pairOf("", derivativesOn + "#line 90\nvoid main() {\n  float sample;\n  float   sample;\n}")
          .fragment;
  const auto line =
      std::find(shader.userLines.begin(), shader.userLines.end(), 5) - shader.userLines.begin() + 1;
  const Diagnostic error =
      explainCompileLog("ERROR: 0:" + std::to_string(line) + ": 'glassbox_sample' : redefinition",
                        shader)
          .at(0);
  CHECK(std::pair(error.line, error.column) == std::pair(5, 11));
  CHECK(error.message == "'sample' : redefinition");
}

TEST_CASE("glsl: declared uniforms are those of live code, with any that are implied") {
  CHECK(pairOf(
            "uniform float a, b[2];\n#if 0\nuniform int dead;\n#endif\nvoid main() { viewMatrix; }",
            "#define U uniform\nU float a, c; // uniform float d;")
            .declaredUniforms == std::vector<std::string>{"viewMatrix", "a", "b", "c"});
  CHECK(pairOf("", "void mainImage(out vec4 c, vec2 p) {}").declaredUniforms.size() == 14);
}

TEST_CASE("glsl: Shadertoy's inputs have Shadertoy's types, whatever the shader's macros") {
  const auto toy = [](const std::string& before, const std::string& body) {
    return pairOf("", before + "\nvoid mainImage(out vec4 c, vec2 p) { " + body + "; }").fragment;
  };
  for (const std::string declaration :
       {"vec3 iResolution", "float iTime", "float iTimeDelta", "float iFrameRate", "int iFrame",
        "float iChannelTime[4]", "vec3 iChannelResolution[4]", "vec4 iMouse", "vec4 iDate",
        "float iSampleRate", "sampler2D iChannel0", "sampler2D iChannel3"}) {
    const std::string use = declaration.substr(declaration.find(' '));
    CHECK(compiles(toy("#define vec3 vec2\n#define float int\n#define uniform", use),
                   "uniform " + declaration + ";"));
  }
  const std::string helpers =
      "vec4 sky(float k, samplerCube s) { return texture(s, vec3(k)); }\n"
      "vec4 box(sampler2D s, vec3 d) { return texture(s, d.xy); }\n#define ENV iChannel1";
  for (const std::string cube :
       {"texture(iChannel1, c.xyz)", "textureLod(ENV, reflect(iResolution, c.rgb) * mat3(1), 0.)",
        "sky(1., iChannel1)", "textureCube((iChannel1), vec3(0))"}) {
    CHECK_MESSAGE(compiles(toy(helpers, cube), "uniform samplerCube iChannel1;"), cube);
  }
  for (const std::string flat :
       {"texture(iChannel1, c.xyz.xy)", "textureProj(iChannel1, c.xyz)", "box(iChannel1, c.xyz)",
        "texture(iChannel1, vec2(length(c.rgb)))"}) {
    CHECK_MESSAGE(compiles(toy(helpers, flat), "uniform sampler2D iChannel1;"), flat);
  }
}

TEST_CASE("glsl: three.js's inputs are declared only where they are read and not declared") {
  CHECK(compiles(pairOf("void main() { { float color; } color; }", "", false).vertex,
                 "attribute vec3 color;"));
  for (const std::string source :
       {"void f(vec3 color) { color; }", "void main() { s.color; }",
        "void main() { color.r = 1.0; }", "void main() { color; } vec3 color;"}) {
    CHECK_FALSE_MESSAGE(compiles(pairOf(source, "", false).vertex, "attribute"), source);
  }
}

TEST_CASE("glsl: the missing stage suits the live varyings, whatever they are called") {
  const ShaderPair pair =
      completed({{"v", "", true},
                 {"f", "#define IN varying\nIN vec3 normal;\n#if 0\nvarying vec2 vUv;\n#endif"}});
  const PreparedShader vertex = prepareShaders(pair, true).vertex;
  CHECK(compiles(vertex, "normal = vec3(vec4(normalMatrix * a_normal, 0.0));"));
  CHECK_FALSE(compiles(vertex, "vUv"));
}

TEST_CASE("glsl: each repair gets a note, and what plain WebGL accepts gets none") {
  CHECK(notesOn("", "uniform vec2 a;") == "f0 Added `precision highp float;` at the top;");
  CHECK(notesOn("", "void f() { precision lowp float; } float a;") ==
        "f0 Added `precision highp float;` at the top;");
  CHECK(notesOn("float a;", "uniform lowp vec2 a; int b; void main() { gl_FragColor = vec4(1); }")
            .empty());
  CHECK(notesOn("", "#ifdef GL_ES\nprecision mediump float;\n#endif\nfloat a;").empty());

  CHECK(notesOn("\n#version 300 es", "#version 300 es") ==
        "v2 Moved `#version` to the first line;");
  CHECK(notesOn("int a;\n#version 100", "// 1.00\n#version 100") ==
        "v2 Moved `#version` to the first line;");
  CHECK(notesOn("in vec3 p;", "") ==
        "v0 Added `#version 300 es`;f0 Translated this shader to GLSL ES 3.00, like the other;");

  CHECK(notesOn("", derivativesOn) == "f1 Switched on `GL_OES_standard_derivatives`;");
  CHECK(notesOn("\nint\u00A0a;", "// \u00A0\n#if 0\n\u00A0\n#endif")
            .starts_with("v2 Read a no-break"));
  CHECK(notesOn("", "// \u00A0\n#if 0\n\u00A0\n#endif").empty());
  CHECK(notesOn("void main() { uv; iTime; position; }", "") ==
        "v0 Declared `position`, `uv`, as three.js does;v0 Declared `iTime`, as Shadertoy does;");

  const std::string medium = "precision mediump float;\n";
  CHECK(notesOn("uniform float t;", medium + "uniform float t;") ==
        "f2 Made `t` highp in both shaders;");
  CHECK(notesOn("uniform int n;", "uniform int n;") == "f1 Made `n` highp in both shaders;");
  CHECK(notesOn("uniform mediump int n; uniform bool b; uniform sampler2D s;" + medium +
                    "uniform float t;",
                "uniform int n; uniform bool b; uniform lowp sampler2D s;" + medium +
                    "uniform float t;")
            .empty());
}

TEST_CASE("glsl: the notes say all that a shader would need in plain WebGL") {
  const std::string high = "precision highp float;";
  CHECK(notesOn("#version 300 es",
                high + "varying vec2 p; uniform sampler2D sample; void main() { "
                       "gl_FragColor = texture(sample, p) + texture2D(sample, p); }") ==
        "f0 Added `#version 300 es`;f0 Rewrote `varying` as `in`, `sample` as another name, "
        "`gl_FragColor` as an `out vec4`, `texture2D` as `texture`;");
  CHECK(notesOn("in float a; uniform sampler2D s[2];\nfloat b = a;\nvoid f(int i) { g(s[i]); }",
                "#version 300 es") ==
        "v0 Added `#version 300 es`;v2 Set `b` at the start of `main`;v3 Chose this sampler with a "
        "branch;");
  CHECK(notesOn("#version 300 es\n#extension GL_EXT_frag_depth : enable",
                "#version 300 es\n#extension GL_OES_standard_derivatives : require") ==
        "f2 Left out this `#extension`;");
  for (const bool webGl2 : {false, true}) {
    const std::string note = pairOf("", derivativesOn, webGl2).notes.at(0).message;
    CHECK((note.find("translated to GLSL ES 3.00") != std::string::npos) == webGl2);
  }

  CHECK(
      pairOf("uniform int n;", "uniform int n;").notes.at(0).message.ends_with("if both use it."));
  CHECK(notesOn("uniform highp sampler2D s;", "uniform sampler2D s;").empty());
  const ShaderPair alone{{"v", "", true}, {"f", "uniform mediump mat4 projectionMatrix;"}};
  CHECK(prepareShaders(completed(alone), true).notes.empty());
}

TEST_CASE("glsl: only the user's own uniforms are noted as guessed") {
  const auto notes = [](const std::string& look) {
    TestView page(R"({"objects": [{"mesh": "square", )" + look + "}]}");
    return page.run("editing", {{"object", ""}})["object"]["notes"].items().size();
  };
  CHECK(notes(R"("shading": "lambert")") == 0);
  CHECK(notes(R"("shaders": {"vertex": "uniform float pointSize; void main() { pointSize; }"})") ==
        1);
}

TEST_CASE("glsl: the lessons' shaders need no repair") {
  for (const BuiltinFile& file : builtinFiles()) {
    if (!file.path.starts_with("shaders/") || file.path.starts_with("shaders/engine/")) continue;
    const std::string text(file.bytes);
    CHECK_MESSAGE((file.path.ends_with(".vert") ? notesOn(text, "") : notesOn("", text)).empty(),
                  text);
  }
}

// Deletes and doubles each bracket of each built-in shader.
TEST_CASE("glsl: a missing or extra bracket is named, on the line to change") {
  int tried = 0;
  for (const BuiltinFile& file : builtinFiles()) {
    if (!file.path.starts_with("shaders/")) continue;
    const std::vector<std::string_view> lines = splitLines(file.bytes);
    const Tokens tokens = scan(file.bytes);
    for (std::size_t at = 0; at < tokens.size(); ++at) {
      const Token& bracket = tokens[at];
      if (!isAmong(bracket.text, "( ) [ ] { }")) continue;
      for (const bool doubled : {false, true}) {
        const std::size_t offset =
            (lines[bracket.line() - 1].data() - file.bytes.data()) + bracket.span.begin.column - 1;
        std::string source(file.bytes);
        source.replace(offset, 1, doubled ? bracket.text + bracket.text : " ");
        CAPTURE(source);
        const Diagnostics found = pairOf("", source).diagnostics;
        REQUIRE(found.size() == 1);
        const std::string& message = found[0].message;
        CAPTURE(message);
        ++tried;

        const std::string_view all = "()[]{}";
        const std::size_t index = all.find(bracket.text);
        const std::string extra(1, all[doubled ? index : index ^ 1U]);
        const std::string lacking(1, all[doubled ? index ^ 1U : index]);
        CHECK((message.starts_with("This " + extra) ||
               message.starts_with("A " + lacking + " is missing")));

        // A } is missing after the code before it. In a statement of several lines, a bracket could
        // belong on any of them.
        std::size_t first = at;
        std::size_t last = at;
        if (bracket.text == "}" && !doubled) {
          do last = --first;
          while (tokens[first].kind == Token::Kind::LineEnd);
        } else if (index < 4) {
          while (first > 0 && !isAmong(tokens[first - 1].text, "; { }")) --first;
          while (tokens[first].kind == Token::Kind::LineEnd) ++first;
          while (last + 1 < tokens.size() && !isAmong(tokens[last].text, "; { }")) ++last;
        }
        CHECK(found[0].line >= tokens[first].line());
        CHECK(found[0].line <= tokens[last].line());
      }
    }
  }
  CHECK(tried > 1000);
}

// Swaps each bracket of each built-in shader for one of another kind.
TEST_CASE("glsl: a bracket of the wrong kind is named, with its partner") {
  int tried = 0;
  for (const BuiltinFile& file : builtinFiles()) {
    if (!file.path.starts_with("shaders/")) continue;
    const std::vector<std::string_view> lines = splitLines(file.bytes);
    for (const Token& bracket : scan(file.bytes)) {
      if (!bracket.is("( ) [ ] { }")) continue;
      const std::string_view all = "()[]{}";
      const char wrong = all[(all.find(bracket.text) + (++tried % 2 == 0 ? 2 : 4)) % all.size()];
      std::string source(file.bytes);
      source[(lines[bracket.line() - 1].data() - file.bytes.data()) + bracket.span.begin.column -
             1] = wrong;
      CAPTURE(source);
      const Diagnostic found = pairOf("", source).diagnostics.at(0);
      CAPTURE(found.message);
      if (bracket.is(") ] }")) {
        CHECK(Place{found.line, found.column} == bracket.span.begin);
        CHECK(found.message.starts_with(std::string("This ") + wrong + " does not match"));
      } else {
        CHECK(found.message.ends_with(std::string("the ") + wrong + " on line " +
                                      std::to_string(bracket.line()) + ". Change one of the two."));
      }
    }
  }
  CHECK(tried > 500);
}

TEST_CASE("glsl: indentation finds a brace in other styles too") {
  const auto fault = [](const std::string& source) {
    const Diagnostic found = pairOf("", source).diagnostics.at(0);
    return std::to_string(found.line) + ": " + found.message;
  };
  CHECK(fault("void f()\n{\n\tif (a)\n\t{\n\t\tb;\n\tc;\n}\nvoid main()\n{\n}") ==
        "5: A } is missing after this, to close the { on line 4.");
  CHECK(fault("void f(int a,\n       int b) {\n  if (a) { b;\n  c;\n}") ==
        "3: A } is missing after this, to close the { on line 3.");
  CHECK(
      fault("void f() {\n  if (a) {\n    b;\n  } else\n    c;\n  }\n  if (d) {\n    e;\n  }\n}") ==
      "4: A { is missing here, to match the } on line 6.");
  CHECK(fault("void f() {\n  a;\n  }\n  b;\n}").starts_with("3: This } has no {"));
  CHECK(fault("void f() {\n  switch (a) {\n  case 1:\n    b;\n  }\n  c;\nvoid main() {\n}") ==
        "6: A } is missing after this, to close the { on line 1.");
  // With no indentation, all that is known is the function.
  CHECK(fault("void f() {\n}\nvoid main() {\nif (a) {\nb;\n}")
            .starts_with("3: This { is never closed"));
  CHECK(fault("void main() {\n  for (int i = 0; i < 2; i++ {\n  }\n}")
            .starts_with("2: This ( is never"));
}

}  // namespace
}  // namespace glassbox::glsl
