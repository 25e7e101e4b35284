#include "glassbox/compose/mesh_buffers.h"

#include <algorithm>
#include "glassbox/compose/roles.h"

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

// Null unless the input is read from the mesh's one interleaved buffer.
const Interleaving::Entry* entryFor(const Mesh& mesh, const Variable& input, bool isCustom) {
  if (!mesh.interleaved || (input.role == Role::Normal && input.type.components == 4))
    return nullptr;
  return mesh.interleaved->find(isCustom                          ? input.name.c_str()
                                : input.role == Role::VertexColor ? "color"
                                                                  : nameOf(input.role));
}

}  // namespace

const CustomAttribute* findCustomAttribute(const std::vector<CustomAttribute>& all,
                                           const std::string& name) {
  for (const CustomAttribute& each : all) {
    if (each.name == name) return &each;
  }
  return nullptr;
}

bool isPerInstance(const Object& object, const Variable& input) {
  return object.instances &&
         (findCustomAttribute(object.instances->custom, input.name) != nullptr ||
          isOfInstances(asBound(input, *object.material, InputKind::Attribute).role));
}

Attribute instanceAttribute(const std::shared_ptr<const Instances>& instances,
                            const Variable& input, int column) {
  constexpr int columnBytes = sizeof(glm::vec4);
  Attribute attribute{.divisor = 1, .location = input.location + column};
  if (const CustomAttribute* custom = findCustomAttribute(instances->custom, input.name)) {
    attribute.buffer = bufferWithin<float>(instances, custom->values);
    attribute.size = custom->size;
  } else if (input.role == Role::InstanceColor) {
    attribute.buffer = bufferWithin<Color>(instances, instances->colors);
  } else {
    attribute.buffer = bufferWithin<glm::mat4>(instances, instances->matrices);
    attribute.stride = sizeof(glm::mat4);
    // An instance's position is the last column of its matrix.
    attribute.offset = columnBytes * (input.role == Role::InstanceMatrix ? column : 3);
  }
  return attribute;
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

  const CustomAttribute* custom = findCustomAttribute(mesh->custom, input.name);
  if (const Interleaving::Entry* entry = entryFor(*mesh, input, custom != nullptr)) {
    Attribute attribute = feed(bufferWithin<float>(mesh, mesh->interleaved->floats), entry->size);
    attribute.stride = mesh->interleaved->stride;
    attribute.offset = entry->offset;
    return attribute;
  }
  if (custom != nullptr) return feed(bufferWithin<float>(mesh, custom->values), custom->size);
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
      if (mesh->colors.empty()) return allWhite(mesh, input.location);
      return feed(bufferWithin<glm::vec4>(mesh, mesh->colors), 4);
    default:
      return feed({}, 0);
  }
}

// In bytes, since four floats for each vertex would take more memory than its position.
Attribute MeshBuffers::allWhite(const std::shared_ptr<const Mesh>& mesh, int location) {
  Buffer& white = derivedFrom(mesh).white;
  if (!white.bytes) white = bufferOf(std::vector<std::uint8_t>(4 * mesh->positions.size(), 255));
  return {.buffer = white,
          .type = NumberType::UnsignedByte,
          .normalized = true,
          .enabled = white.size > 0,
          .location = location};
}

Indices MeshBuffers::edges(const std::shared_ptr<const Mesh>& mesh, int upTo) {
  Derived& derived = derivedFrom(mesh);
  if (derived.edgesUpTo != upTo) derived.edges = bufferOf(triangleEdges(*mesh, upTo));
  derived.edgesUpTo = upTo;
  return {derived.edges};
}

}  // namespace glassbox
