#pragma once

#include "glassbox/wasm/judge/module.h"

namespace glassbox::exercise {

// Starts to draw the target, the answer, and where they differ.
Json beginPictures(const Request& request);

}  // namespace glassbox::exercise
