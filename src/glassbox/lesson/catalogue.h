#pragma once

#include <string>
#include <vector>

#include "glassbox/base/result.h"
#include "glassbox/lesson/scene_file.h"

// The built-in lessons.
namespace glassbox {

// In teaching order.
std::vector<std::string> lessonIds();

Result<std::shared_ptr<const SceneFile>> builtinLesson(std::string_view id);

}  // namespace glassbox
