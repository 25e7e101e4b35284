#include "glassbox/pipeline/linked_program.h"

#include <algorithm>

namespace glassbox::pipeline {

using glsl::Storage;

Result<std::shared_ptr<LinkedProgram>> LinkedProgram::link(const Program& program) {
  const ProgramSource& source = program.source;
  const WrittenShaders written = source.written.value_or(
      WrittenShaders{source.vertex, source.fragment, false, std::string(glsl::webGl1Extensions)});
  const glsl::Support support(written.webGl2, written.extensions);
  Result<glsl::Executable> vertex = glsl::compile(written.vertex, Origin::VertexShader, support);
  Result<glsl::Executable> fragment =
      glsl::compile(written.fragment, Origin::FragmentShader, support);
  if (!vertex || !fragment) return Failure{vertex ? fragment.reason() : vertex.reason()};
  return std::make_shared<LinkedProgram>(program, std::move(*vertex), std::move(*fragment));
}

LinkedProgram::LinkedProgram(const Program& program, glsl::Executable vertexCode,
                             glsl::Executable fragmentCode)
    : vertex(std::move(vertexCode)),
      fragment(std::move(fragmentCode)),
      vertexId(vertex.code.builtin("gl_VertexID")),
      instanceId(vertex.code.builtin("gl_InstanceID")),
      position(vertex.code.builtin("gl_Position")),
      pointSize(vertex.code.builtin("gl_PointSize")),
      fragCoord(fragment.code.builtin("gl_FragCoord")),
      frontFacing(fragment.code.builtin("gl_FrontFacing")),
      pointCoord(fragment.code.builtin("gl_PointCoord")),
      fragDepth(std::max(fragment.code.builtin("gl_FragDepth"),
                         fragment.code.builtin("gl_FragDepthEXT"))) {
  for (const ProgramInput& attribute : program.attributes) {
    const glsl::Variable* variable = vertex.code.global(attribute.shownName());
    if (variable == nullptr || !variable->type.isNumeric()) continue;
    std::fill_n(vertex.isGiven.begin() + variable->first, variable->type.size(), true);
    int location = attribute.location;
    for (const glsl::Part& column : partsOf(variable->whole(), glsl::Split::ToVectors, {}))
      inputs.push_back({location++, column.offset, column.type});
  }
  matchUniforms(program, vertex);
  matchUniforms(program, fragment);
  matchVaryings();
  findOutputs();
}

void LinkedProgram::matchUniforms(const Program& program, Stage& stage) {
  std::map<std::string, glsl::Part> declared;
  for (const glsl::Variable& each : stage.code.variables) {
    if (each.storage != Storage::Uniform) continue;
    if (each.isBuiltin())
      depthRanges_.push_back({&stage.machine, each.first, glsl::Base::Float, 0, 3});
    for (const glsl::Part& part :
         partsOf(each.whole(), glsl::Split::Structs, stage.code.structures))
      declared[part.name] = part;
    // GL names a block's members after the block, where the shader names them after its instance.
    if (each.type.base != glsl::Base::Struct) continue;
    const glsl::Part block{stage.code.structures[each.type.structure].name, each.type, each.first};
    for (const glsl::Part& part : partsOf(block, glsl::Split::Structs, stage.code.structures))
      declared.emplace(part.name, part);
  }
  int from = 0;
  for (const ProgramInput& uniform : program.uniforms) {
    if (const auto found = declared.find(uniform.shownName()); found != declared.end()) {
      const glsl::Part& part = found->second;
      uniforms_.push_back({&stage.machine, part.offset, part.type.base, from,
                           std::min(uniform.numbers(), part.type.size())});
      std::fill_n(stage.isGiven.begin() + part.offset, uniforms_.back().count, true);
    }
    from += uniform.numbers();
  }
}

void LinkedProgram::matchVaryings() {
  for (const glsl::Variable& input : fragment.code.variables) {
    if (input.storage != Storage::Input || input.isBuiltin()) continue;
    const glsl::Variable* output = vertex.code.global(input.name);
    if (output == nullptr || output->storage != Storage::Output) continue;
    for (int i = 0; i < std::min(input.type.size(), output->type.size()); ++i)
      varyings.push_back({output->first + i, input.first + i, input.isFlat});
  }
}

void LinkedProgram::findOutputs() {
  constexpr int mostBuffers = 16;
  for (const glsl::Variable& each : fragment.code.variables) {
    if (each.storage != Storage::Output || !each.isWritten || each.first == fragDepth) continue;
    int location = each.location;
    for (const glsl::Part& part :
         partsOf(each.whole(), glsl::Split::ToVectors, fragment.code.structures)) {
      if (location < 0 || location >= mostBuffers) break;
      if (location >= std::ssize(outputs)) outputs.resize(location + 1);
      outputs[location++] = {part.offset, part.type.size()};
    }
  }
}

void LinkedProgram::setUniforms(std::span<const double> values, glm::vec2 depthRange) {
  const auto set = [](const UniformSlot& slot, std::span<const double> all) {
    for (int i = 0; i < slot.count && slot.from + i < std::ssize(all); ++i) {
      const glsl::Word word = glsl::wordFor(all[slot.from + i], slot.base);
      // Most stay the same from one draw to the next.
      if (slot.machine->get(slot.first + i, 0) != word) slot.machine->fill(slot.first + i, word);
    }
  };
  for (const UniformSlot& slot : uniforms_) set(slot, values);
  const std::array<double, 3> range{depthRange.x, depthRange.y, depthRange.y - depthRange.x};
  for (const UniformSlot& slot : depthRanges_) set(slot, range);
}

}  // namespace glassbox::pipeline
