#include "glassbox/import/packed_mesh.h"

#include <algorithm>
#include <cstring>

namespace glassbox {
namespace {

// Each list is its length, then its items. One function walks the mesh for both directions, so
// that packing and unpacking cannot come to disagree.
template <typename Stream, typename AnyMesh>
void transfer(Stream& stream, AnyMesh& mesh) {
  stream.value(mesh.mode);
  stream.value(mesh.origin);
  stream.list(mesh.positions);
  stream.list(mesh.normals);
  stream.list(mesh.uvs);
  stream.list(mesh.colors);
  stream.list(mesh.indices);
  stream.length(mesh.parts);
  for (auto& part : mesh.parts) {
    stream.value(part.range);
    stream.value(part.color);
    stream.list(part.textureName);
  }
  stream.length(mesh.warnings);
  for (auto& warning : mesh.warnings) stream.list(warning);
}

struct Packer {
  std::string bytes;

  void value(const auto& item) { bytes.append(reinterpret_cast<const char*>(&item), sizeof item); }
  void length(const auto& items) { value(static_cast<std::uint32_t>(items.size())); }
  void list(const auto& items) {
    length(items);
    if (items.empty()) return;
    bytes.append(reinterpret_cast<const char*>(items.data()), items.size() * sizeof items[0]);
  }
};

struct Unpacker {
  std::string_view bytes;
  bool ranOut = false;

  void take(void* to, std::size_t size) {
    ranOut = ranOut || size > bytes.size();
    if (ranOut || size == 0) return;
    std::memcpy(to, bytes.data(), size);
    bytes.remove_prefix(size);
  }
  void value(auto& item) { take(&item, sizeof item); }
  // `itemSize` is the least that an item can take. A damaged length must not allocate gigabytes.
  template <typename List>
  void length(List& items, std::size_t itemSize = 4) {
    std::uint32_t count = 0;
    value(count);
    ranOut = ranOut || count > bytes.size() / itemSize;
    items = List(ranOut ? 0 : count, typename List::value_type());
  }
  void list(auto& items) {
    length(items, sizeof items[0]);
    take(items.data(), items.size() * sizeof items[0]);
  }
};

bool isSafeToDraw(const Mesh& mesh) {
  const auto isKnown = [](Mode mode) { return static_cast<std::size_t>(mode) < modeNames.size(); };
  const std::size_t vertices = mesh.positions.size();
  for (const std::size_t length : {mesh.normals.size(), mesh.uvs.size(), mesh.colors.size()}) {
    if (length != 0 && length != vertices) return false;
  }
  for (const MeshPart& part : mesh.parts) {
    const auto [mode, first, count] = part.range;
    const auto room = static_cast<int>(mesh.indices.size());
    if (!isKnown(mode) || first < 0 || count < 0 || count > room - first) return false;
  }
  const auto inRange = [vertices](std::uint32_t index) { return index < vertices; };
  return isKnown(mesh.mode) && std::all_of(mesh.indices.begin(), mesh.indices.end(), inRange);
}

}  // namespace

std::string packMesh(const Mesh& mesh) {
  Packer packer;
  packer.bytes.reserve(48 * mesh.positions.size() + 4 * mesh.indices.size());
  transfer(packer, mesh);
  return std::move(packer.bytes);
}

Result<Mesh> unpackMesh(std::string_view bytes) {
  Unpacker unpacker{bytes};
  Mesh mesh;
  transfer(unpacker, mesh);
  if (unpacker.ranOut || !unpacker.bytes.empty() || !isSafeToDraw(mesh)) {
    return Failure{"its mesh data is damaged."};
  }
  return mesh;
}

}  // namespace glassbox
