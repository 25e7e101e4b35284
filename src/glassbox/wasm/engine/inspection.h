#pragma once

#include "glassbox/wasm/engine/messages.h"

// What the inspector asks of the engine: a frame's DrawList, and the little about the scene that a
// DrawList does not say. web/inspector/scene.ts has the other side.
namespace glassbox {

Json packFrame(const Request& request);
Json releasePackedFrame(const Request& request);

Json inspectCamera(const Request& request);
Json inspectObjects(const Request& request);
Json inspectBodies(const Request& request);
Json inspectInvisibleBodies(const Request& request);

}  // namespace glassbox
