#include "glassbox/pipeline/fragment_shading.h"

namespace glassbox::pipeline {

using glsl::bitCast;

void loadQuad(const BoundDraw& bound, const ShadedVertices& vertices, const Quad& quad, int place) {
  using glsl::Floats;
  const LinkedProgram& program = *bound.program;
  glsl::Machine& machine = bound.program->fragment.machine;
  const auto set = [&](Register at, auto values) {
    machine[at][place] = bitCast<glsl::Words>(values);
  };

  const auto [a, b, c] = quad.primitive.slots;
  for (int i = 0; i < std::ssize(program.varyings); ++i) {
    const LinkedProgram::Varying& varying = program.varyings[i];
    const auto at = [&](int slot) { return bitCast<float>(vertices.varying(slot, i)); };
    if (varying.isFlat || a == c) {
      // From the last corner, which GL calls the provoking vertex.
      set(varying.to, glsl::Words{} + vertices.varying(c, i));
    } else {
      // In this form, a value that is the same at every corner comes out exactly.
      set(varying.to, at(a) + quad.weights.ofCorner[1] * (at(b) - at(a)) +
                          quad.weights.ofCorner[2] * (at(c) - at(a)));
    }
  }

  const Floats x = static_cast<float>(quad.corner.x) + Floats{0.5F, 1.5F, 0.5F, 1.5F};
  const Floats y = static_cast<float>(quad.corner.y) + Floats{0.5F, 0.5F, 1.5F, 1.5F};
  if (Register at = program.fragCoord; at != glsl::zeroRegister) {
    for (const Floats& each : {x, y, quad.depth, quad.weights.inverseW}) set(at++, each);
  }
  if (program.pointCoord != glsl::zeroRegister) {
    // It counts from the point's top left.
    const ClipVertex& point = vertices[a];
    set(program.pointCoord, 0.5F + (x - point.window.x) / point.pointSize);
    set(program.pointCoord + 1, 0.5F - (y - point.window.y) / point.pointSize);
  }
  if (program.frontFacing != glsl::zeroRegister)
    set(program.frontFacing, glsl::Words{} + (quad.facing.isFront ? glsl::trueWord : 0));
  const unsigned running = program.fragment.code.usesDerivatives ? 15 : quad.covered;
  set(glsl::activeRegister, (running & glsl::Words{1, 2, 4, 8}) != 0);
}

Color outputColor(const LinkedProgram& program, int lane, std::size_t buffer) {
  Color color(0, 0, 0, 1);
  for (int i = 0; buffer < program.outputs.size() && i < program.outputs[buffer].size; ++i)
    color[i] =
        bitCast<float>(program.fragment.machine.get(program.outputs[buffer].first + i, lane));
  return color;
}

}  // namespace glassbox::pipeline
