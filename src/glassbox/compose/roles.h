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

// The input with the role that the material binds it to, if it binds it and the type suits.
Variable asBound(Variable input, const Material& material, InputKind kind);

}  // namespace glassbox
