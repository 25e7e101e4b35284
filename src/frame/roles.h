#pragma once

#include "glassbox/frame/program_interface.h"

namespace glassbox {

// Case, underscores and an a, u or v prefix do not count. The type has to suit the role.
Role attributeRole(const Variable& attribute);
Role uniformRole(const Variable& uniform);

}  // namespace glassbox
