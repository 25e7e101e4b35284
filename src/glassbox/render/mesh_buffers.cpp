#include "glassbox/render/mesh_buffers.h"

#include <algorithm>

#include "glassbox/compose/binding.h"

namespace glassbox {

MeshBuffers::Uploaded& MeshBuffers::uploaded(const std::shared_ptr<const Mesh>& mesh) {
  return uploads_.get(mesh, [] { return Uploaded(); });
}

void MeshBuffers::feed(const std::shared_ptr<const Mesh>& mesh, const Variable& attribute) {
  std::vector<AttributeBuffer>& buffers = uploaded(mesh).attributes;
  auto found =
      std::find_if(buffers.begin(), buffers.end(), [&attribute](const AttributeBuffer& each) {
        return each.attribute.name == attribute.name && each.attribute.role == attribute.role &&
               each.attribute.type.name == attribute.type.name;
      });
  if (found == buffers.end()) {
    const std::optional<AttributeData> data = attributeData(*mesh, attribute);
    if (!data) return;
    found = buffers.insert(found, {attribute, newBuffer(GL_ARRAY_BUFFER), data->size});
    found->buffer.upload<float>(data->values);
  }
  state_.feed(attribute.location, found->buffer, found->size);
}

void MeshBuffers::draw(const std::shared_ptr<const Mesh>& mesh, int upTo) {
  std::optional<gl::Buffer>& indices = uploaded(mesh).indices;
  if (indices) {
    indices->bind();
  } else if (mesh->indexed()) {
    indices = newBuffer(GL_ELEMENT_ARRAY_BUFFER);
    indices->upload<std::uint32_t>(mesh->indices);
  }
  for (const DrawRange& range : drawRanges(*mesh, upTo)) {
    const auto mode = static_cast<GLenum>(range.mode);
    if (mesh->indexed()) {
      state_.drawElements(mode, range.first, range.count);
    } else {
      state_.drawArrays(mode, range.first, range.count);
    }
  }
}

void MeshBuffers::drawEdges(const std::shared_ptr<const Mesh>& mesh, int upTo) {
  Uploaded& buffers = uploaded(mesh);
  if (!buffers.edges || buffers.edgesUpTo != upTo) {
    if (!buffers.edges) buffers.edges = newBuffer(GL_ELEMENT_ARRAY_BUFFER);
    const std::vector<std::uint32_t> edges = triangleEdges(*mesh, upTo);
    buffers.edges->upload<std::uint32_t>(edges);
    buffers.edgeIndexCount = static_cast<int>(edges.size());
    buffers.edgesUpTo = upTo;
  }
  buffers.edges->bind();
  state_.drawElements(GL_LINES, 0, buffers.edgeIndexCount);
}

gl::Buffer MeshBuffers::newBuffer(GLenum target) {
  const auto spare = std::find_if(spares_.begin(), spares_.end(), [target](const gl::Buffer& each) {
    return each.target() == target;
  });
  if (spare == spares_.end()) return gl::Buffer(target);
  gl::Buffer buffer = std::move(*spare);
  spares_.erase(spare);
  return buffer;
}

void MeshBuffers::keepSpare(gl::Buffer buffer) {
  constexpr std::ptrdiff_t mostOfEachKind = 8;
  const auto sameKind = [&buffer](const gl::Buffer& each) {
    return each.target() == buffer.target();
  };
  if (std::count_if(spares_.begin(), spares_.end(), sameKind) == mostOfEachKind) return;
  buffer.upload<float>({});
  spares_.push_back(std::move(buffer));
}

void MeshBuffers::releaseUnused() {
  uploads_.releaseUnused([this](Uploaded& unused) {
    for (AttributeBuffer& each : unused.attributes) keepSpare(std::move(each.buffer));
    if (unused.indices) keepSpare(std::move(*unused.indices));
    if (unused.edges) keepSpare(std::move(*unused.edges));
  });
}

}  // namespace glassbox
