#pragma once

#include <array>

#include "glassbox/format/read_material.h"
#include "glassbox/format/scene_record.h"
#include "glassbox/scene/object.h"

namespace glassbox {

inline constexpr std::array<std::string_view, 3> axisNames{"x", "y", "z"};

// Makes `objects` what the list says. They and `record` are either empty, or as they were when an
// earlier list was read. `defaultsDiffer` if the scene's shaders, uniforms or lights have changed.
void readObjects(const Field& list, const SceneDefaults& defaults, bool defaultsDiffer,
                 const Resources& resources, Names& names, SceneRecord& record,
                 std::vector<Object>& objects);

}  // namespace glassbox
