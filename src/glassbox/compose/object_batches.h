#pragma once

#include "glassbox/compose/draw_resources.h"
#include "glassbox/scene/animator.h"

namespace glassbox {

// With fewer objects than this, a batch saves nothing that can be seen, and a call for each is
// easier to learn from.
inline constexpr std::size_t smallestObjectBatch = 32;

// Adds the draws of these objects, in this order. If `batches`, a long run of objects that look
// alike and have the standard shaders becomes one instanced call.
void addDrawsOfObjects(std::span<const Placement* const> shown, bool batches,
                       const PassContext& pass);

}  // namespace glassbox
