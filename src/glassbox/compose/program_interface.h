#pragma once

#include <memory>
#include <string>
#include <vector>

#include "glassbox/base/diagnostic.h"
#include "glassbox/draw/program.h"
#include "glassbox/scene/role.h"

namespace glassbox {

// An input of a program, under the name that its author wrote, with what that name means.
struct Variable {
  std::string name;
  GlslType type;
  // More than 1 for an array.
  int count = 1;
  int location = 0;
  Role role = Role::None;
  // A sampler's texture unit.
  int unit = 0;

  int numbers() const { return type.components * count; }
};

// What came of compiling and linking a pair of shaders.
struct ProgramInterface {
  Diagnostics diagnostics;
  // In the same order as the program's own.
  std::vector<Variable> attributes;
  std::vector<Variable> uniforms;
  // Null if the diagnostics have an error.
  std::shared_ptr<const Program> program{};
  // As in PreparedPair.
  Diagnostics notes{};
  bool hasLoop = false;
  bool writesColor = true;
  std::vector<std::string> positionFactors{};
  bool altersCoverage = false;
  std::vector<std::string> declaredUniforms{};

  bool linked() const { return program != nullptr; }
};

}  // namespace glassbox
