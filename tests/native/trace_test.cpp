// Stepping through a shader: its steps, its hazards, and what is to blame for its colour.
#include <doctest/doctest.h>

#include "glassbox/base/text.h"
#include "glassbox/inspect/blame.h"
#include "glassbox/inspect/disagreement.h"
#include "glassbox/inspect/moment_view.h"
#include "glassbox/inspect/painting.h"
#include "glassbox/inspect/source_text.h"
#include "glassbox/inspect/stepping.h"
#include "support/about.h"
#include "support/json_text.h"
#include "support/test_frame.h"

namespace glassbox::inspect {
namespace {

// A shader over a picture of 4 x 4, traced at its pixel (1, 1), where v is (-0.25, -0.25, 0, 1).
// Its first line is line 2.
struct Traced {
  explicit Traced(const std::string& code, const std::string& vertex = TestFrame::plainVertex,
                  int side = 4)
      : drawn({side, side}) {
    drawn.add(Mode::Triangles, {{-1, -1, 0, 1}, {3, -1, 0, 1}, {-1, 3, 0, 1}},
              "#version 300 es\nin vec4 v; out vec4 c; uniform float zero; " + code, {}, vertex);
    frame = std::make_unique<Frame>(drawn.list, drawn.caches);
    fragment = {.pixel = {1, 1}, .vertices = {0, 1, 2}};
    trace = record(Invocation(*frame, fragment));
    fragment.color = trace.result;
  }

  static std::string text(const Shown& shown) {
    std::string all = shown.name + "=";
    for (const std::optional<double> each : shown.numbers) all += (each ? brief(*each) : "?") + ",";
    all.pop_back();
    return all;
  }

  // Such as "3 a=1,2; 4 b=3".
  std::string steps() const {
    std::string all;
    for (const Trace::Moment& moment : trace.moments) {
      if (trace.isCall(moment)) continue;
      all += (all.empty() ? "" : "; ") + std::to_string(moment.line);
      for (const Trace::Write& write : moment.writes.of(trace.writes)) {
        for (const Shown& part : shownParts(trace, write, glsl::Split::Structs))
          all += " " + text(part);
      }
    }
    return all;
  }

  std::string hazards() const {
    constexpr std::array kinds{"not-finite", "undefined", "uninitialised", "range"};
    std::string all;
    for (const Hazard& each : trace.hazards)
      all += concatenated({all.empty() ? "" : " ", std::to_string(each.line), ":",
                           kinds.at(static_cast<int>(each.kind))});
    return all;
  }

  Blame blame() const { return blameColor(*frame, fragment, trace); }

  std::vector<FalseColor> paint(int moment, const std::string& name, int time = 0) const {
    const std::vector<VariableView> variables = MomentView(trace, moment).variables();
    const auto found =
        std::find_if(variables.begin(), variables.end(),
                     [&name](const VariableView& each) { return each.variable->name == name; });
    REQUIRE((found != variables.end()));
    Painting painting(*frame, trace, moment, found->parts[0], time);
    std::vector<FalseColor> pictures;
    do {
      std::int64_t work = 1000;
      if (painting.advance(work)) pictures.push_back(painting.picture());
    } while (!painting.isFinished());
    return pictures;
  }

