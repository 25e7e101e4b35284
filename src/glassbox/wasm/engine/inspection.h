#pragma once

#include "glassbox/wasm/engine/messages.h"

// The inspector's questions about what a view draws. None of them changes the picture.
// web/inspector/questions.ts has their shapes as types. An answer with too many numbers for JSON
// leaves them in `Engine::bulk`. One that needs the shaders' values is null if the GPU cannot give
// them.
namespace glassbox {

Json inspectScene(const Request& request);
Json inspectDraws(const Request& request);
Json inspectPixel(const Request& request);
Json inspectVertex(const Request& request);
Json inspectEdges(const Request& request);
Json inspectWatch(const Request& request);
Json inspectInvisible(const Request& request);
Json releaseInspector(const Request& request);

}  // namespace glassbox
