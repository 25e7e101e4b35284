#pragma once

#include <span>

#include "glassbox/pipeline/bound_draw.h"

// Stage 1, vertex fetch: from the bytes of buffers to the inputs of the vertex shader.
namespace glassbox::pipeline {

// What the buffer does not give is taken from (0, 0, 0, 1).
glm::dvec4 readAttribute(const Attribute& attribute, std::uint32_t vertex, int instance);

// Gives each of up to `lanesPerRun` vertices a lane, and leaves the vertex shader ready to run.
void fetchVertices(const BoundDraw& bound, std::span<const std::uint32_t> vertices, int instance);

}  // namespace glassbox::pipeline
