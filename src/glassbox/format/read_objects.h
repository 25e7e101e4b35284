#pragma once

#include <array>

#include "glassbox/format/limits.h"
#include "glassbox/format/read_material.h"
#include "glassbox/scene/object.h"

namespace glassbox {

inline constexpr std::array<std::string_view, 3> axisNames{"x", "y", "z"};

std::vector<Object> readObjects(const Field& list, const SceneDefaults& defaults,
                                const Resources& resources, Names& names, SceneLimits& limits);

}  // namespace glassbox
