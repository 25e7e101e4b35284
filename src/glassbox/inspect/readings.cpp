#include "glassbox/inspect/readings.h"

#include <algorithm>

#include "glassbox/inspect/trace.h"
#include "glassbox/pipeline/vertex_fetch.h"

namespace glassbox::inspect {

std::optional<VertexReading> readVertex(Frame& frame, VertexPlace vertex) {
  const Invocation run(frame, vertex);
  if (run.machine == nullptr) return std::nullopt;
  run.machine->run();
  if (run.machine->wasStopped()) return std::nullopt;

  VertexReading reading;
  const Draw& draw = *run.bound.draw;
  for (const ProgramInput& input : draw.program->attributes) {
    if (input.isDropped) continue;
    NamedNumbers row{input.shownName(), {}};
    for (int column = 0; column < input.type.columns(); ++column) {
      const Attribute* attribute = frame.list.attributeAt(draw, input.location + column);
      if (attribute == nullptr || !attribute->enabled) continue;
      const glm::dvec4 value =
          pipeline::readAttribute(*attribute, vertex.index, draw.batch.instance + vertex.instance);
      for (int i = 0; i < attribute->size; ++i) row.numbers.push_back(value[i]);
    }
    if (!row.numbers.empty()) reading.attributes.push_back(std::move(row));
  }
  const glsl::Register position = run.bound.program->position;
  for (int i = 0; i < 4 && position != glsl::zeroRegister; ++i)
    reading.clip[i] = static_cast<float>(run.number(position + i));
  for (const glsl::Variable& each : run.machine->code().variables) {
    if (each.storage == glsl::Storage::Output && !each.isBuiltin())
      reading.varyings.push_back({each.name, run.numbersOf(each)});
  }
  return reading;
}

PrimitiveReading readPrimitive(Frame& frame, const Fragment& fragment) {
  PrimitiveReading reading;
  const int count = cornersPerPrimitive(frame.list.draws[fragment.draw].range.mode);
  for (int i = 0; i < count; ++i) {
    const std::optional<VertexReading> vertex =
        readVertex(frame, {fragment.draw, fragment.instance, fragment.vertices[i]});
    if (!vertex) return {};
    reading.vertices.push_back(*vertex);
  }

  const Invocation run(frame, fragment);
  const pipeline::LinkedProgram& program = *run.bound.program;
  reading.varyings = reading.vertices.back().varyings;
  for (std::size_t i = 0; i < reading.varyings.size(); ++i) {
    NamedNumbers& varying = reading.varyings[i];
    const glsl::Variable* received = program.fragment.code.global(varying.name);
    if (received != nullptr && received->storage == glsl::Storage::Input) {
      varying.numbers = run.numbersOf(*received);
    } else if (!program.vertex.code.global(varying.name)->isFlat) {
      // The fragment shader does not declare it, so the pipeline has not interpolated it.
      for (std::size_t k = 0; k < varying.numbers.size(); ++k) {
        varying.numbers[k] = 0;
        for (int corner = 0; corner < count; ++corner)
          varying.numbers[k] +=
              fragment.weights[corner] * reading.vertices[corner].varyings[i].numbers[k];
      }
    }
  }
  const ClipPolygon seen = pipeline::clipped(
      {&run.corners[0], &run.corners[std::min(1, count - 1)], &run.corners[count - 1]}, count);
  reading.outline.assign(seen.corners.begin(), seen.corners.begin() + seen.count);
  return reading;
}

std::vector<glm::vec4> edgesOf(Frame& frame, int object) {
  constexpr std::int64_t mostPrimitives = 4000;
  const Slice draws = frame.objects()[object].draws;
  std::int64_t all = 0;
  for (const Draw& draw : draws.of(frame.list.draws))
    all += std::int64_t{primitiveCount(draw.range.mode, draw.range.count)} * draw.instances;

  std::vector<glm::vec4> ends;
  pipeline::BoundDraw bound;
  pipeline::Assembler assembler;
  pipeline::Batch batch;
  pipeline::ShadedVertices shaded;
  std::int64_t met = 0;
  for (int draw = draws.first; draw < draws.first + draws.count && frame.bind(bound, draw);
       ++draw) {
    for (assembler.begin(*bound.draw); assembler.next(batch);) {
      std::vector<std::uint32_t> vertices;
      for (const pipeline::Primitive& each : batch.primitives) {
        if (met++ % (1 + all / mostPrimitives) != 0) continue;
        for (int end = 1; end <= 2 * bound.corners(); ++end)
          vertices.push_back(batch.verticesOf(each)[end / 2 % bound.corners()]);
      }
      if (!shaded.shade(bound, vertices, batch.instance)) return {};
      for (int slot = 0; slot < std::ssize(vertices); ++slot) ends.push_back(shaded[slot].clip);
    }
  }
  return ends;
}

std::string whyStopped(Frame& frame, int draw, std::span<const Fragment> fragments) {
  if (const char* unknown = frame.list.draws[draw].unknown)
    return std::string("Glassbox cannot follow this draw, as it depends on ") + unknown + ".";
  pipeline::BoundDraw bound;
  if (!frame.bind(bound, draw))
    return "Glassbox cannot run its shaders. " +
           frame.caches.linked(frame.list.draws[draw].program).reason();
  const auto own = std::find_if(fragments.begin(), fragments.end(),
                                [draw](const Fragment& each) { return each.draw == draw; });
  const std::string found = own != fragments.end()
                                ? record(Invocation(frame, *own), false).stopped
                                : record(Invocation(frame, VertexPlace{draw}), false).stopped;
  return found.empty() ? "One of its shaders ran for so long that it was stopped. It may have a "
                         "loop that never ends."
                       : found;
}

}  // namespace glassbox::inspect
