#include "glassbox/geometry/mesh.h"

#include <algorithm>
#include <unordered_set>

namespace glassbox {
namespace {

template <typename Value>
std::vector<Value> gather(const std::vector<Value>& values,
                          const std::vector<std::uint32_t>& indices, std::size_t size = 1) {
  std::vector<Value> gathered;
  if (values.empty()) return gathered;
  for (const std::uint32_t index : indices) {
    for (std::size_t part = 0; part < size; ++part) gathered.push_back(values[index * size + part]);
  }
  return gathered;
}

}  // namespace

int Interleaving::vertexCount() const {
  const int bytes = 4 * static_cast<int>(floats.size());
  int count = entries.empty() ? 0 : bytes;
  for (const Entry& each : entries) {
    const int room = bytes - each.offset - 4 * each.size;
    count = std::min(count, room < 0 ? 0 : room / stepOf(each) + 1);
  }
  return count;
}

glm::vec4 Interleaving::read(const Entry& entry, int vertex) const {
  glm::vec4 value(0, 0, 0, 1);
  const int first = (entry.offset + vertex * stepOf(entry)) / 4;
  for (int i = 0; i < entry.size; ++i) value[i] = floats[first + i];
  return value;
}

const Interleaving::Entry* Interleaving::find(std::string_view name) const {
  for (const Entry& each : entries) {
    if (each.name == name) return &each;
  }
  return nullptr;
}

void setParts(Mesh& mesh, const std::vector<MeshPart>& parts) {
  const auto alike = [](const MeshPart& one, const MeshPart& other) {
    return one.range.mode == other.range.mode && one.color == other.color &&
           one.textureName == other.textureName;
  };
  mesh.mode = parts.front().range.mode;
  mesh.parts.clear();
  for (const MeshPart& part : parts) {
    if (!mesh.parts.empty() && alike(mesh.parts.back(), part)) {
      mesh.parts.back().range.count += part.range.count;
    } else {
      mesh.parts.push_back(part);
    }
  }
  if (mesh.parts.size() == 1 && alike(mesh.parts[0], {mesh.parts[0].range})) mesh.parts.clear();
}

std::vector<DrawRange> drawRanges(const Mesh& mesh, int upTo) {
  const int total = mesh.indexed() ? static_cast<int>(mesh.indices.size()) : mesh.vertexCount();
  const std::size_t calls = mesh.parts.empty() ? mesh.breaks.size() + 1 : mesh.parts.size();
  std::vector<DrawRange> ranges;
  int first = 0;
  for (std::size_t call = 0; call < calls && upTo > 0; ++call) {
    const int end = call < mesh.breaks.size() ? mesh.breaks[call] : total;
    const DrawRange range =
        mesh.parts.empty() ? DrawRange{mesh.mode, first, end - first} : mesh.parts[call].range;
    ranges.push_back(firstPrimitives(range, upTo));
    upTo -= primitiveCount(range.mode, range.count);
    first = end;
  }
  return ranges;
}

std::vector<Corners> assemble(const Mesh& mesh, int upTo) {
  std::vector<Corners> primitives;
  forEachPrimitive(mesh, upTo, [&](const Corners& corners) { primitives.push_back(corners); });
  return primitives;
}

int primitiveCount(const Mesh& mesh) {
  int count = 0;
  for (const DrawRange& range : drawRanges(mesh)) count += primitiveCount(range.mode, range.count);
  return count;
}

Mesh withoutIndices(const Mesh& mesh) {
  if (!mesh.indexed()) return mesh;
  Mesh flat = mesh;
  flat.positions = gather(mesh.positions, mesh.indices);
  flat.normals = gather(mesh.normals, mesh.indices);
  flat.uvs = gather(mesh.uvs, mesh.indices);
  flat.colors = gather(mesh.colors, mesh.indices);
  for (CustomAttribute& attribute : flat.custom) {
    attribute.values = gather(attribute.values, mesh.indices, attribute.size);
  }
  flat.indices.clear();
  flat.interleaved.reset();
  return flat;
}

std::vector<std::uint32_t> triangleEdges(const Mesh& mesh, int upTo) {
  std::vector<std::uint32_t> edges;
  if (cornersPerPrimitive(mesh.mode) != 3) return edges;
  std::unordered_set<std::uint64_t> seen;
  for (const Corners& corners : assemble(mesh, upTo)) {
    for (std::size_t i = 0; i < 3; ++i) {
      const auto [low, high] = std::minmax(corners[i], corners[(i + 1) % 3]);
      if (low != high && seen.insert(std::uint64_t{low} << 32U | high).second) {
        edges.insert(edges.end(), {low, high});
      }
    }
  }
  return edges;
}

}  // namespace glassbox
