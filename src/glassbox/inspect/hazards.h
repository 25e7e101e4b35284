#pragma once

#include <string>
#include <vector>

#include "glassbox/interpreter/executable.h"

// What makes a shader work on one GPU and fail on the next.
namespace glassbox::inspect {

struct Hazard {
  enum class Kind { NotFinite, UndefinedResult, Uninitialised, OutOfRange };

  Kind kind = Kind::NotFinite;
  int line = 0;
  // Code is between backticks.
  std::string message;
  // Where in the trace it first came up.
  int moment = 0;
};

// The latest numbers of each expression, by its node.
using LatestValues = std::vector<std::vector<double>>;

// Each of these looks at an expression that has just been worked out. It says what is wrong with
// it, in words that follow the expression's own text; or gives "".

// "takes the square root of −0.2, for which …"
std::string whyUndefined(const glsl::SyntaxTree& tree, glsl::NodeId node,
                         const LatestValues& latest);
// "makes a NaN: …". Only where none of its operands had one.
std::string whyNotFinite(const glsl::SyntaxTree& tree, glsl::NodeId node,
                         const LatestValues& latest);

}  // namespace glassbox::inspect
