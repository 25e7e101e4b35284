#pragma once

#include "glassbox/format/reading.h"
#include "glassbox/scene/body.h"

namespace glassbox {

inline constexpr int mostBodies = 2'000'000;

std::vector<Body> readBodies(const Field& list, Names& names);
std::vector<SystemPlan> readSystems(const Field& list, Names& names);

}  // namespace glassbox
