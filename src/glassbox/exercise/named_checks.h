#pragma once

#include <span>

#include "glassbox/exercise/finding.h"
#include "glassbox/exercise/observation.h"
#include "glassbox/format/exercise.h"

namespace glassbox::exercise {

struct FailedCheck {
  const NamedCheck* check;
  // The first in which it fails.
  int trial;
  Finding finding;
};

// Each span has an observation for every trial. Meshes and calls are looked at in the first.
std::vector<FailedCheck> failedChecks(std::span<const NamedCheck> checks,
                                      std::span<const Observation> seen,
                                      std::span<const Observation> solution);

}  // namespace glassbox::exercise
