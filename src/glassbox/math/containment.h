#pragma once

#include <glm/glm.hpp>
#include <span>

namespace glassbox {

// Positive when the corners run anticlockwise, with y up.
float signedArea(glm::vec2 a, glm::vec2 b, glm::vec2 c);
float signedArea(std::span<const glm::vec2> polygon);

bool discContains(glm::vec2 center, float radius, glm::vec2 point);
// Either winding; the edges count as inside.
bool triangleContains(glm::vec2 a, glm::vec2 b, glm::vec2 c, glm::vec2 point);
// Concave polygons too.
bool polygonContains(std::span<const glm::vec2> polygon, glm::vec2 point);

// Whether two edges pass through each other. Touching is not crossing.
bool crossesItself(std::span<const glm::vec2> polygon);

// How far along the segment, from 0 to 1, its closest point to `point` lies.
float closestAlongSegment(glm::vec2 from, glm::vec2 to, glm::vec2 point);

}  // namespace glassbox
