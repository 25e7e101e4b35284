#pragma once

#include "glassbox/glsl/shader.h"

// Glassbox runs shaders that plain WebGL would refuse. A student who takes one elsewhere needs to
// know what was done for them.
namespace glassbox::glsl {

// What Glassbox supplies or repairs in this shader, when it is paired with `other`.
std::vector<Remark> repairNotes(const Shader& shader, const Shader& other);

// For a uniform, or a member of one, that the stages gave different precisions.
Remark precisionNote(const SyntaxTree& fragment, NodeId variable);

}  // namespace glassbox::glsl
