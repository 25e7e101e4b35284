#pragma once

#include <memory>

#include "glassbox/base/page_memory.h"
#include "glassbox/compose/draw_resources.h"
#include "glassbox/lesson/builtins.h"

namespace glassbox {

// What all the views on a page share.
struct SharedResources {
  // Null while the GL context is lost.
  std::unique_ptr<DrawResources> graphics;
  PageMemory memory;
  WeakCache<ShaderPair> shaders;
  WeakCache<Image> pictures;
  WeakCache<Pictures> samplers;
  BuiltinFiles engineFiles{"", pictures};
  BuiltinFiles lessonFiles{"assets/lessons/", pictures};

  // Call it with null when the context is lost, and with a new renderer when it is back.
  void setRenderer(std::unique_ptr<Renderer> renderer) {
    graphics =
        renderer ? std::make_unique<DrawResources>(std::move(renderer), engineShader) : nullptr;
  }
};

}  // namespace glassbox
