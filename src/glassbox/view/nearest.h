#pragma once

#include <glm/glm.hpp>
#include <optional>
#include <vector>

namespace glassbox {

// Of things that have a `pixel`, the nearest to this one, if any is within `reach` of it.
template <typename Thing>
std::optional<Thing> nearestWithin(const std::vector<Thing>& things, glm::vec2 pixel, float reach) {
  std::optional<Thing> nearest;
  for (const Thing& thing : things) {
    if (glm::distance(thing.pixel, pixel) > reach) continue;
    reach = glm::distance(thing.pixel, pixel);
    nearest = thing;
  }
  return nearest;
}

}  // namespace glassbox
