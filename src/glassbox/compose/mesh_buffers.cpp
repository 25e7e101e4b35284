#include "glassbox/compose/mesh_buffers.h"

#include <algorithm>

namespace glassbox {
namespace {

// As a scene file wrote them, with two numbers a vertex or three, and any that are left over.
std::vector<float> positionsAsWritten(const Mesh& mesh) {
  std::vector<float> floats;
  for (const glm::vec3& position : mesh.positions) {
    for (int axis = 0; axis < mesh.positionSize; ++axis) floats.push_back(position[axis]);
  }
  for (const float unread : mesh.unreadFloats) floats.push_back(unread);
  return floats;
}

// Given three numbers, GL would fill in w = 1, and a normal must not be translated.
std::vector<float> normalsAsDirections(const Mesh& mesh) {
  std::vector<float> floats;
  for (const glm::vec3& normal : mesh.normals) {
    for (const float number : {normal.x, normal.y, normal.z, 0.0F}) floats.push_back(number);
  }
  return floats;
}

std::vector<float> allWhite(const Mesh& mesh) {
  std::vector<float> floats(4 * mesh.positions.size(), 1);
  return floats;
}

}  // namespace

const CustomAttribute* findCustomAttribute(const Mesh& mesh, const std::string& name) {
  const auto found =
      std::find_if(mesh.custom.begin(), mesh.custom.end(),
                   [&name](const CustomAttribute& each) { return each.name == name; });
  return found == mesh.custom.end() ? nullptr : &*found;
}

std::optional<Indices> indicesOf(const std::shared_ptr<const Mesh>& mesh) {
  if (!mesh->indexed()) return std::nullopt;
  return Indices{bufferWithin<std::uint32_t>(mesh, mesh->indices)};
}

MeshBuffers::Derived& MeshBuffers::derivedFrom(const std::shared_ptr<const Mesh>& mesh) {
  return derived_.get(mesh, [] { return Derived(); });
}

Attribute MeshBuffers::attribute(const std::shared_ptr<const Mesh>& mesh, const Variable& input) {
  const auto feed = [&input](Buffer buffer, int size) {
    const bool enabled = buffer.size > 0;
    return Attribute{
        .buffer = std::move(buffer), .size = size, .enabled = enabled, .location = input.location};
  };
  const auto derived = [&](Buffer Derived::*which, std::vector<float> (*make)(const Mesh&)) {
    Buffer& buffer = derivedFrom(mesh).*which;
    if (!buffer.bytes) buffer = bufferOf(make(*mesh));
    return buffer;
  };

  if (const CustomAttribute* custom = findCustomAttribute(*mesh, input.name))
    return feed(bufferWithin<float>(mesh, custom->values), custom->size);
  switch (input.role) {
    case Role::Position:
      if (mesh->positionSize == 3 && mesh->unreadFloats.empty())
        return feed(bufferWithin<glm::vec3>(mesh, mesh->positions), 3);
      return feed(derived(&Derived::positions, positionsAsWritten), mesh->positionSize);
    case Role::Normal:
      if (input.type.components == 3) return feed(bufferWithin<glm::vec3>(mesh, mesh->normals), 3);
      return feed(derived(&Derived::directions, normalsAsDirections), 4);
    case Role::Uv:
      return feed(bufferWithin<glm::vec2>(mesh, mesh->uvs), 2);
    case Role::VertexColor:
      if (mesh->colors.empty()) return feed(derived(&Derived::white, allWhite), 4);
      return feed(bufferWithin<glm::vec4>(mesh, mesh->colors), 4);
    default:
      return feed({}, 0);
  }
}

Indices MeshBuffers::edges(const std::shared_ptr<const Mesh>& mesh, int upTo) {
  Derived& derived = derivedFrom(mesh);
  if (derived.edgesUpTo != upTo) derived.edges = bufferOf(triangleEdges(*mesh, upTo));
  derived.edgesUpTo = upTo;
  return {derived.edges};
}

}  // namespace glassbox
