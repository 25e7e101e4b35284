#pragma once

#include <cstdint>
#include <vector>

#include "glassbox/geometry/mesh.h"

// Vertex data worked out from a mesh's positions.
namespace glassbox {

struct Bounds {
  glm::vec3 low{0};
  glm::vec3 high{0};

  glm::vec3 center() const { return (low + high) / 2.0F; }
  float longestSide() const;
};

Bounds boundsOf(const Mesh& mesh);

// How far from (0, 0, 0) its furthest position is.
float reachOf(const Mesh& mesh);

// The average of the normals of the triangles around each vertex, weighted by area.
std::vector<glm::vec3> smoothNormals(const Mesh& mesh);

// Projects a texture along z, so that it just covers the mesh and is not stretched.
std::vector<glm::vec2> planarUvs(const Mesh& mesh);

// One number for each vertex. Vertices in the same place get the same number, so a surface that is
// displaced by them cannot crack along its seams.
std::vector<float> randomByPosition(const Mesh& mesh, float low, float high, std::uint64_t seed);

// Centres the mesh on the origin and scales it to fit in a ball of radius 1.
void fitToUnitBall(Mesh& mesh);

}  // namespace glassbox