  TestFrame drawn;
  std::unique_ptr<Frame> frame;
  Fragment fragment;
  Trace trace;
};

const std::string withCalls = R"(const float two = 2.; float total = 1.;
float twice(float x, out float old) {
  old = x;
  return two * x;
}
void main() {
  vec2 a, b = vec2(3);
  for (int i = 0; i < 2; i++)
    total += twice(total, a.y);
  if (total < 0.) discard;
  c = vec4(a, total * b.x, 1);
})";

TEST_CASE("trace: a step for each statement that is run, with the whole of what it changed") {
  CHECK(Traced(withCalls).steps() ==
        "2 total=1; 8 b=3,3; 9 i=0; 4 old=1; 5; 10 a=?,1 total=3; 9 i=1; 4 old=3; 5; 10 a=?,3 "
        "total=9; "
        "9 i=2; 11; 12 c=0,3,27,1");
  CHECK(Traced("void main() {\nint n = 0;\ndo\nn++;\nwhile (n < 1);\nswitch (n) { case 0: n = "
               "5;\ncase 1:\n"
               "discard; }\nc = v; }")
            .steps() == "3 n=0; 5 n=1; 6; 7; 9");
  CHECK(Traced("struct S { int n; bool b[2]; };\n#define SET(x) x = true\nvoid main() { S s = "
               "S(-1, bool[](false, false));\n"
               "SET(s.b[1]); }")
            .steps() == "4 s.n=−1 s.b=0,0; 5 s.n=−1 s.b=0,1");
}

TEST_CASE("trace: over, into, out, back and breakpoints") {
  const Traced traced(withCalls);
  const auto visits = [&traced](std::initializer_list<Move> moves,
                                std::vector<int> breakpoints = {}) {
    std::vector<int> lines;
    int at = 0;
    for (const Move move : moves)
      lines.push_back(traced.trace.moments[at = moved(traced.trace, at, move, breakpoints)].line);
    return lines;
  };
  using enum Move;
  // A line with a call stops before the call, and again when it has been run.
  CHECK(visits({Over, Over, Over, Over, Over, Back, Back, Back}) ==
        std::vector{8, 9, 10, 10, 9, 10, 10, 9});
  CHECK(visits({Into, Into, Into, Into, Out, Into}) == std::vector{8, 9, 10, 4, 10, 9});
  CHECK(visits({Run, Run, Run, RunBack, RunBack, RunBack}, {5}) == std::vector{5, 5, 12, 5, 5, 2});
  CHECK(visits({Back, Run, Over}) == std::vector{2, 12, 12});
}

TEST_CASE("trace: a breakpoint may be on any line of a statement, or on a function's first") {
  const Traced traced(
      "float f(float x)\n{ return x; }\nvoid main() { float a = 1.;\nc = vec4(a,\n1, "
      "f(a),\n1);\nc.x = 0.; }");
  for (const int line : {2, 5, 6, 7}) {
    const int at = moved(traced.trace, 0, Move::Run, std::array{line});
    CHECK(traced.trace.isCall(traced.trace.moments[at]));
  }
}

TEST_CASE("trace: what is shown at a moment") {
  const Traced traced(withCalls);
  const int at = momentOnLine(traced.trace, 5, 2);
  const MomentView view(traced.trace, at);
  CHECK(view.callStack() == std::vector<std::string>{"main", "twice"});
  CHECK(timesOf(traced.trace, at).soFar == 2);

  std::string lines;
  for (const LineView& line : view.lines()) {
    lines += concatenated({std::to_string(line.line), line.isAhead ? " ahead" : "",
                           line.turn > 0 ? " turn " + brief(line.turn) : ""});
    for (const Shown& each : line.values) lines += " " + Traced::text(each);
    lines += "; ";
  }
  CHECK(lines ==
        "2 total=1; 3 x=3; 4 old=3; 5 =6; 8 b=3,3; 9 turn 2 i=1; 10 a=?,1 total=3; 11 ahead =0; "
        "12 ahead c=0,3,27,1; ");

  std::string names;
  for (const VariableView& each : view.variables()) names += Traced::text(each.parts[0]) + " ";
  CHECK(names == "old=3 x=3 total=3 two=2 c=?,?,?,? ");

  const auto hover = [&view](int line, int column) {
    const auto found = view.hover({line, column});
    return found ? Traced::text(found->value) : "";
  };
  CHECK(hover(5, 10) == "two=2");
  CHECK(hover(5, 14) == "two * x=6");
  CHECK(hover(3, 19) == "x=3");
  CHECK(hover(12, 23) == "b=3,3");
  CHECK(hover(12, 25) == "b.x=3");
  CHECK(hover(6, 1).empty());
}

TEST_CASE("trace: a branch on its test's line shows values only when it has just been taken") {
  const Traced traced("void main() { for (int i = 0; i < 3; i++)\nif (i == 1) c = v; }");
  std::string counts;
  for (int at = 0; at < std::ssize(traced.trace.moments); ++at) {
    if (traced.trace.moments[at].line == 3)
      counts += std::to_string(MomentView(traced.trace, at).lines().back().values.size());
  }
  CHECK(counts == "1121");
}

TEST_CASE("trace: each hazard is marked once, on the line that makes it") {
  const auto of = [](const std::string& body) {
    return Traced("void main() {\n" + body + "\nc = vec4(1); }").hazards();
  };
  CHECK(of("float a = 1. / zero;\nfloat b = a + 1.;\nb = a * zero;\nb *= 2.;") ==
        "3:not-finite 5:not-finite");
  CHECK(of("vec3 n = normalize(vec3(zero));") == "3:not-finite");
  CHECK(of("float a = 1.;\na /= zero;") == "4:not-finite");
  CHECK(of("const float k = 0. / 0.;") == "3:not-finite");
  CHECK(of("float a = sqrt(v.x);") == "3:undefined 3:not-finite");
  for (const char* code : {"pow(v.x, 2.)", "pow(zero, 0.)", "smoothstep(1., 0., v.x)",
                           "clamp(v, 1., 0.)", "atan(zero, zero)", "1 / int(zero)",
                           "int(8. * v.x) % 3", "1 << int(32. + zero)", "uint(v.x)"})
    CHECK_MESSAGE(of(concatenated({"for (int i = 0; i < 3; i++) ", code, ";"})) == "3:undefined",
                  std::string(code));
  CHECK(of("float a;\nfloat b = a;\nb += 1.;") == "4:uninitialised");
  CHECK(of("float sum;\nfor (int i = 0; i < 3; i++) sum += 1.;") == "4:uninitialised");
  CHECK(of("vec2 a; a.x = 1.;\nfloat b = a.x;\nb = length(a);") == "5:uninitialised");
  CHECK(of("float a[2] = float[](1., 2.);\nfor (int i = 0; i <= 2; i++)\na[i] *= 2.;") ==
        "5:range");
  CHECK(of("if (gl_FragCoord.x > 1.) dFdx(v.x);") == "3:undefined");

  CHECK(
      Traced("float f() { if (v.x > 0.) return 1.; }\nvoid main() { c = vec4(f()); }").hazards() ==
      "3:uninitialised");
  CHECK(Traced("void main() { c.rgb = v.xyz;\n}").hazards() == "3:uninitialised");
  CHECK(Traced("void main() {\nc = v; }",
               "#version 300 es\nin vec4 p; out vec4 v; void main() { gl_Position = p; }")
            .hazards() == "3:uninitialised");
}

TEST_CASE("trace: sound code has no hazard") {
  for (const char* body :
       {"float a = v.x > 0. ? sqrt(v.x) : 0.;", "bool b = zero != 0. && 1. / zero > 1.;",
        "vec2 a; a.x = 1.; float b = a.x;", "float a; set(a); a *= 2.;", "vec2 a; keep(a);",
        "vec2 r = refract(vec2(.6, -.8), vec2(0, 1), 2.);", "if (zero == 0.) dFdx(v.x);",
        "float a[2]; for (int i = 0; i < 2; i++) a[i] = 1.; a[0] += a[1];", "pow(zero, 2.);",
        "struct H { float t, u; } h, g; h.t = 1.; g = h; float t = g.t;"}) {
    const Traced traced(
        concatenated({"void set(out float x) { x = 1.; } void keep(inout vec2 x) { x.y = 1.; }"
                      "void main() { ",
                      body, " c = v; }"}));
    CHECK_MESSAGE(traced.hazards().empty(), std::string(body));
  }
}

TEST_CASE("trace: the line at which a colour went to 0, or a NaN was made") {
  const auto of = [](const std::string& body) {
    return Traced("void main() {\n" + body + " }").blame();
  };
  const Blame dark =
      of("vec3 base = vec3(1, 0, .5);\nfloat d = max(0., dot(v.xyz, vec3(1, 0, 0)));\nbase *= "
         "d;\nc = vec4(base, 1);");
  CHECK(dark.line == 4);
  CHECK(dark.message ==
        "The colour goes to 0 on line 5, in `base *= d`, because `dot(v.xyz, vec3(1, 0, 0))` gives "
        "−0.25, on "
        "line 4 of the fragment shader: the two vectors are more than 90° apart.");
  CHECK(mentions(of("vec3 k = vec3(0);\nc = vec4(k, 1);").message,
                 "`k = vec3(0)` has a constant 0, on line 3"));
  CHECK(mentions(of("float k = zero;\nc = vec4(vec3(2. * k), 1);").message,
                 "the uniform `zero` is 0, on line 3"));
  CHECK(mentions(of("c = vec4(vec3(200 / 255), 1);").message, "`200 / 255` divides whole numbers"));
  CHECK(mentions(of("vec3 k;\nc = vec4(k, 1);").message, "`k` has been given no value"));
  CHECK(of("float k = 1.;\nk -= 1.;\nc = vec4(k * vec3(1), 1);").line == 4);
  CHECK(of("c = vec4(0, .1, 0, 1);").message.empty());
  CHECK(of("float d = .1;\nd -= .3;\nd *= 4.;\nc = vec4(d);")
            .message.starts_with("The colour is 0 because `d -= .3` gives −0.2"));
  CHECK(mentions(of("int k = -1;\nc = vec4(vec3(k), 1);").message, "has a constant −1"));
  CHECK(mentions(of("c = vec4(vec3(max(v.y, 0.)), 1);").message, "the varying `v.y` is −0.25"));

  const Traced looped("void main() { for (int i = 0; i < 4; i++)\nc += 1. / float(i - 1); }");
  CHECK(looped.trace.moments[looped.blame().moment].turn == 2);

  const std::string nan = "vec3 n = normalize(vec3(zero));\nfloat d = n.x * 2.;\n";
  CHECK(of(nan + "c = vec4(d);").message ==
        "It starts where `normalize(vec3(zero))` gives NaN, on line 3 of the fragment shader.");
  // max() makes the NaN a 0.
  CHECK(of(nan + "c = vec4(max(d, 0.));").line == 3);

  const Traced through("void main() { c = v; }",
                       "#version 300 es\nin vec4 p; out vec4 v;\nvoid main() { gl_Position = p;\nv "
                       "= vec4(sqrt(p.x)); }");
  CHECK((through.blame().line == 4 && through.blame().isInVertexShader));
}

TEST_CASE("trace: an endless loop is stopped, and named") {
  const Traced traced(
      "void main() {\nfor (int i = 0; i < 9; i += 0) {\nfor (int j = 0; j < 3; j++) c = mat4(1) * "
      "mat4(v, v, v, v) * v;\n} }");
  CHECK(traced.trace.stopped.starts_with("The loop on line 3 was stopped after"));
  CHECK(traced.trace.moments.size() > 1000);
}

TEST_CASE("trace: a variable is painted as it is at one line, in any function") {
  const Traced traced(
      "float f(float x) {\nfor (int i = 0; i < int(gl_FragCoord.x); i++)\nx += 1.;\nx = x == 10. ? "
      "0. / zero : x;\nreturn x; }"
      "void main() { c = vec4(f(10.)); }");
  const int inLoop = momentOnLine(traced.trace, 4, 1);
  const FalseColor last = traced.paint(inLoop, "x").back();
  CHECK(std::tuple(last.least, last.most, last.unreached) == std::tuple(11, 13, 4));
  const FalseColor second = traced.paint(inLoop, "x", 2).back();
  CHECK(std::tuple(second.least, second.most, second.unreached) == std::tuple(12, 12, 8));
  CHECK(traced.paint(momentOnLine(traced.trace, 5, 1), "x").back().nan == 4);

  Traced vertex("void main() { c = v; }",
                "#version 300 es\nin vec4 p; out vec4 v;\nvoid main() { float k = 4. * p.x; k = "
                "0.; v = gl_Position = p; }");
  vertex.trace = record(Invocation(*vertex.frame, VertexPlace()));
  CHECK(lastWriteOf(vertex.trace, "v") == 2);
  const FalseColor across = vertex.paint(0, "k").back();
  CHECK(across.least == doctest::Approx(-3));
  CHECK(across.most == doctest::Approx(3));
}

TEST_CASE("trace: a heavy shader is painted coarse to fine") {
  Traced traced("void main() { float x = gl_FragCoord.x; c = vec4(x); }", TestFrame::plainVertex,
                16);
  CHECK(traced.paint(0, "x").size() == 1);
  traced.trace.instructions = 2'000'000;
  const std::vector<FalseColor> pictures = traced.paint(0, "x");
  REQUIRE(pictures.size() == 2);
  CHECK(pictures[0].most == 9.5F);
  CHECK(pictures[0].image.back() == 255);
  CHECK(pictures[1].most == 15.5F);
}

TEST_CASE("trace: why the GPU's pixel may differ") {
  const auto reason = [](const std::string& body, Color onGpu = Color(1, 1, 0, 1)) {
    const Traced traced("void main() { " + body + " }");
    History history(*traced.frame, pipeline::PixelSet(Region{{0, 0}, {3, 3}}), true);
    std::int64_t work = INT32_MAX;
    REQUIRE(history.advance(work));
    return compareWithGpu(*traced.frame, history, {1, 1}, onGpu);
  };
  CHECK(reason("c = vec4(.5);", Color(0.51F)) == std::nullopt);
  CHECK(reason("c = vec4(.5);") == Disagreement::Unknown);
  CHECK(reason("c = vec4(pow(v.x, 2.));") == Disagreement::Hazard);
  CHECK(reason("c = vec4(fract(sin(dot(v.xy, vec2(12.9, 78.2))) * 43758.5));") ==
        Disagreement::Rounding);
  CHECK(reason("if (v.x > 0.) discard; c = vec4(.5);") == Disagreement::Edge);
  CHECK(reason("smoothstep(1., 0., v.x); if (v.x > 0.) discard; c = vec4(.5);", Color(0.25F)) ==
        Disagreement::Edge);
}

}  // namespace
}  // namespace glassbox::inspect
