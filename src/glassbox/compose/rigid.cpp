#include "glassbox/compose/rigid.h"

#include "glassbox/compose/mesh_buffers.h"
#include "glassbox/compose/roles.h"

namespace glassbox {
namespace {

// A letter for each of the matrices that make it up, or "x" for the position.
std::string_view lettersOf(Role role) {
  switch (role) {
    case Role::Projection:
      return "P";
    case Role::View:
      return "V";
    case Role::Model:
      return "M";
    case Role::ModelView:
      return "VM";
    case Role::ViewProjection:
      return "PV";
    case Role::ModelViewProjection:
      return "PVM";
    case Role::InstanceMatrix:
      return "I";
    case Role::Position:
      return "x";
    default:
      return "?";
  }
}

Role roleOfFactor(const std::string& name, const Object& object, const ProgramInterface& program) {
  const Material& material = *object.material;
  for (const Variable& each : program.uniforms) {
    if (each.name == name && each.type.name == "mat4" && !material.sets(name))
      return asBound(each, material, InputKind::Uniform).role;
  }
  const bool isCustom =
      findCustomAttribute(object.mesh->custom, name) != nullptr ||
      (object.instances && findCustomAttribute(object.instances->custom, name) != nullptr);
  for (const Variable& each : program.attributes) {
    if (each.name == name && each.type.components > 2 && !isCustom)
      return asBound(each, material, InputKind::Attribute).role;
  }
  return Role::None;
}

}  // namespace

bool isDrawnRigidly(const Object& object, const ProgramInterface& program) {
  // Positions that are read from an interleaved buffer may have a w of their own.
  if (program.altersCoverage || !program.writesColor || object.mesh->interleaved) return false;
  std::string product;
  for (const std::string& name : program.positionFactors)
    product += lettersOf(roleOfFactor(name, object, program));
  return product == (object.instances ? "PVMIx" : "PVMx");
}

}  // namespace glassbox
