// What shaders compute. Expected values are from the formulas of the GLSL ES specification.
#include <doctest/doctest.h>

#include <cmath>
#include <glm/gtc/matrix_inverse.hpp>
#include <numbers>

#include "glassbox/base/text.h"
#include "glassbox/pipeline/linked_program.h"
#include "glassbox/pipeline/sampling.h"
#include "support/dice.h"

namespace glassbox::glsl {
namespace {

using Reals = std::vector<double>;

// A fragment shader of GLSL ES 3.00, with its machine.
class Bench {
 public:
  explicit Bench(const std::string& source) : stage_(compiled(source)) {}

  Machine& machine() { return stage_.machine; }

  void set(const char* name, int lane, const Reals& numbers) {
    const Variable& variable = *stage_.code.global(name);
    for (int i = 0; i < variable.type.size(); ++i)
      machine().set(variable.first + i, lane, wordFor(numbers.at(i), variable.type.base));
  }

  Reals get(const char* name, int lane = 0) {
    const Variable& variable = *stage_.code.global(name);
    Reals numbers;
    for (int i = 0; i < variable.type.size(); ++i)
      numbers.push_back(numberIn(machine().get(variable.first + i, lane), variable.type.base));
    return numbers;
  }

  void run(int quads = 1) {
    machine().fill(activeRegister, trueWord);
    machine().start(quads, textures_);
    machine().run();
  }

 private:
  static Executable compiled(const std::string& source) {
    Result<Executable> code = compile("#version 300 es\n" + source, Origin::FragmentShader);
    REQUIRE_MESSAGE(static_cast<bool>(code), code.reason());
    return std::move(*code);
  }

