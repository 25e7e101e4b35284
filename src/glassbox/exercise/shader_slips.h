#pragma once

#include <optional>

#include "glassbox/exercise/finding.h"
#include "glassbox/exercise/shader_editor.h"

namespace glassbox::exercise {

// A small change to a shader. Made to the solution, it may put a slip in. Made to an answer, it may
// take one out.
struct Mutation {
  // Nothing for a change that only leaves a term out. That is no classic slip, but it is what some
  // of them look like: a highlight on the wrong side can be the same as none at all.
  std::optional<Slip> slip;
  std::vector<Edit> edits;
  // The variable or the expression to look at.
  std::string subject;
  // These follow "Yours is what you get if". One that is empty means that the change is no classic
  // slip in that direction.
  std::string ifPutIn;
  std::string ifTakenOut;
};

// Every one that the shader has a place for. Some will not compile.
std::vector<Mutation> mutationsOf(const ShaderEditor& shader);

}  // namespace glassbox::exercise
