#pragma once

#include "glassbox/glsl/constants.h"
#include "glassbox/glsl/rewrite.h"

namespace glassbox::glsl {

inline bool choosesSampler(const Node& node) {
  return node.kind == NodeKind::Index && node.type.base == Type::Base::Sampler;
}

// 1.00 lets a loop's counter choose from an array of samplers, and 3.00 takes only a constant. So
//     f(maps[i])
// becomes
//     (i == 1 ? f(maps[1]) : f(maps[0]))
// Returns the first call that has such an argument, or absent.
NodeId branchOnSamplerIndices(const SyntaxTree& tree, const std::vector<Constness>& constants,
                              Rewrite& rewrite);

}  // namespace glassbox::glsl
