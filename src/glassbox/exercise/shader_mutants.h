#pragma once

#include <span>

#include "glassbox/exercise/mutant.h"
#include "glassbox/exercise/observation.h"

namespace glassbox::exercise {

// For each shader in which the answer differs from the solution. Those that mend the answer come
// first, since they point at the student's own line. `program` is the answer's, if it is one.
std::vector<Mutant> shaderMutants(const DrawList& answer, const DrawList& solution,
                                  const std::optional<std::string>& program);

// False if only draws on the canvas have that shader.
bool swapShader(DrawList& list, const ShaderSwap& swap);

}  // namespace glassbox::exercise
