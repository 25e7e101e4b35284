#pragma once

#include "glassbox/glsl/rewrite.h"

namespace glassbox::glsl {

// A uniform that both stages declare links only if they give it the same precision, and their
// defaults differ. This makes every such uniform highp in both, with the members of its struct.
// Returns those of the fragment shader's Variables whose precisions differed as they were written.
std::vector<NodeId> matchUniformPrecisions(const SyntaxTree& vertex, Rewrite& vertexRewrite,
                                           const SyntaxTree& fragment, Rewrite& fragmentRewrite);

}  // namespace glassbox::glsl
