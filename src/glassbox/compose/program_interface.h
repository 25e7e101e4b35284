#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "glassbox/base/diagnostic.h"
#include "glassbox/scene/role.h"

namespace glassbox {

struct GlslType {
  enum class Family { Float, Int, Uint, Matrix, Sampler2D, SamplerCube, Unsupported };

  std::string_view name = "float";
  // Decides which uniform call sets it. A bool is set as an int.
  Family family = Family::Float;
  // 3 for a vec3, 9 for a mat3.
  int components = 1;

  bool isSampler() const { return family == Family::Sampler2D || family == Family::SamplerCube; }
};

// An attribute or uniform that a linked program really uses.
struct Variable {
  std::string name;
  GlslType type;
  // More than 1 for an array.
  int count = 1;
  int location = 0;
  Role role = Role::None;
  // A sampler's texture unit.
  int unit = 0;
};

// What GL says about a pair of shaders once it has compiled and linked them.
struct ProgramInterface {
  Diagnostics diagnostics;
  std::vector<Variable> attributes;
  std::vector<Variable> uniforms;

  bool linked() const { return !hasErrors(diagnostics); }
};

}  // namespace glassbox
