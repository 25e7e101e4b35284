#pragma once

#include <string>
#include <vector>

#include "glassbox/base/result.h"
#include "glassbox/lesson/scene_file.h"

// The built-in lessons.
namespace glassbox {

// In teaching order.
std::vector<std::string> lessonIds();

// Those that the browser's engine cannot open until glassbox-lessons.js has brought their files.
std::vector<std::string> laterLessonIds();

// The message for an id that is not among them, with the likely fix.
std::string noSuchLesson(std::string_view id);

Result<std::shared_ptr<const SceneFile>> builtinLesson(std::string_view id);

}  // namespace glassbox
