#pragma once

#include <optional>

#include "glassbox/draw/draw_list.h"

// Passes that draw into textures.
namespace glassbox::inspect {

// The last pass before `pass` to have drawn that face or layer of a texture. It looks through a
// copy from another texture, as when a multisampled picture is resolved.
std::optional<int> passThatDrew(const DrawList& list, int pass, const Texture& texture, int layer);

// The frame up to the end of a pass, with that pass's target in place of the canvas. So the
// inspector can ask of a render target all that it asks of the canvas. Draws and passes keep their
// numbers.
DrawList withTargetAsCanvas(const DrawList& list, int pass);

// What the canvas would have to be, to stand in for a pass's target.
DrawingBuffer canvasLike(const DrawList& list, const Target& target);

}  // namespace glassbox::inspect
