#pragma once

#include <cstdint>
#include <glm/glm.hpp>
#include <limits>
#include <memory>
#include <string>
#include <vector>

#include <optional>
#include <string_view>
#include "glassbox/base/image.h"
#include "glassbox/geometry/primitives.h"

namespace glassbox {

// Per-vertex data that only one shader knows the meaning of.
struct CustomAttribute {
  std::string name;
  int size = 1;
  std::vector<float> values;
};

// One buffer that holds several attributes, as vertexAttribPointer is told of it.
struct Interleaving {
  struct Entry {
    // "position", "normal", "uv", "color", or the name of a shader's own attribute.
    std::string name;
    int size = 3;
    // In bytes, as is the stride. A stride of 0 means that one value follows straight after
    // another.
    int offset = 0;
  };

  std::vector<float> floats;
  int stride = 0;
  std::vector<Entry> entries;

  int stepOf(const Entry& entry) const { return stride > 0 ? stride : 4 * entry.size; }
  // How many whole vertices there is room for.
  int vertexCount() const;
  // What is missing from an entry's size is filled in from (0, 0, 0, 1), as in GL.
  glm::vec4 read(const Entry& entry, int vertex) const;
  const Entry* find(std::string_view name) const;
};

// A piece of a model that takes a draw call of its own, because its mode or its material differs.
struct MeshPart {
  DrawRange range;
  glm::vec4 color{1};
  // A model's reader gives the name, and the picture is looked up when the engine gets the model.
  std::string textureName{};
  std::shared_ptr<const Image> texture{};

  bool translucent() const { return color.a < 1 || (texture && texture->translucent); }
};

// Every attribute list is either empty or as long as `positions`.
struct Mesh {
  // Of a model with faces, theirs. Its lines and points are parts with modes of their own.
  Mode mode = Mode::Triangles;
  std::vector<glm::vec3> positions;
  // How many numbers of a position go into the vertex buffer. With 2, GL makes z 0.
  int positionSize = 3;
  // The end of that buffer, if it is too short to make another vertex.
  std::vector<float> unreadFloats;
  std::vector<glm::vec3> normals;
  std::vector<glm::vec2> uvs;
  std::vector<glm::vec4> colors;
  // Whether any of those has an alpha below 1.
  bool translucent = false;
  std::vector<CustomAttribute> custom;
  // What GL is given, if those lists were read from one buffer.
  std::optional<Interleaving> interleaved;
  // For a mesh of squares that stand for pixels: the triangles that cover them, and at how many
  // places in each pixel that was tested.
  std::shared_ptr<const Mesh> rasterisedFrom;
  int samples = 1;

  // Empty for drawArrays, which takes the vertices in order.
  std::vector<std::uint32_t> indices;
  // The places in that order where one draw call ends and the next begins.
  std::vector<int> breaks;
  // Empty, or one for each draw call, in place of `breaks`.
  std::vector<MeshPart> parts;

  // No position is further than this from (0, 0, 0).
  float reach = std::numeric_limits<float>::infinity();
  // What a model's positions are measured from, in its file's coordinates. It is zero unless the
  // model lies so far out that floats would lose its shape.
  glm::dvec3 origin{0};
  // What was amiss in a model's files. Each finishes the sentence `"cow.obj": `.
  std::vector<std::string> warnings;

  int vertexCount() const { return static_cast<int>(positions.size()); }
  const MeshPart* partDrawnBy(std::size_t call) const {
    return parts.empty() ? nullptr : &parts[call];
  }
  bool indexed() const { return !indices.empty(); }
};

inline constexpr int allPrimitives = std::numeric_limits<int>::max();

// Joins neighbours that are drawn alike. A mesh that is left with one plain white part needs none.
void setParts(Mesh& mesh, const std::vector<MeshPart>& parts);

// The draw calls that make the mesh's first `upTo` primitives.
std::vector<DrawRange> drawRanges(const Mesh& mesh, int upTo = allPrimitives);

// Calls `each` with the vertex numbers of each of those primitives. Lines and points beside a
// model's faces are left out.
template <typename Each>
void forEachPrimitive(const Mesh& mesh, int upTo, Each each) {
  for (const DrawRange& range : drawRanges(mesh, upTo)) {
    if (cornersPerPrimitive(range.mode) != cornersPerPrimitive(mesh.mode)) continue;
    const int count = primitiveCount(range.mode, range.count);
    // Nearly every large mesh is a plain list of triangles, which needs no assembling.
    const bool isPlain = range.mode == Mode::Triangles && mesh.indexed();
    for (int primitive = 0, at = range.first; primitive < count; ++primitive, at += 3) {
      each(isPlain ? Corners{mesh.indices[at], mesh.indices[at + 1], mesh.indices[at + 2]}
                   : primitiveVertices(range, mesh.indices, primitive));
    }
  }
}

// The same, as a list.
std::vector<Corners> assemble(const Mesh& mesh, int upTo = allPrimitives);

int primitiveCount(const Mesh& mesh);

// The same primitives with no index list: each shared vertex is written out again.
Mesh withoutIndices(const Mesh& mesh);

// Pairs of vertex numbers, once for each edge of the mesh's first `upTo` triangles.
std::vector<std::uint32_t> triangleEdges(const Mesh& mesh, int upTo = allPrimitives);

}  // namespace glassbox
