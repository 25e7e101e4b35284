#pragma once

#include "glassbox/draw/render_state.h"
#include "glassbox/draw/texture.h"

// Stage 10, blending: the last, in which a fragment's colour meets its pixel's.
namespace glassbox::pipeline {

// What a pixel of that format holds once the fragment has been written to it.
Color blendInto(Color pixel, Color fragment, const RenderState& state,
                TexelFormat format = TexelFormat::Rgba8);

}  // namespace glassbox::pipeline
