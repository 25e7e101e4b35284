#pragma once

#include <string_view>

#include "glassbox/lesson/open_lesson.h"

namespace glassbox {

// Cuts a scene's text at each value that is read as the name of a file, so that the page can write
// something else there. The same words in a title or a label are left alone. Each piece is either
// text, or { "name": "a.frag", "text": "..." }, where only a text file has the second key.
Json splitAtFileNames(OpenLesson& lesson, std::string_view text);

}  // namespace glassbox
