#pragma once

#include <cstdint>
#include <glm/glm.hpp>
#include <limits>
#include <vector>

// A model as an OBJ file has it. Unlike GL, which has one index for a whole vertex, OBJ lets each
// corner choose its position, UV and normal from separate lists.
namespace glassbox::obj {

inline constexpr std::uint32_t missing = std::numeric_limits<std::uint32_t>::max();

// Places in the model's lists, from 0.
struct Corner {
  std::uint32_t position = missing;
  std::uint32_t uv = missing;
  std::uint32_t normal = missing;

  bool operator==(const Corner&) const = default;
};

// A run of the model's `faceCorners`.
struct Face {
  std::uint32_t first = 0;
  std::uint32_t count = 0;
  int line = 0;

  std::uint32_t end() const { return first + count; }
  std::uint32_t after(std::uint32_t corner) const {
    return corner + 1 < end() ? corner + 1 : first;
  }
  std::uint32_t before(std::uint32_t corner) const { return (corner > first ? corner : end()) - 1; }
};

struct VertexLists {
  std::vector<glm::vec3> positions;
  // Empty, or one for each position.
  std::vector<glm::vec3> colors;
  std::vector<glm::vec2> uvs;
  // Each has length 1, or is zero where the file's normal has no direction.
  std::vector<glm::vec3> normals;
};

struct Model {
  VertexLists lists;
  std::vector<Face> faces;
  std::vector<Corner> faceCorners;
  // Two for each segment.
  std::vector<Corner> lineEnds;
  std::vector<Corner> points;

  // In double, because areas of very small or very large faces do not fit in a float.
  glm::dvec3 positionAt(std::uint32_t corner) const {
    return lists.positions[faceCorners[corner].position];
  }

  bool hasNormal(const Corner& corner) const {
    return corner.normal != missing && lists.normals[corner.normal] != glm::vec3(0);
  }
};

inline glm::vec3 unitOrZero(glm::dvec3 vector) {
  const double length = glm::length(vector);
  return length > 0 ? vector / length : vector;
}

}  // namespace glassbox::obj
