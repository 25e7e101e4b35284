#pragma once

#include "glassbox/format/reading.h"
#include "glassbox/scene/material.h"

namespace glassbox {

// Reads an object's "texture", "textures", "filter" and "wrap". `passes` are the scene's, by name.
// The material must know by now whether it `isStandard`.
void readTextures(Fields& object, Words passes, const Resources& resources, Material& material);

}  // namespace glassbox
