#pragma once

#include <algorithm>
#include <string>
#include <vector>

namespace glassbox {

enum class Severity { Error, Warning };

// What was being read when the fault was found.
enum class Origin { Scene, VertexShader, FragmentShader, Linker };

// Something wrong in a user's file. Lines and columns count from 1; 0 means unknown.
struct Diagnostic {
  Severity severity = Severity::Error;
  std::string message;
  std::string file;
  int line = 0;
  int column = 0;
  Origin origin = Origin::Scene;

  bool operator==(const Diagnostic&) const = default;
};

using Diagnostics = std::vector<Diagnostic>;

inline bool hasErrors(const Diagnostics& diagnostics) {
  return std::any_of(diagnostics.begin(), diagnostics.end(),
                     [](const Diagnostic& each) { return each.severity == Severity::Error; });
}

}  // namespace glassbox
