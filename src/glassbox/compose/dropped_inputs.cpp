#include "glassbox/compose/dropped_inputs.h"

#include <algorithm>

#include "glassbox/compose/roles.h"
#include "glassbox/glsl/shader.h"
#include "glassbox/glsl/used_inputs.h"

namespace glassbox {
namespace {

void putBack(const std::vector<glsl::UsedInput>& used, Role (*roleOf)(const Variable&),
             std::vector<Variable>& variables, std::vector<ProgramInput>& inputs) {
  for (const glsl::UsedInput& each : used) {
    Variable added{each.name, glslTypeNamed(each.type), each.count};
    bool isListed = false;
    for (const Variable& other : variables) {
      isListed |= other.name == each.name;
      added.location = std::max(added.location, other.location + other.type.columns());
      if (other.type.isSampler()) added.unit = std::max(added.unit, other.unit + other.count);
    }
    if (isListed || added.type.family == GlslType::Family::OtherSampler) continue;
    added.role = roleOf(added);
    inputs.push_back({added.name, added.type, added.count, added.location, "", true});
    variables.push_back(std::move(added));
  }
}

}  // namespace

ProgramInterface withDroppedInputs(ProgramInterface linked) {
  if (!linked.linked()) return linked;
  const auto program = std::make_shared<Program>(*linked.program);
  const WrittenShaders& written = *program->source.written;
  for (const bool isVertex : {true, false}) {
    const glsl::Shader shader =
        glsl::readShader(isVertex ? written.vertex : written.fragment,
                         isVertex ? Origin::VertexShader : Origin::FragmentShader,
                         {written.webGl2, written.extensions});
    putBack(usedInputs(shader.tree, "uniform"), uniformRole, linked.uniforms, program->uniforms);
    if (isVertex)
      putBack(usedInputs(shader.tree, "attribute in"), attributeRole, linked.attributes,
              program->attributes);
  }
  linked.program = program;
  return linked;
}

}  // namespace glassbox
