#include "glassbox/render/buffer_uploads.h"

#include <algorithm>
#include <utility>

namespace glassbox {

GLuint BufferUploads::uploaded(const Buffer& buffer, GLenum target) {
  std::vector<Upload>& uploads = uploads_.get(buffer.bytes, [] { return std::vector<Upload>(); });
  const void* bytes = buffer.bytes.get();
  auto upload = std::find_if(uploads.begin(), uploads.end(), [&](const Upload& each) {
    return each.buffer.target() == target && (buffer.streamed || each.bytes == bytes);
  });
  if (upload == uploads.end()) {
    upload = uploads.insert(upload, {bytes, newBuffer(target), list_});
  } else if (!buffer.streamed || upload->list == list_) {
    return upload->buffer.id();
  }
  upload->list = list_;
  upload->buffer.upload(bytes, buffer.size, buffer.streamed ? GL_STREAM_DRAW : GL_STATIC_DRAW);
  return upload->buffer.id();
}

void BufferUploads::bindIndices(const Buffer& buffer) {
  const GLuint id = uploaded(buffer, GL_ELEMENT_ARRAY_BUFFER);
  if (std::exchange(boundIndices_, id) != id) glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, id);
}

gl::Buffer BufferUploads::newBuffer(GLenum target) {
  const auto spare = std::find_if(spares_.begin(), spares_.end(), [target](const gl::Buffer& each) {
    return each.target() == target;
  });
  if (spare == spares_.end()) return gl::Buffer(target);
  gl::Buffer buffer = std::move(*spare);
  spares_.erase(spare);
  return buffer;
}

void BufferUploads::keepAsSpare(gl::Buffer buffer) {
  constexpr std::ptrdiff_t mostOfEachKind = 8;
  const auto sameKind = [&buffer](const gl::Buffer& each) {
    return each.target() == buffer.target();
  };
  if (std::count_if(spares_.begin(), spares_.end(), sameKind) == mostOfEachKind) return;
  buffer.upload(nullptr, 0, GL_STATIC_DRAW);
  boundIndices_ = 0;
  spares_.push_back(std::move(buffer));
}

void BufferUploads::releaseUnused() {
  uploads_.releaseUnused([this](std::vector<Upload>& unused) {
    for (Upload& upload : unused) keepAsSpare(std::move(upload.buffer));
  });
}

}  // namespace glassbox
