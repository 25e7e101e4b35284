#pragma once

#include <cstdint>
#include <glm/glm.hpp>
#include <limits>
#include <string>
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

// A face's smoothing group is the number after the latest "s", or one of these.
inline constexpr std::uint32_t smoothingOff = 0;
inline constexpr std::uint32_t smoothingUnstated = missing;

// A face, a polyline or a list of points: a run of the model's `corners`.
struct Element {
  std::uint32_t first = 0;
  std::uint32_t count = 0;
  // A place in the model's `materials`.
  std::uint32_t material = 0;
  std::uint32_t smoothingGroup = smoothingUnstated;
  int line = 0;

  std::uint32_t end() const { return first + count; }
  std::uint32_t after(std::uint32_t corner) const {
    return corner + 1 < end() ? corner + 1 : first;
  }
  std::uint32_t before(std::uint32_t corner) const { return (corner > first ? corner : end()) - 1; }
};

struct VertexLists {
  // Measured from the model's `origin`.
  std::vector<glm::vec3> positions;
  // Empty, or one for each position.
  std::vector<glm::vec4> colors;
  std::vector<glm::vec2> uvs;
  // Each has length 1, or is zero where the file's normal has no direction.
  std::vector<glm::vec3> normals;
};

struct Model {
  VertexLists lists;
  glm::dvec3 origin{0};
  std::vector<Corner> corners;
  std::vector<Element> faces;
  std::vector<Element> polylines;
  std::vector<Element> points;
  // In the order of their first use. The first is for elements that come before any "usemtl".
  std::vector<std::string> materials{""};
  std::vector<std::string> libraries;
  std::vector<std::string> warnings;

  // In double, because areas of very small or very large faces do not fit in a float.
  glm::dvec3 positionAt(std::uint32_t corner) const {
    return lists.positions[corners[corner].position];
  }

  bool hasNormal(const Corner& corner) const {
    return corner.normal != missing && lists.normals[corner.normal] != glm::vec3(0);
  }
};

// The number that means a full channel, in a file whose highest is this: 1, or 255.
inline float fullScale(float highest) { return highest >= 2 ? 255 : 1; }

inline glm::vec3 unitOrZero(glm::dvec3 vector) {
  const double length = glm::length(vector);
  return length > 0 ? vector / length : vector;
}

}  // namespace glassbox::obj
