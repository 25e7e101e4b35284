#pragma once

#include <vector>

#include "glassbox/view/view.h"

// The inspector's questions about what a view draws. web/inspector/questions.ts has their shapes as
// types.
namespace glassbox {

// None of them changes the picture. An answer with too
// many numbers for JSON leaves them in `bulk`.
Json inspect(View& view, const Json& question, std::vector<glm::vec4>& bulk);

}  // namespace glassbox
