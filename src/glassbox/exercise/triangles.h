#pragma once

#include <array>
#include <string>

#include "glassbox/exercise/stage.h"

namespace glassbox::exercise {

// One triangle of a draw, as its buffers have it.
struct Triangle {
  // Anticlockwise from its front, in the world.
  std::array<glm::vec3, 3> corners{};
  std::optional<std::array<glm::vec2, 3>> uvs{};
  // For each corner, a number that it shares with every other in the same place.
  std::array<int, 3> welded{};
  std::array<std::uint32_t, 3> vertices{};

  // As long as twice its area.
  glm::vec3 normal() const { return glm::cross(corners[1] - corners[0], corners[2] - corners[0]); }
  // Such as "the triangle of vertices 0, 2 and 1".
  std::string name() const;
};

// The draws on the canvas that have this label; or all of them, if it is empty.
std::vector<int> drawsOf(const DrawList& list, const std::string& label);

// Those that have any area.
std::vector<Triangle> trianglesOf(const Sample& sample, const std::string& label);

}  // namespace glassbox::exercise
