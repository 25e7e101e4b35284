#pragma once

#include "glassbox/scene/material.h"

namespace glassbox {

// The pair with both stages written out. Where the user gave only one, the other is written to suit
// it, by what the names of its varyings mean.
ShaderPair completed(ShaderPair pair);

}  // namespace glassbox
