#include "glassbox/pipeline/vertex_fetch.h"

#include <algorithm>
#include <cstring>

namespace glassbox::pipeline {
namespace {

// Null for a disabled array, and past the end of the buffer.
const std::uint8_t* rowOf(const Attribute& attribute, std::uint32_t vertex, int instance) {
  const std::uint64_t row = attribute.divisor > 0 ? instance / attribute.divisor : vertex;
  const std::uint64_t start = attribute.offset + row * attribute.step();
  if (!attribute.enabled || start + attribute.length() > attribute.buffer.size) return nullptr;
  return static_cast<const std::uint8_t*>(attribute.buffer.bytes.get()) + start;
}

void fetchInput(glsl::Machine& machine, const LinkedProgram::Input& input,
                const Attribute& attribute, std::span<const std::uint32_t> vertices, int instance) {
  // Floats, which nearly all are, need no converting.
  const bool isPlain = attribute.type == NumberType::Float && input.type.base == glsl::Base::Float;
  for (int lane = 0; lane < std::ssize(vertices); ++lane) {
    const std::uint8_t* row = isPlain ? rowOf(attribute, vertices[lane], instance) : nullptr;
    std::array<glsl::Word, 4> words{0, 0, 0, glsl::bitCast<glsl::Word>(1.0F)};
    if (row != nullptr) {
      for (int i = 0; i < attribute.size; ++i) std::memcpy(&words[i], row + 4 * i, 4);
    } else {
      const glm::dvec4 value = readAttribute(attribute, vertices[lane], instance);
      for (int i = 0; i < 4; ++i) words[i] = glsl::wordFor(value[i], input.type.base);
    }
    for (int i = 0; i < input.type.rows; ++i) machine.set(input.first + i, lane, words[i]);
  }
}

}  // namespace

glm::dvec4 readAttribute(const Attribute& attribute, std::uint32_t vertex, int instance) {
  if (!attribute.enabled) return attribute.constant;
  glm::dvec4 value(0, 0, 0, 1);
  const std::uint8_t* row = rowOf(attribute, vertex, instance);
  for (int i = 0; row != nullptr && i < attribute.size; ++i)
    value[i] = numberAt(row + i * bytesIn(attribute.type), attribute.type, attribute.normalized);
  return value;
}

void fetchVertices(const BoundDraw& bound, std::span<const std::uint32_t> vertices, int instance) {
  instance += bound.draw->batch.instance;
  LinkedProgram& program = *bound.program;
  glsl::Machine& machine = program.vertex.machine;
  const Attribute disabled{.enabled = false};
  for (const LinkedProgram::Input& input : program.inputs) {
    const Attribute* attribute = bound.list->attributeAt(*bound.draw, input.location);
    fetchInput(machine, input, attribute != nullptr ? *attribute : disabled, vertices, instance);
  }
  if (program.instanceId != glsl::zeroRegister) machine.fill(program.instanceId, instance);
  machine.fill(glsl::activeRegister, 0);
  const int count = static_cast<int>(vertices.size());
  for (int lane = 0; lane < count; ++lane) {
    machine.set(glsl::activeRegister, lane, glsl::trueWord);
    if (program.vertexId != glsl::zeroRegister) machine.set(program.vertexId, lane, vertices[lane]);
  }
  machine.start((count + 3) / 4, bound.textures);
}

}  // namespace glassbox::pipeline