  pipeline::Stage stage_;
  pipeline::TextureUnits textures_;
};

void checkClose(const Reals& actual, const Reals& expected, double tolerance = 1e-5) {
  REQUIRE(actual.size() == expected.size());
  for (std::size_t i = 0; i < actual.size(); ++i)
    CHECK(actual[i] == doctest::Approx(expected[i]).epsilon(tolerance));
}

struct Example {
  const char* type;
  const char* code;
  Reals expected;
};

TEST_CASE("interpreter: every built-in function, both at run time and as a constant") {
  constexpr double pi = std::numbers::pi;
  constexpr double e = std::numbers::e;
  const std::vector<Example> examples{
      {"vec2", "vec2(radians(90.), degrees(1.))", {pi / 2, 180 / pi}},
      {"vec3", "vec3(sin(radians(30.)), cos(radians(60.)), tan(radians(45.)))", {0.5, 0.5, 1}},
      {"vec4",
       "vec4(asin(.5), acos(.5), atan(1.), atan(1., -1.))",
       {pi / 6, pi / 3, pi / 4, 3 * pi / 4}},
      {"vec3", "vec3(sinh(log(2.)), cosh(log(2.)), tanh(log(2.)))", {0.75, 1.25, 0.6}},
      {"vec3", "exp(vec3(asinh(.75), acosh(1.25), atanh(.6)))", {2, 2, 2}},
      {"vec4", "vec4(pow(9., .5), exp(1.), exp2(-2.), log2(8.))", {3, e, 0.25, 3}},
      {"vec2", "vec2(sqrt(16.), inversesqrt(16.))", {4, 0.25}},
      {"vec4", "vec4(abs(-2.), sign(vec3(-3, 0, 3)))", {2, -1, 0, 1}},
      {"ivec4", "ivec4(abs(-2), sign(ivec3(-3, 0, 3)))", {2, -1, 0, 1}},
      {"vec4", "vec4(floor(-1.5), ceil(-1.5), trunc(-1.5), fract(-1.25))", {-2, -1, -1, 0.75}},
      {"vec4", "vec4(round(1.6), roundEven(vec3(2.5, 3.5, -2.5)))", {2, 2, 4, -2}},
      {"vec2", "mod(vec2(-1, 7.5), 3.)", {2, 1.5}},
      {"vec4", "vec4(min(vec2(1, 5), 2.), max(vec2(1, 5), vec2(2)))", {1, 2, 2, 5}},
      {"ivec3", "clamp(ivec3(-9, 1, 9), -1, 2)", {-1, 1, 2}},
      {"uvec2", "uvec2(min(1u, 0xFFFFFFFFu), max(1u, 0xFFFFFFFFu))", {1, 4294967295}},
      {"vec4",
       "vec4(mix(vec2(0, 10), vec2(4), .25), mix(vec2(1), vec2(2), bvec2(true, false)))",
       {1, 8.5, 2, 1}},
      {"vec3", "step(1., vec3(0, 1, 2))", {0, 1, 1}},
      {"vec3", "smoothstep(1., 5., vec3(0, 2, 9))", {0, 0.15625, 1}},
      {"bvec4", "bvec4(isnan(vec2(0. / 0., 1)), isinf(vec2(-1. / 0., 1)))", {1, 0, 1, 0}},
      {"int", "floatBitsToInt(-2.)", {-1073741824}},
      {"vec2",
       "vec2(intBitsToFloat(0x3F800000), uintBitsToFloat(floatBitsToUint(1.) + 0x800000u))",
       {1, 2}},
      {"uvec3",
       "uvec3(packUnorm2x16(vec2(1, 0)), packSnorm2x16(vec2(-1, 2)), packHalf2x16(vec2(1, -2)))",
       {0xFFFF, 0x7FFF8001, 0xC0003C00}},
      {"vec4", "vec4(unpackUnorm2x16(0xFFFF0000u), unpackSnorm2x16(0x7FFF8000u))", {0, 1, -1, 1}},
      {"vec2", "unpackHalf2x16(0xC0003800u)", {0.5, -2}},
      {"vec3",
       "vec3(length(vec2(3, 4)), distance(vec2(1), vec2(6, 13)), dot(vec3(1, 2, 3), vec3(4, 5, "
       "6)))",
       {5, 13, 32}},
      {"vec3", "cross(vec3(1, 2, 3), vec3(4, 5, 6))", {-3, 6, -3}},
      {"vec2", "normalize(vec2(3, -4))", {0.6, -0.8}},
      {"vec2", "vec2(faceforward(2., -1., 1.), faceforward(2., 1., 1.))", {2, -2}},
      {"vec2", "reflect(vec2(1, -1), vec2(0, 1))", {1, 1}},
      // Snell's law: the sine goes from 0.6 to 0.8.
      {"vec4",
       "vec4(refract(vec2(.6, -.8), vec2(0, 1), 4. / 3.), refract(vec2(.6, -.8), vec2(0, 1), 2.))",
       {0.8, -0.6, 0, 0}},
      {"mat2", "matrixCompMult(mat2(1, 2, 3, 4), mat2(2))", {2, 0, 0, 8}},
      {"mat3x2", "outerProduct(vec2(1, 2), vec3(3, 4, 5))", {3, 6, 4, 8, 5, 10}},
      {"mat3x2", "transpose(mat2x3(1, 2, 3, 4, 5, 6))", {1, 4, 2, 5, 3, 6}},
      {"float", "determinant(mat2(1, 2, 3, 4))", {-2}},
      {"mat2", "inverse(mat2(1, 2, 3, 4))", {-2, 1, 1.5, -0.5}},
      {"bvec4",
       "bvec4(lessThan(vec2(1, 2), vec2(2)), lessThanEqual(ivec2(2, 3), ivec2(2)))",
       {1, 0, 1, 0}},
      {"bvec4",
       "bvec4(greaterThan(uvec2(-1, 2), uvec2(2)), greaterThanEqual(vec2(2, 1), vec2(2)))",
       {1, 0, 1, 0}},
      {"bvec4",
       "bvec4(equal(bvec2(1, 0), bvec2(1)), not(notEqual(vec2(1, 2), vec2(2))))",
       {1, 0, 0, 1}},
      {"bvec2", "bvec2(any(bvec3(0, 0, 1)), all(bvec3(1, 1, 0)))", {1, 0}},
      {"ivec4", "ivec4(-7 / 2, 7 % 4, -8 >> 1, ~5)", {-3, 3, -4, -6}},
      {"uvec4",
       "uvec4(0xFFFFFFFFu / 2u, 0x80000000u >> 31, 6u & 3u | 8u ^ 1u, 0u - 1u)",
       {2147483647, 1, 11, 4294967295}},
      {"int", "0x7FFFFFFF + 1", {-2147483648.0}},
      {"vec3", "vec2(1, 2) * mat3x2(1, 2, 3, 4, 5, 6)", {5, 11, 17}},
      {"vec2", "mat3x2(1, 2, 3, 4, 5, 6) * vec3(1, 0, -1)", {-4, -4}},
      // 2 to the 24th is the last whole number before a float begins to skip.
      {"float", "16777216. + 1. - 16777216.", {0}},
  };
  for (const Example& each : examples) {
    const std::string code = each.code;
    CAPTURE(code);
    Bench bench(concatenated({"const ", each.type, " folded = ", code, "; ", each.type, " run;",
                              "void main() { run = ", code, "; }"}));
    bench.run();
    const double tolerance = std::string_view(each.type).find_first_of("iub") == 0 ? 1e-15 : 1e-5;
    checkClose(bench.get("run"), each.expected, tolerance);
    checkClose(bench.get("folded"), each.expected, tolerance);
  }
}

TEST_CASE("interpreter: inverse() and determinant() agree with GLM, on random matrices") {
  Bench bench(
      "uniform mat4 m; mat4 i; mat3 j; float d;"
      "void main() { i = inverse(m); j = inverse(mat3(m)); d = determinant(m); }");
  Dice dice;
  const auto numbersOf = [](const auto& matrix) {
    return Reals(&matrix[0].x, &matrix[0].x + sizeof matrix / 4);
  };
  for (int trial = 0; trial < 20; ++trial) {
    glm::mat4 m(3);
    for (int i = 0; i < 16; ++i) m[i / 4][i % 4] += dice.real(-1, 1);
    bench.set("m", 0, numbersOf(m));
    bench.run();
    checkClose(bench.get("i"), numbersOf(glm::inverse(m)));
    checkClose(bench.get("j"), numbersOf(glm::inverse(glm::mat3(m))));
    checkClose(bench.get("d"), {glm::determinant(m)});
  }
}

TEST_CASE("interpreter: operands are worked out from left to right, and parameters are copied") {
  const std::vector<Example> examples{
      {"vec2", "r = vec2(1, 2); r = r.yx;", {2, 1}},
      {"float", "float a = 1.; r = a + (a = 5.) * a;", {26}},
      {"ivec3", "int i = 0; r = ivec3(i++, i++, ++i);", {0, 1, 3}},
      {"vec3", "int i = 0; r.zxy[i++] = 7.; r[i] += 2.; r.xy[i] *= 3.;", {0, 6, 7}},
      {"vec2", "r = vec2(1, 2); swap(r.x, r.y);", {2, 1}},
      {"vec2", "r.x = modf(-2.75, r.y);", {-0.75, -2}},
      {"float", "float big = 1e30; r = modf(big * big, big);", {0}},
      {"float", "r = 1.; r += (r = 5.);", {10}},
      {"float", "r = twice(1.) + twice(twice(5.));", {22}},
      {"int", "r = 1; bool b = r > 1 && ++r > 0; b = r > 0 || ++r > 0; r += b ? 10 : ++r;", {11}},
      {"float",
       "int i = 2; r = float[](1., twice(2.), 9.)[i - 1] + mat2(1, 2, 3, 4)[i - 1][i - 2];",
       {7}},
      {"float",
       "S s[2]; int i = 1; s[i].v[i][i] = 4.; S t = s[1]; r = t.v[1].y + float(t == s[0]);",
       {4}},
  };
  for (const Example& each : examples) {
    const std::string code = each.code;
    CAPTURE(code);
    Bench bench(
        concatenated({"struct S { int n; vec2 v[2]; }; float twice(float x) { x *= 2.; return x; }",
                      "void swap(inout float a, inout float b) { float t = a; a = b; b = t; }",
                      each.type, " r; void main() { ", code, " }"}));
    bench.run();
    checkClose(bench.get("r"), each.expected);
  }
}

// The same text is GLSL and C++, so the C++ compiler gives the expected values.
#define BRANCHY_CODE(...)                       \
  constexpr const char* branchy = #__VA_ARGS__; \
  __VA_ARGS__

// clang-format off
BRANCHY_CODE(
  int collatz(int n) {
    int steps = 0;
    while (true) {
      if (n == 1) return steps;
      if (++steps > 40) break;
      n = n % 2 == 0 ? n / 2 : 3 * n + 1;
    }
    return -1;
  }
  int wander(int seed) {
    int counts[4];
    for (int i = 0; i < 4; ++i) counts[i] = i;
    int sum = 0;
    for (int i = 0; i < seed % 7; ++i) {
      switch ((seed + i) % 5) {
        case 0: continue;
        case 1: sum += collatz(seed + i); break;
        default: sum -= 3; if (sum < -4) break; counts[seed % 4] += i; break;
        case 3: do { ++counts[(i + sum * sum) % 4]; if (sum % 2 == 0) continue; sum += 100; } while (++sum < 3);
      }
      if (sum > 150 || (i > 3 && collatz(i) > 6)) return counts[i % 4];
      sum ^= i;
    }
    return sum + 1000 * counts[seed % 4];
  }
)
// clang-format on

TEST_CASE("interpreter: lanes that take different branches each get their own answer") {
  Bench bench(concatenated(
      {branchy, "flat in int seed; int answer; void main() { answer = wander(seed); }"}));
  Dice dice;
  for (int round = 0; round < 4; ++round) {
    std::vector<int> seeds;
    for (int lane = 0; lane < lanesPerRun; ++lane)
      bench.set("seed", lane, {1.0 * seeds.emplace_back(dice.whole(1, 999))});
    bench.run(quadsPerRun);
    for (int lane = 0; lane < lanesPerRun; ++lane)
      CHECK(bench.get("answer", lane).at(0) == wander(seeds[lane]));
  }
}

TEST_CASE("interpreter: a derivative is the difference across a quad, even after a discard") {
  Bench bench(
      "in float v; vec3 d; void main() { if (v == 1.) discard; float w = 0.;"
      "for (int i = 0; i < 2; i++) w += v;"
      "d = vec3(dFdx(w), dFdy(w), fwidth(w)); }");
  const Reals corners{1, 4, -9, 16};
  for (int lane = 0; lane < 4; ++lane) bench.set("v", lane, {corners[lane]});
  bench.run();
  CHECK(bench.get("d", 1) == Reals{6, 24, 30});
  CHECK(bench.get("d", 2) == Reals{50, -20, 70});
  CHECK(bench.machine().get(discardedRegister, 0) == trueWord);
  CHECK(bench.machine().get(discardedRegister, 1) == 0);
}

TEST_CASE("interpreter: a loop that only a discard ends, ends") {
  Bench bench("int n; void f() { if (++n > 5) discard; } void main() { for (;;) f(); }");
  bench.run();
  CHECK_FALSE(bench.machine().wasStopped());
  CHECK(bench.get("n") == Reals{6});
}

TEST_CASE("interpreter: recursion is stopped, and what is too large is refused") {
  Bench bench("void f() { f(); } void main() { f(); }");
  bench.run();
  CHECK(bench.machine().wasStopped());
  for (const char* source :
       {"mat4 a[100000]; void main() {}", "vec4 a[30000], b[30000]; void main() {}",
        "struct S { mat4 m[5000]; }; S a[5000]; void main() {}", "void main() { x; }",
        "void f(); void main() { f(); }", "uniform float u; void main() { u = 1.; }"})
    CHECK_FALSE(static_cast<bool>(compile(source, Origin::FragmentShader)));
}

}  // namespace
}  // namespace glassbox::glsl
