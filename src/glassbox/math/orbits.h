#pragma once

#include <cstddef>
#include <glm/glm.hpp>
#include <span>

namespace glassbox {

// `orbitOffsets` works on this many at once, so its arrays are padded to a multiple of it.
inline constexpr std::size_t orbitLanes = 4;

// offset = distance * (cos, sin) of the angle `phase + rate * seconds`, with angles in whole turns.
// The rates are doubles, and the whole turns are dropped before narrowing, as in `angleAfter`.
void orbitOffsets(std::span<const float> distances, std::span<const float> phases,
                  std::span<const double> rates, double seconds, std::span<glm::vec2> offsets);

}  // namespace glassbox
