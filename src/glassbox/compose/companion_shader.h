#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "glassbox/base/diagnostic.h"
#include "glassbox/glsl/shader_pair.h"
#include "glassbox/glsl/support.h"
#include "glassbox/scene/role.h"

namespace glassbox {

// A varying whose name says what it holds, such as `vNormal`.
struct KnownVarying {
  std::string name;
  std::string type;
  Role role = Role::None;
};

std::vector<KnownVarying> knownVaryings(std::string_view source, Origin stage,
                                        const glsl::Support& support = {});

// The pair with both stages written out. Where the user gave only one, the other is written to suit
// its known varyings.
ShaderPair completed(ShaderPair pair, const glsl::Support& support = {});

}  // namespace glassbox
