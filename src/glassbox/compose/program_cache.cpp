#include "glassbox/compose/program_cache.h"

#include "glassbox/compose/companion_shader.h"
#include "glassbox/compose/dropped_inputs.h"
#include "glassbox/compose/roles.h"
#include "glassbox/glsl/shader_errors.h"

namespace glassbox {
namespace {

std::vector<Variable> variablesOf(std::vector<ProgramInput>& inputs, const PreparedPair& shaders) {
  std::vector<Variable> variables;
  int nextUnit = 0;
  for (ProgramInput& input : inputs) {
    input.writtenName = shaders.asWritten(input.name);
    variables.push_back(
        {input.writtenName, input.type, input.count, input.location, Role::None, nextUnit});
    if (input.type.isSampler()) nextUnit += input.count;
  }
  return variables;
}

// GL would refuse to draw with these, and say why only in the console.
void refuseUnsupported(const PreparedPair& shaders, ProgramInterface& linked) {
  using Family = GlslType::Family;
  const auto refuse = [&](const Variable& input, const PreparedShader& shader, const char* limit) {
    linked.diagnostics.push_back({Severity::Error,
                                  "Glassbox cannot supply " + input.name + ". " + limit,
                                  shader.file, 0, 0, Origin::Linker});
  };
  for (const Variable& attribute : linked.attributes) {
    if (attribute.type.family == Family::Int || attribute.type.family == Family::Uint)
      refuse(attribute, shaders.vertex, "An attribute must be made of floats.");
  }
  for (const Variable& uniform : linked.uniforms) {
    if (uniform.type.family == Family::OtherSampler)
      refuse(uniform, shaders.fragment, "A sampler must be a sampler2D or a samplerCube.");
  }
}

ProgramInterface linkProgram(Renderer& renderer, const PreparedPair& shaders) {
  ProgramInterface linked;
  linked.notes = shaders.notes;
  linked.hasLoop = shaders.hasLoop;
  linked.writesColor = shaders.writesColor;
  linked.positionFactors = shaders.positionFactors;
  linked.altersCoverage = shaders.altersCoverage;
  linked.declaredUniforms = shaders.declaredUniforms;
  const auto report = [&linked](const Diagnostics& found) {
    linked.diagnostics.insert(linked.diagnostics.end(), found.begin(), found.end());
  };
  report(shaders.diagnostics);
  if (hasErrors(linked.diagnostics)) return linked;

  const glsl::Support& support = shaders.vertex.support;
  const LinkResult result =
      renderer.link({shaders.vertex.text, shaders.fragment.text,
                     WrittenShaders{shaders.vertex.source, shaders.fragment.source, support.webGl2,
                                    support.extensions}});
  if (result.vertexLog) report(explainCompileLog(*result.vertexLog, shaders.vertex));
  if (result.fragmentLog) report(explainCompileLog(*result.fragmentLog, shaders.fragment));
  if (result.linkLog) report(explainLinkLog(*result.linkLog, shaders));
  if (!result.program) return linked;

  linked.attributes = variablesOf(result.program->attributes, shaders);
  linked.uniforms = variablesOf(result.program->uniforms, shaders);
  assignRoles(linked);
  refuseUnsupported(shaders, linked);
  if (!hasErrors(linked.diagnostics)) linked.program = result.program;
  return linked;
}

}  // namespace

const ProgramInterface& ProgramCache::get(const std::shared_ptr<const ShaderPair>& shaders) {
  return asWritten_.get(shaders, [&] {
    return linkProgram(renderer_, prepareShaders(completed(*shaders, support()), support()));
  });
}

const ProgramInterface& ProgramCache::forInspector(
    const std::shared_ptr<const ShaderPair>& shaders) {
  return forInspector_.get(shaders, [&] { return withDroppedInputs(get(shaders)); });
}

const ProgramInterface& ProgramCache::inOneColor(const std::shared_ptr<const ShaderPair>& shaders) {
  return inOneColor_.get(shaders, [&] {
    const ShaderSource flat{"one-color.frag", std::string(engineShaders_("one-color.frag"))};
    return linkProgram(renderer_,
                       prepareShaders({completed(*shaders, support()).vertex, flat}, support()));
  });
}

const std::shared_ptr<const Program>& ProgramCache::get(EngineProgram which) {
  constexpr std::array names{"overlay", "shape", "batch", "points"};
  const auto index = static_cast<std::size_t>(which);
  std::shared_ptr<const Program>& program = engine_.at(index);
  if (!program) {
    const auto text = [&](const char* extension) {
      return std::string(engineShaders_(std::string(names.at(index)) + extension));
    };
    program = renderer_.link({text(".vert"), text(".frag")}).program;
  }
  return program;
}

void ProgramCache::releaseUnused() {
  asWritten_.releaseUnused();
  forInspector_.releaseUnused();
  inOneColor_.releaseUnused();
}

}  // namespace glassbox
