#pragma once

#include "glassbox/glsl/shader.h"

namespace glassbox::glsl {

struct ExtensionUse {
  // One of `webGl1Extensions` that the context has.
  std::string name;
  Place place;
  // It has an #extension line. If not, the shader just uses what the extension gives.
  bool requested = false;
};

// Those that a GLSL ES 1.00 shader asks for or needs, each once.
std::vector<ExtensionUse> extensionsUsed(const Shader& shader);

// What JavaScript's getExtension() calls it.
std::string_view webGlNameOf(std::string_view extension);

}  // namespace glassbox::glsl
