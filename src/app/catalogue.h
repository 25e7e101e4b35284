#pragma once

#include <string>
#include <vector>

#include "glassbox/app/open_lesson.h"

// The built-in lessons.
namespace glassbox {

// In teaching order.
std::vector<std::string> lessonIds();

Result<OpenLesson::Source> builtinLesson(std::string_view id);

}  // namespace glassbox
