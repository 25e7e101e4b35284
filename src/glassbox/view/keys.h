#pragma once

#include <string_view>

#include "glassbox/view/view.h"

namespace glassbox {

enum class KeyEffect { Unused, Used, Selected };

// `key` is the browser's name for it: "p", "ArrowLeft". A scene's own keys come first. The rest:
//   n, b      the next and the previous handle, object, or vertex where vertices can be edited
//   Escape    select nothing
//   arrows    move the selected handle or vertex, or else the camera
//   +, -, 0   zoom in, zoom out, put the camera back
KeyEffect pressKey(View& view, std::string_view key);

}  // namespace glassbox
