#pragma once

#include "glassbox/format/limits.h"
#include "glassbox/scene/object.h"

namespace glassbox {

// `mesh` is what they are copies of. Null if the object has no "instances".
std::shared_ptr<const Instances> readInstances(const Field& field, const Mesh* mesh,
                                               SceneLimits& limits);

}  // namespace glassbox
