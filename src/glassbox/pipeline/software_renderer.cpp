#include "glassbox/pipeline/software_renderer.h"

#include <algorithm>

namespace glassbox::pipeline {
namespace {

void listInputs(const glsl::Executable& code, glsl::Storage storage,
                std::vector<ProgramInput>& inputs) {
  for (const glsl::Variable& each : code.variables) {
    if (each.storage != storage || !each.isUsed || each.isBuiltin()) continue;
    for (const glsl::Part& part : partsOf(each.whole(), glsl::Split::Structs, code.structures)) {
      const auto same = [&part](const ProgramInput& other) { return other.name == part.name; };
      if (std::any_of(inputs.begin(), inputs.end(), same)) continue;
      const int location =
          inputs.empty() ? 0 : inputs.back().location + inputs.back().type.columns();
      inputs.push_back({part.name, glslTypeNamed(builtinNameOf(part.type)),
                        std::max(part.type.length, 1), location});
    }
  }
}

}  // namespace

LinkResult SoftwareRenderer::link(ProgramSource source) {
  const auto vertex = glsl::compile(source.vertex, Origin::VertexShader, false);
  const auto fragment = glsl::compile(source.fragment, Origin::FragmentShader, false);
  LinkResult result;
  if (!vertex) result.vertexLog = vertex.reason();
  if (!fragment) result.fragmentLog = fragment.reason();
  if (!vertex || !fragment) return result;

  for (const glsl::Variable& input : fragment->variables) {
    if (input.storage != glsl::Storage::Input || !input.isUsed || input.isBuiltin()) continue;
    const glsl::Variable* output = vertex->global(input.name);
    if (output == nullptr || output->type.size() != input.type.size())
      return {.linkLog = "The varying " + input.name + " does not match any in the vertex shader."};
  }
  result.program = std::make_shared<Program>(Program{std::move(source)});
  listInputs(*vertex, glsl::Storage::Input, result.program->attributes);
  listInputs(*vertex, glsl::Storage::Uniform, result.program->uniforms);
  listInputs(*fragment, glsl::Storage::Uniform, result.program->uniforms);
  return result;
}

void SoftwareRenderer::draw(const DrawList& list) {
  Pipeline pipeline(list, caches_, PixelSet(list.canvas.region()));
  // One frame may come as several lists.
  const bool usesCanvas = list.canvas.size != glm::ivec2(0);
  if (usesCanvas && canvas_.region.size == list.canvas.size) pipeline.canvas = std::move(canvas_);
  pipeline.finish();
  if (usesCanvas) canvas_ = std::move(pipeline.canvas);
  targets_ = std::move(pipeline.targets);
}

void SoftwareRenderer::read(const Target& target, Region region, std::uint8_t* pixels) {
  const std::shared_ptr<const Mipmaps> texture =
      target.isCanvas() ? nullptr : targets_.find(target.colors[0].texture);
  region.forEachPixel([&](glm::ivec2 pixel) {
    const Color color = texture                          ? texture->level(0, 0).at({pixel, 0})
                        : canvas_.region.contains(pixel) ? canvas_.colorAt(pixel)
                                                         : Color(0);
    const glm::u8vec4 bytes = bytesOf(color);
    for (int i = 0; i < 4; ++i) *pixels++ = bytes[i];
  });
}

}  // namespace glassbox::pipeline
