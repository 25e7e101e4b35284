#pragma once

#include "glassbox/format/limits.h"
#include "glassbox/scene/object.h"

namespace glassbox {

// `mesh` is what they are copies of. Null if the object has no "instances".
std::shared_ptr<const Instances> readInstances(const Field& field, const Mesh* mesh,
                                               SceneLimits& limits);

// A count below 0 gives them back.
void countInstances(int count, const Mesh* mesh, const Field& field, SceneLimits& limits);

}  // namespace glassbox
