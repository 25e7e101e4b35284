#include "glassbox/view/position_formula.h"

#include <algorithm>

#include "glassbox/compose/roles.h"

namespace glassbox {
namespace {

bool readsProjection(const ProgramInterface& program, const Material& material) {
  return std::any_of(program.uniforms.begin(), program.uniforms.end(), [&](const Variable& each) {
    const Role role = asBound(each, material, InputKind::Uniform).role;
    return role == Role::Projection || role == Role::ViewProjection ||
           role == Role::ModelViewProjection;
  });
}

}  // namespace

PositionFormula formulaOf(const Placement& placement, const ProgramInterface* program,
                          const Viewport& viewport, std::span<const ShadedPosition> samples) {
  const auto explains = [&](const glm::mat4& clipFromModel) {
    return std::all_of(samples.begin(), samples.end(), [&](const ShadedPosition& each) {
      const glm::vec4 expected = clipFromModel * glm::vec4(each.position, 1);
      return glm::distance(expected, each.clip) <= 1e-4F * (1 + glm::length(expected));
    });
  };
  const glm::mat4& model = placement.worldFromModel;
  const glm::mat4& view = viewport.eyeFromWorld();
  const glm::mat4& projection = viewport.clipFromEye();
  glm::mat4 usual = projection * view * model;
  if (explains(usual)) return PositionFormula::Usual;
  if (explains(glm::mat4(1))) return PositionFormula::Untransformed;
  const glm::mat4 swapped = view * model * projection;
  if (explains(swapped) || explains(model * view * projection)) return PositionFormula::Reversed;
  if (explains(glm::transpose(usual)) || explains(glm::transpose(swapped)))
    return PositionFormula::RowVector;
  usual[3] = glm::vec4(0);
  if (explains(usual)) return PositionFormula::Direction;

  // Taken back through the projection, each must be a point, with a w of 1.
  const glm::mat4 eyeFromClip = glm::inverse(projection);
  const auto isPoint = [&](const ShadedPosition& each) {
    return std::abs((eyeFromClip * each.clip).w - 1) < 1e-2F;
  };
  const bool projects = program != nullptr &&
                        readsProjection(*program, *placement.object->material) &&
                        std::all_of(samples.begin(), samples.end(), isPoint);
  return projects ? PositionFormula::Projected : PositionFormula::Other;
}

}  // namespace glassbox
