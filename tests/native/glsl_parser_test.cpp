// The parser and the resolver.
#include <doctest/doctest.h>

#include <array>
#include "glassbox/base/text.h"
#include "glassbox/glsl/shader.h"
#include "glassbox/glsl/shader_text.h"

namespace glassbox::glsl {
namespace {

SyntaxTree treeOf(const std::string& source) {
  return readShader(source, Origin::FragmentShader).tree;
}

// As in Lisp: a node's own token, then its children. An absent child is _.
std::string inPrefixForm(const SyntaxTree& tree, NodeId id) {
  if (id == absent) return "_";
  std::string text(tree.text(id));
  std::vector<NodeId> children = tree[id].children;
  while (!children.empty() && children.back() == absent) children.pop_back();
  for (const NodeId child : children) text += " " + inPrefixForm(tree, child);
  return children.empty() ? text : "<" + text + ">";
}

std::string statementForm(const std::string& source) {
  const SyntaxTree tree = treeOf(source);
  REQUIRE_FALSE(tree.syntaxError);
  return inPrefixForm(tree, tree[tree.root].children.back());
}

// Of the last statement of main().
NodeId lastExpression(const SyntaxTree& tree) {
  return tree.child(tree[tree.child(tree.function("main"), 1)].children.back(), 0);
}

TEST_CASE("glsl: operators bind and associate as the specification's table says") {
  const auto form = [](const std::string& expression) {
    const SyntaxTree tree = treeOf("void main() { " + expression + "; }");
    REQUIRE_FALSE(tree.syntaxError);
    return inPrefixForm(tree, lastExpression(tree));
  };
  CHECK(form("a - b - c * d") == "<- <- a b> <* c d>>");
  CHECK(form("a || b ^^ c && d | e ^ f & g == h") ==
        "<|| a <^^ b <&& c <| d <^ e <& f <== g h>>>>>>>");
  CHECK(form("a != b <= c << d + e") == "<!= a <<= b <<< c <+ d e>>>>");
  CHECK(form("a = b += c ? d, e : f ? g : h, i") == "<, <= a <+= b <? c <, d e> <? f g h>>>> i>");
  CHECK(form("-a.b[1]++ * !(c)") == "<* <- <++ <[ <b a> 1>>> <! <( c>>>");
  CHECK(form("float[](1., f(void)).length()") == "<( <length <( <[ float> 1. <( f>>>>");
}

TEST_CASE("glsl: statements and declarations keep all their parts") {
  CHECK(statementForm("if (a) if (b) c; else discard;") == "<if a <if b <c c> discard>>");
  CHECK(statementForm("for (int i = 0; ; i++) {}") == "<for <int int <i _ 0>> _ <++ i> {>");
  CHECK(statementForm("while (bool b = c) break;") == "<while <bool bool <b _ c>> break>");
  CHECK(statementForm("do ; while (a);") == "<do ; a>");
  CHECK(statementForm("switch (a) { case 1: default: return b; }") ==
        "<switch a <{ <case 1> default <return b>>>");
  CHECK(statementForm("layout(location = 1) out vec4[2] a, b[3];") ==
        "<layout <vec4 _ <[ 2> <layout <= location 1>> out> a <b <[ 3>>>");
  CHECK(statementForm("struct S { lowp int i; } s;") ==
        "<struct <S <S <lowp <int _ _ lowp> i>>> s>");
  CHECK(statementForm("S f(inout S s, int);") == "<f S _ <inout <S _ _ inout> s> <int int>>");
  CHECK(statementForm("invariant a, b;") == "<invariant invariant a b>");
  CHECK(statementForm("precision lowp float;") == "<precision <float _ _ lowp>>");
}

TEST_CASE("glsl: the keywords of 3.00 can be names in 1.00") {
  CHECK_FALSE(treeOf("float layout(float uint) { return uint; } struct smooth { int case; };"
                     "void main() { smooth centroid; int case; case = 1; layout(1.0); }")
                  .syntaxError);
}

TEST_CASE("glsl: a node's span is what the user wrote, through macros too") {
  const SyntaxTree tree =
      treeOf("#define MINUS(a, b) b - a\nvoid main() {\n  x = (1 +\n 2) * MINUS(p, q);\n}");
  const NodeId difference = tree.child(lastExpression(tree), 1);
  const NodeId product = tree.child(difference, 0);
  CHECK(tree.span(difference) == Span{{3, 7}, {4, 18}});
  CHECK(tree.span(tree.child(product, 0)) == Span{{3, 7}, {4, 4}});
  CHECK(tree.span(tree.child(product, 1)) == Span{{4, 16}, {4, 17}});
}

TEST_CASE("glsl: a name means the innermost declaration before it") {
  const SyntaxTree tree = treeOf(
      "int x;\n"
      "void f(int x) { x; }\n"
      "void main() { x; {\n"
      "int x = x; x; } x;\n"
      "for (int x; ; ) x; if (true) int x; x; }");
  std::vector<int> lines;
  for (NodeId id = 1; id < tree.size(); ++id) {
    if (tree[id].kind == NodeKind::Name) lines.push_back(tree.token(tree[id].declaration).line());
  }
  CHECK(lines == std::vector{2, 1, 1, 4, 1, 5, 1});
}

TEST_CASE("glsl: expressions get their types") {
  const std::vector<std::pair<std::string, std::string>> cases{{"0xE", "int"},
                                                               {"1e3", "float"},
                                                               {"v.xy * 2.", "vec2"},
                                                               {"m * v.xy", "vec3"},
                                                               {"v * m", "vec2"},
                                                               {"m * transpose(m)", "mat3"},
                                                               {"m[0]", "vec3"},
                                                               {"s[1].n[0].x", "int"},
                                                               {"step(1., v)", "vec3"},
                                                               {"lessThan(v, v)", "bvec3"},
                                                               {"abs(v)", "vec3"},
                                                               {"abs(s[0])", "bool"},
                                                               {"v == v ? 1u : 2u", "uint"},
                                                               {"gl_DepthRange.near", "float"}};
  for (const auto& [expression, type] : cases) {
    const SyntaxTree tree = treeOf(
        "vec3 v; mat2x3 m; struct S { ivec2 n[2]; } s[2]; bool abs(S it) { return true; }"
        "void main() { " +
        expression + "; }");
    const std::string tried = expression;
    CHECK_MESSAGE(tree[lastExpression(tree)].type == builtinType(type), tried);
  }
}

TEST_CASE("glsl: the parser reads on after a syntax error") {
  for (const std::string slip : {"float a = 1.0\n", "void f() { g(; }", "void f() {", "} int b;"}) {
    const SyntaxTree tree = treeOf(slip + "\nvoid mainImage(out vec4 c, vec2 p) { c.r = iTime; }");
    CHECK(tree.syntaxError);
    CHECK_MESSAGE(tree.function("mainImage") != absent, slip);
  }
}

TEST_CASE("glsl: only live code has a loop, or says which stage a file is") {
  CHECK(treeOf("#define REPEAT for\nvoid main() { REPEAT /* ever */ (;;) {} }").hasLoop());
  CHECK(treeOf("void main() { do {} while (true); }").hasLoop());
  CHECK_FALSE(
      treeOf("// for (;;)\n#if 0\nwhile (x) {}\n#endif\nvoid main() { waitfor(1); }").hasLoop());
  CHECK(guessStage("void main() { gl_Position = p; }") == Origin::VertexShader);
  CHECK(guessStage("#if 0\ngl_Position\n#endif\nvoid main() {}") == Origin::FragmentShader);
  CHECK(guessStage("void mainImage(out vec4 c, vec2 p) {}") == Origin::FragmentShader);
  CHECK_FALSE(guessStage("Set gl_Position in main(), and hand it in by Friday."));
}

TEST_CASE("glsl: nesting past the limit is refused, and nesting within it is not") {
  const auto repeated = [](std::string_view text, int times) {
    std::string all;
    while (times-- > 0) all += text;
    return all;
  };
  const std::vector<std::array<std::string_view, 3>> shapes{{"(", "1", ")"},
                                                            {"-", " 1", ""},
                                                            {"{", ";", "}"},
                                                            {"a = ", "1", ""},
                                                            {"", "1", "+1"},
                                                            {"if (a) ; else ", "", ""},
                                                            {"f(", "", ")"},
                                                            {"", "a", ".x"},
                                                            {"a ? 1 : ", "1", ""},
                                                            {"a[", "0", "]"},
                                                            {"struct { ", "int", " a; }"}};
  for (const auto& [before, middle, after] : shapes) {
    const std::string shape = concatenated({before, middle, after});
    CAPTURE(shape);
    for (const int depth : {100, 5000}) {
      const std::string source = concatenated(
          {"void main() { ", repeated(before, depth), middle, repeated(after, depth), "; }"});
      const Diagnostics found = prepareShaders({{}, {"f", source}}, true).diagnostics;
      REQUIRE(found.size() == (depth == 100 ? 0 : 1));
      if (depth != 100) CHECK(found[0].message.ends_with("which is the limit."));
    }
  }
}

}  // namespace
}  // namespace glassbox::glsl
