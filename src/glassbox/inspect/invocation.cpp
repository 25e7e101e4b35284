#include "glassbox/inspect/invocation.h"

#include "glassbox/pipeline/vertex_fetch.h"

namespace glassbox::inspect {

Invocation::Invocation(Frame& frame, VertexPlace vertex) : draw(vertex.draw) {
  if (!frame.bind(bound, draw)) return;
  fetchVertices(bound, {&vertex.index, 1}, vertex.instance);
  machine = &bound.program->vertex.machine;
}

Invocation::Invocation(Frame& frame, const Fragment& fragment) : draw(fragment.draw) {
  if (!frame.bind(bound, draw)) return;
  const int count = bound.corners();
  if (!corners.shade(bound, std::span(fragment.vertices).first(count), fragment.instance)) return;
  const std::array slots{0, std::min(1, count - 1), count - 1};
  const pipeline::Interpolation across({&corners[0], &corners[slots[1]], &corners[slots[2]]}, count,
                                       bound.viewport, bound.draw->state);
  const glm::ivec2 corner = fragment.pixel & ~1;
  lane = 2 * (fragment.pixel.y - corner.y) + (fragment.pixel.x - corner.x);
  loadQuad(bound, corners,
           {corner,
            1U << lane,
            {0, slots},
            {fragment.isFront},
            across.depthAt(corner),
            across.weightsAt(corner)},
           0);
  machine = &bound.program->fragment.machine;
  machine->start(1, bound.textures);
}

std::vector<double> Invocation::numbersOf(const glsl::Variable& variable) const {
  std::vector<double> numbers;
  for (const glsl::Part& part :
       partsOf(variable.whole(), glsl::Split::Structs, machine->code().structures)) {
    for (int i = 0; i < part.type.size(); ++i)
      numbers.push_back(number(part.offset + i, part.type.base));
  }
  return numbers;
}

}  // namespace glassbox::inspect
