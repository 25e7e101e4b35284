// The scanner and the preprocessor. Expected results follow the GLSL ES and C++ specifications.
#include <doctest/doctest.h>

#include "glassbox/base/json_reader.h"
#include "glassbox/base/text.h"
#include "glassbox/glsl/preprocessor.h"
#include "glassbox/math/random.h"

namespace glassbox::glsl {
namespace {

// The live code with a space between tokens, or else the fault.
std::string expanded(const std::string& source) {
  const Preprocessed result = preprocess(source);
  if (result.fault) return std::to_string(result.fault->place.line) + ": " + result.fault->message;
  std::string text;
  for (const Token& token : result.code) text += (text.empty() ? "" : " ") + token.text;
  return text;
}

bool holds(const std::string& condition) {
  const std::string result = expanded("#if " + condition + "\nyes\n#else\nno\n#endif");
  REQUIRE_MESSAGE((result == "yes" || result == "no"), result);
  return result == "yes";
}

TEST_CASE("glsl: the scanner takes the longest token") {
  CHECK(expanded("a+++b<<=c>>d^^e&&=f") == "a ++ + b <<= c >> d ^^ e && = f");
  CHECK(expanded("1.e-3+.5f-0xE+1u v.x") == "1.e-3 + .5f - 0xE + 1u v . x");
  CHECK(expanded("a/**/b/*/ c */d// e\nf") == "a b d f");
  CHECK(expanded("fl\\\noat x\\\r\n1; // on\\\nand on\ry") == "float x1 ; y");
}

TEST_CASE("glsl: a token's place counts characters, whatever ends the lines") {
  for (const std::string end : {"\n", "\r\n", "\r"}) {
    const Tokens code =
        preprocess(concatenated({"/* é", end, "é */ one", end, end, "\u3000two"})).code;
    CHECK(code.at(0).span == Span{{2, 6}, {2, 9}});
    CHECK(code.at(1).span == Span{{4, 2}, {4, 5}});
  }
}

TEST_CASE("glsl: shaders and scene files pass over the same pasted spaces") {
  for (const std::string space : {"\uFEFF", "\u00A0", "\u2003", "\u200B", "\u2060", "\u3000"}) {
    CHECK(expanded(concatenated({space, "#define", space, "A", space, "(1)\nint", space, "A"})) ==
          "int ( 1 )");
    const std::string scene = "[" + space + "1]";
    Report report("", scene);
    CHECK(readJson(scene, report));
  }
}

TEST_CASE("glsl: macros expand by the rules of C") {
  CHECK(expanded("#define A B\n#define B 2\nA\n#undef B\nA") == "2 B");
  CHECK(expanded("#define A A + B\n#define B A\nA") == "A + A");
  CHECK(expanded("#define F(x) x * x\nF(F(2)) F F\n(3)") == "2 * 2 * 2 * 2 F 3 * 3");
  CHECK(expanded("#define F(a, b) b a\nF((1, 2), ) F(,)") == "( 1 , 2 )");
  CHECK(expanded("#define F() 1\n#define G F\nG() G") == "1 F");
  CHECK(expanded("#define F (x) x\nF") == "( x ) x");
  CHECK(expanded("#define F(x) x\n#define A F(A)\nF(A)") == "A");
  CHECK(expanded("#define F(x) x\nF(\n#ifdef GL_ES\n1\n#else\n2\n#endif\n)") == "1");
  CHECK(expanded("#define A 1 + 2\n#define A 1 /* */  + 2\nA") == "1 + 2");
}

TEST_CASE("glsl: a directive inside a macro's call acts before the call is expanded") {
  const std::string sum = "#define F(a, b) a + b\n";
  CHECK(expanded(sum + "Q F(Q,\n#define Q 1\n(Q\n#pragma x\n))") == "Q 1 + ( 1 )");
  CHECK(expanded(sum + "#define G F\nG\n#define Q 1\n(Q, 2) F\n#undef Q\nQ") == "1 + 2 F Q");
  CHECK(expanded(sum + "F(__LINE__,\n#line 50\n__LINE__)") == "2 + 50");
  CHECK(expanded(sum + "F(1,\n#define Q\n").starts_with("2: The ( after F"));
  CHECK(expanded("#define F(a,) a\nF(1)") == "1");
}

TEST_CASE("glsl: a macro's body has the place of its call, and its arguments keep their own") {
  const Tokens code = preprocess("#define NEG(x) -x\n  NEG(\n value)").code;
  CHECK(code.at(0).span == Span{{2, 3}, {3, 8}});
  CHECK(code.at(1).span == Span{{3, 2}, {3, 7}});
}

TEST_CASE("glsl: the language's own macros") {
  CHECK(expanded("__VERSION__ GL_ES GL_FRAGMENT_PRECISION_HIGH GL_EXT_frag_depth") == "100 1 1 1");
  CHECK(expanded("#version 300 es\n__VERSION__ GL_EXT_frag_depth") == "300 GL_EXT_frag_depth");
  CHECK(expanded("#define L __LINE__\nL __FILE__\n#line (5 * 2) (+3)\nL\nL __FILE__") ==
        "2 0 10 11 3");
  CHECK(preprocess("#line 100\nx").code.at(0).line() == 2);
}

TEST_CASE("glsl: only one branch is live, and dead code may be anything") {
  CHECK(
      expanded(
          "#if 0\nit's $5\n#what\n#if ?\n#else x\n#endif\n#elif 1\na\n#elif ?\n#else\nb\n#endif") ==
      "a");
  CHECK(expanded("#ifndef A\n#define A\n#endif\n#ifdef A\na\n#endif\n#\n") == "a");
  CHECK(preprocess("#if 0\n#version 300 es\n#extension X : require\n#endif").directives.empty());
}

TEST_CASE("glsl: conditions") {
  CHECK(holds("defined GL_ES && !defined(N) && defined(__LINE__)"));
  CHECK_FALSE(holds("defined(N) && N > 1"));
  CHECK(holds("1 || 1 / 0"));
  CHECK(holds("0x1F == 31 && 017 == 15 && ~0 == -1 && -7 / 2 == -3 && 1 << 2 + 1 == 8"));
  CHECK(holds("(1 | 2 ^ 3 & 6) == 1 && 8 - 4 - 2 == 2 && 2147483647 + 1 < 0"));

  std::string chain;
  for (int i = 0; i < 5000; ++i) chain += "0 || ";
  CHECK(holds(chain + "1"));
  CHECK_FALSE(holds(chain + "0"));

  Random random(1);
  for (int i = 0; i < 200; ++i) {
    const auto roll = [&random] { return static_cast<int>(random.next() % 40) + 1; };
    const int a = roll(), b = roll(), c = roll(), d = roll();
    const auto n = [](int value) { return std::to_string(value); };
    CHECK(holds(n(a) + "-" + n(b) + "*" + n(c) + "%" + n(d) + "==" + n(a - ((b * c) % d))));
    CHECK(holds(n(a) + "<" + n(b) + "!=" + n(c) + ">=" + n(d)) == ((a < b) != (c >= d)));
  }
}

TEST_CASE("glsl: a fault in a directive is named, on its line") {
  const std::vector<std::pair<std::string, std::string>> faults{
      {"\n#if N\n#endif", "2: N is not defined"},
      {"#if 1 / 0\n#endif", "1: The preprocessor cannot"},
      {"#if 1.5\n#endif", "1: The preprocessor cannot"},
      {"#if defined(A) && A > 1.5\n#endif", "1: The preprocessor cannot"},
      {"#if 1 || 4294967296\n#endif", "1: The preprocessor cannot"},
      {"#if 0 && (1 ^^ 1)\n#endif", "1: The preprocessor cannot"},
      {"#if 0 && f(1)\n#endif", "1: #if needs one condition"},
      {"#if 0 && (1, 2)\n#endif", "1: #if needs one condition"},
      {"#if (1\n#endif", "1: #if needs one condition"},
      {"#if " + std::string(5000, '(') + "\n#endif", "1: The condition is nested over 500"},
      {"#extension GL_EXT_frag_depth enable;", "1: #extension takes a name"},
      {"#extension GL_EXT_frag_depth : enabel", "1: #extension takes a name"},
      {"#extension GL_EXT_frag_depth : enable;", "1: #extension takes a name"},
      {"#extension", "1: #extension takes a name"},
      {"#version 100 es", "1: #version takes 100 or 300 es"},
      {"#version 300", "1: #version takes 100 or 300 es"},
      {"#version", "1: #version takes 100 or 300 es"},
      {"#define F(,a) a", "1: A macro's parameters"},
      {"#if 1 +\n#endif", "1: #if needs one condition"},
      {"\n#ifdef A\n", "2: This has no #endif"},
      {"#endif", "1: #endif has no #if"},
      {"#if 1\n#else\n#else\n#endif", "3: #else cannot come after"},
      {"#define A 1\n#define A 2", "2: The macro A is already"},
      {"#define F(a, a) a", "1: A macro's parameters"},
      {"#define F(a) a\n\nF(1, 2)", "3: The macro F is given"},
      {"#define F(a) a\nF(1;", "2: The ( after F"},
      {"#define D defined(A)\n#if D\n#endif", "2: WebGL does not allow defined"},
      {"#undef GL_ES", "1: The name GL_ES belongs"},
      {"#define J(a, b) a##b\nJ(x, y)", "2: A # can only begin"},
      {"#defin A", "1: #defin is not a directive"},
      {"#error too many  lights", "1: #error too many lights"},
      {"\n/* open", "2: This comment is never closed"},
      {"\n  #include <common>", "2: #include <…> is not GLSL: three.js"},
      {"#include \"noise.glsl\"", "1: #include is not GLSL"}};
  for (const auto& [source, start] : faults)
    CHECK(expanded(source).substr(0, start.size()) == start);
}

TEST_CASE("glsl: macros that would never finish are refused") {
  std::string doubling = "#define M0 x\n";
  std::string vanishing = "#define M0\n";
  for (int i = 1; i <= 60; ++i) {
    const std::string before = " M" + std::to_string(i - 1);
    const std::string line = concatenated({"#define M", std::to_string(i), before, before, "\n"});
    doubling += line;
    vanishing += line;
  }
  CHECK(expanded(doubling + "M60").ends_with("2 MB, which is the limit."));
  CHECK(expanded(vanishing + "#if M60\n#endif").ends_with("2 MB, which is the limit."));

  std::string nested = "#define F(x) x\n";
  for (int i = 0; i < 520; ++i) nested += "F(";
  CHECK(expanded(nested + std::string(520, ')')).ends_with("500 deep here, which is the limit."));
}

}  // namespace
}  // namespace glassbox::glsl
