#pragma once

#include <cstdint>
#include <glm/glm.hpp>
#include <limits>
#include <string>
#include <vector>

#include "glassbox/geometry/primitives.h"

namespace glassbox {

// Per-vertex data that only one shader knows the meaning of.
struct CustomAttribute {
  std::string name;
  int size = 1;
  std::vector<float> values;
};

// Every attribute list is either empty or as long as `positions`.
struct Mesh {
  Mode mode = Mode::Triangles;
  std::vector<glm::vec3> positions;
  // How many numbers of a position go into the vertex buffer. With 2, GL makes z 0.
  int positionSize = 3;
  // The end of that buffer, if it is too short to make another vertex.
  std::vector<float> unreadFloats;
  std::vector<glm::vec3> normals;
  std::vector<glm::vec2> uvs;
  std::vector<glm::vec4> colors;
  std::vector<CustomAttribute> custom;

  // Empty for drawArrays, which takes the vertices in order.
  std::vector<std::uint32_t> indices;
  // The places in that order where one draw call ends and the next begins.
  std::vector<int> breaks;

  int vertexCount() const { return static_cast<int>(positions.size()); }
  bool indexed() const { return !indices.empty(); }
};

inline constexpr int allPrimitives = std::numeric_limits<int>::max();

// The draw calls that make the mesh's first `upTo` primitives.
std::vector<DrawRange> drawRanges(const Mesh& mesh, int upTo = allPrimitives);

// Those primitives, as vertex numbers.
std::vector<Corners> assemble(const Mesh& mesh, int upTo = allPrimitives);

int primitiveCount(const Mesh& mesh);

// The same primitives with no index list: each shared vertex is written out again.
Mesh withoutIndices(const Mesh& mesh);

// Pairs of vertex numbers, once for each edge of the mesh's first `upTo` triangles.
std::vector<std::uint32_t> triangleEdges(const Mesh& mesh, int upTo = allPrimitives);

}  // namespace glassbox
