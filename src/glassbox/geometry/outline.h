#pragma once

#include <cstdint>
#include <glm/glm.hpp>
#include <span>
#include <vector>

// Outlines of flat shapes.
namespace glassbox {

using Outline = std::vector<glm::vec2>;

// Ear clipping. Three corner numbers for each triangle, wound as the outline is. The outline may be
// concave but must not cross itself.
std::vector<std::uint32_t> triangulate(std::span<const glm::vec2> outline);

// The first tip points along x.
Outline starOutline(int tips, float outerRadius, float innerRadius);

// A lumpy ring of corners that keeps within `radius`.
Outline rockOutline(float radius, std::uint64_t seed);

}  // namespace glassbox
