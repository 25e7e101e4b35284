#pragma once

#include <string_view>

#include "glassbox/base/image.h"
#include "glassbox/base/result.h"

namespace glassbox {

// For the built-in textures. The browser decodes users' pictures.
Result<Image> decodePng(std::string_view bytes);

}  // namespace glassbox
