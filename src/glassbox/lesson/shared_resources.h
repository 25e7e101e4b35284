#pragma once

#include <memory>

#include "glassbox/compose/renderer.h"
#include "glassbox/lesson/builtins.h"

namespace glassbox {

// What all the views on a page share.
struct SharedResources {
  // Null while the GL context is lost.
  std::unique_ptr<Renderer> renderer;
  WeakCache<ShaderPair> shaders;
  WeakCache<Image> pictures;
  BuiltinFiles engineFiles{"", pictures};
  BuiltinFiles lessonFiles{"assets/lessons/", pictures};

  Instruments* instruments() const { return renderer ? renderer->instruments() : nullptr; }
};

}  // namespace glassbox
