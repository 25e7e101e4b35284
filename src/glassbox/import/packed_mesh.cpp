#include "glassbox/import/packed_mesh.h"

#include <algorithm>
#include <cstring>

namespace glassbox {
namespace {

// The lists follow the header, in this order. Each number here but the mode is a list's length.
struct Header {
  std::uint32_t mode;
  std::uint32_t positions;
  std::uint32_t normals;
  std::uint32_t uvs;
  std::uint32_t colors;
  std::uint32_t indices;

  // In 64 bits, so that a huge length cannot wrap round to a size that looks right.
  std::uint64_t packedSize() const {
    return sizeof(Header) + std::uint64_t{positions} * sizeof(glm::vec3) +
           std::uint64_t{normals} * sizeof(glm::vec3) + std::uint64_t{uvs} * sizeof(glm::vec2) +
           std::uint64_t{colors} * sizeof(glm::vec4) +
           std::uint64_t{indices} * sizeof(std::uint32_t);
  }
};

template <typename Value>
std::uint32_t lengthOf(const std::vector<Value>& list) {
  return static_cast<std::uint32_t>(list.size());
}

template <typename Value>
void appendList(std::string& bytes, const std::vector<Value>& list) {
  if (list.empty()) return;
  bytes.append(reinterpret_cast<const char*>(list.data()), list.size() * sizeof(Value));
}

template <typename Value>
std::vector<Value> takeList(std::string_view& bytes, std::uint32_t length) {
  std::vector<Value> list(length);
  if (length > 0) std::memcpy(list.data(), bytes.data(), length * sizeof(Value));
  bytes.remove_prefix(length * sizeof(Value));
  return list;
}

}  // namespace

std::string packMesh(const Mesh& mesh) {
  const Header header{static_cast<std::uint32_t>(mesh.mode),
                      lengthOf(mesh.positions),
                      lengthOf(mesh.normals),
                      lengthOf(mesh.uvs),
                      lengthOf(mesh.colors),
                      lengthOf(mesh.indices)};
  std::string bytes(reinterpret_cast<const char*>(&header), sizeof header);
  bytes.reserve(header.packedSize());
  appendList(bytes, mesh.positions);
  appendList(bytes, mesh.normals);
  appendList(bytes, mesh.uvs);
  appendList(bytes, mesh.colors);
  appendList(bytes, mesh.indices);
  return bytes;
}

Result<Mesh> unpackMesh(std::string_view bytes) {
  Header header{};
  if (bytes.size() >= sizeof header) std::memcpy(&header, bytes.data(), sizeof header);
  if (bytes.size() != header.packedSize()) return Failure{"its mesh data is the wrong size."};
  if (header.mode >= modeNames.size()) return Failure{"its mesh data has an unknown mode."};
  for (const std::uint32_t length : {header.normals, header.uvs, header.colors}) {
    if (length != 0 && length != header.positions) {
      return Failure{"its mesh data has lists of unequal length."};
    }
  }

  bytes.remove_prefix(sizeof header);
  Mesh mesh;
  mesh.mode = static_cast<Mode>(header.mode);
  mesh.positions = takeList<glm::vec3>(bytes, header.positions);
  mesh.normals = takeList<glm::vec3>(bytes, header.normals);
  mesh.uvs = takeList<glm::vec2>(bytes, header.uvs);
  mesh.colors = takeList<glm::vec4>(bytes, header.colors);
  mesh.indices = takeList<std::uint32_t>(bytes, header.indices);
  const auto outOfRange = [&](std::uint32_t index) { return index >= header.positions; };
  if (std::any_of(mesh.indices.begin(), mesh.indices.end(), outOfRange)) {
    return Failure{"its mesh data has an index out of range."};
  }
  return mesh;
}

}  // namespace glassbox
