// The front end and the interpreter, against the Khronos conformance cases.
#include "support/deqp.h"

#include <doctest/doctest.h>

#include <cmath>

#include "glassbox/glsl/shader_text.h"
#include "glassbox/pipeline/linked_program.h"
#include "glassbox/pipeline/sampling.h"

namespace glassbox::deqp {
namespace {

// Each run of a case has a lane of its own.
void forEachNumber(const Values& values, const glsl::Executable& code, int runs, const auto& each) {
  const glsl::Variable* variable = code.global(values.name.substr(0, values.name.find('.')));
  if (variable == nullptr) return;
  for (const glsl::Part& part : partsOf(variable->whole(), glsl::Split::Structs, code.structures)) {
    for (int lane = 0; part.name == values.name && lane < runs; ++lane) {
      const std::vector<double>& numbers = values.runs[lane % values.runs.size()];
      for (int i = 0; i < part.type.size(); ++i) {
        // One number fills a vector, or a matrix's diagonal.
        const bool isOffDiagonal = part.type.isMatrix() && i / part.type.rows != i % part.type.rows;
        each(part.offset + i, lane, part.type.base,
             numbers.size() > 1 ? numbers.at(i)
             : isOffDiagonal    ? 0
                                : numbers[0]);
      }
    }
  }
}

// Returns how many numbers it compared.
int runStage(const Case& test, pipeline::Stage& stage, int runs) {
  glsl::Machine& machine = stage.machine;
  for (const Values& values : test.values) {
    if (values.storage == "output") continue;
    forEachNumber(values, stage.code, runs,
                  [&](glsl::Register at, int lane, glsl::Base base, double number) {
                    machine.set(at, lane, glsl::wordFor(number, base));
                  });
  }
  for (int lane = 0; lane < runs; ++lane) machine.set(glsl::activeRegister, lane, glsl::trueWord);
  const pipeline::TextureUnits none;
  machine.start((runs + 3) / 4, none);
  machine.run();
  CHECK_FALSE(machine.wasStopped());

  int compared = 0;
  for (const Values& values : test.values) {
    if (values.storage != "output") continue;
    forEachNumber(values, stage.code, runs,
                  [&](glsl::Register at, int lane, glsl::Base base, double expected) {
                    // Some are given to two places. dEQP itself allows a twentieth.
                    const double allowed =
                        base == glsl::Base::Float ? 0.005 + 1e-5 * std::abs(expected) : 0;
                    const double actual = numberIn(machine.get(at, lane), base);
                    if (!(std::abs(actual - expected) <= allowed))
                      FAIL_CHECK(actual << " is not " << expected);
                    ++compared;
                  });
  }
  return compared;
}

int runCase(const Case& test) {
  int runs = 1;
  for (const Values& values : test.values)
    runs = std::max(runs, static_cast<int>(values.runs.size()));
  const auto compiled = [&test](const char* stage, bool asVertex) {
    auto code = glsl::compile(filledIn(test, stage, asVertex),
                              asVertex ? Origin::VertexShader : Origin::FragmentShader, false);
    CHECK_MESSAGE(static_cast<bool>(code), code.reason());
    return code;
  };
  const bool isShared = test.shaders.contains("both");
  auto vertex = compiled(isShared ? "both" : "vertex", true);
  auto fragment = compiled(isShared ? "both" : "fragment", false);
  if (!vertex || !fragment) return 0;
  pipeline::LinkedProgram program({}, std::move(*vertex), std::move(*fragment));
  const int compared = runStage(test, program.vertex, runs);
  for (const pipeline::LinkedProgram::Varying& each : program.varyings)
    std::copy_n(program.vertex.machine[each.from], glsl::quadsPerRun,
                program.fragment.machine[each.to]);
  return compared + runStage(test, program.fragment, runs);
}

TEST_CASE("dEQP: every case gives its expected values, in both stages" *
          doctest::skip(areMissing())) {
  int withValues = 0;
  for (const Case& each : allCases()) {
    if (each.expects.ends_with("fail")) continue;
    CAPTURE(each.name);
    const int compared = runCase(each);
    const auto isOutput = [](const Values& values) { return values.storage == "output"; };
    if (std::none_of(each.values.begin(), each.values.end(), isOutput)) continue;
    CHECK(compared > 0);
    ++withValues;
  }
  MESSAGE(withValues, " cases have expected values");
  CHECK(withValues > 2100);
}

TEST_CASE("dEQP: no invalid shader does harm" * doctest::skip(areMissing())) {
  int tried = 0;
  for (const Case& each : allCases()) {
    if (!each.expects.ends_with("fail")) continue;
    for (const auto& [stage, text] : each.shaders) {
      const std::string source = filledIn(each, stage, false);
      prepareShaders({{"v", "#version 300 es"}, {"f", source}}, true);
      ++tried;
      const Result<glsl::Executable> code = glsl::compile(source, Origin::FragmentShader);
      if (!code) continue;
      glsl::Machine machine(*code);
      const pipeline::TextureUnits none;
      machine.fill(glsl::activeRegister, glsl::trueWord);
      machine.start(1, none);
      for (int steps = 0; steps < 1000 && machine.step() != nullptr;) ++steps;
    }
  }
  CHECK(tried > 600);
}

TEST_CASE("dEQP: the front end accepts every valid shader, and works out its types" *
          doctest::skip(areMissing())) {
  using namespace glsl;
  for (const Case& each : allCases()) {
    if (each.expects.ends_with("fail")) continue;
    CAPTURE(each.name);
    for (const auto& [stage, text] : each.shaders) {
      const std::string source = filledIn(each, stage, stage == "vertex");
      // A uniform block is parsed, but Glassbox has nothing to put in one.
      for (const Diagnostic& fault :
           prepareShaders({{"v", "#version 300 es"}, {"f", source}}, true).diagnostics)
        CHECK(fault.message.starts_with("Glassbox cannot fill a uniform block"));
      // GLSL converts nothing by itself, so the two sides of an = have one type.
      const SyntaxTree tree = readShader(source, Origin::FragmentShader).tree;
      for (NodeId id = 1; id < tree.size(); ++id) {
        if (tree[id].kind != NodeKind::Assignment || tree.text(id) != "=") continue;
        if (tree[tree[id].parent].kind == NodeKind::Qualifier) continue;
        CHECK(tree[id].type.base != Type::Base::Unknown);
        CHECK(tree[tree.child(id, 0)].type == tree[tree.child(id, 1)].type);
      }
    }
  }
}

}  // namespace
}  // namespace glassbox::deqp
