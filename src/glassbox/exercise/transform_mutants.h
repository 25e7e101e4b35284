#pragma once

#include "glassbox/exercise/mutant.h"

namespace glassbox::exercise {

// The solution with each classic slip made in its positions, angles, matrices and uniforms,
// wherever the answer differs from it.
std::vector<Mutant> transformMutants(const Json& answer, const Json& solution);

}  // namespace glassbox::exercise
