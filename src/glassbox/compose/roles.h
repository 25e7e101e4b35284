#pragma once

#include <vector>

#include "glassbox/compose/program_interface.h"
#include "glassbox/scene/material.h"

namespace glassbox {

enum class InputKind { Attribute, Uniform };

// What a name means by convention. Case, underscores and a prefix such as a, u or v do not count,
// and the type has to suit the role.
Role attributeRole(const Variable& attribute);
Role uniformRole(const Variable& uniform);

// Sets the role of each of a program's inputs.
void assignRoles(ProgramInterface& program);

// The roles that an input of this type can be bound to.
std::vector<Role> rolesFor(const Variable& input, InputKind kind);

// The input in that role, if its type suits. It has none if that is about lights or instances, and
// there are none.
Variable inRole(Variable input, Role role, const Material& material, InputKind kind);

// The same, with the role that the material binds it to.
Variable asBound(Variable input, const Material& material, InputKind kind);

}  // namespace glassbox
