#pragma once

#include <vector>

#include "glassbox/base/weak_map.h"
#include "glassbox/draw/buffer.h"
#include "glassbox/gl/buffer.h"

namespace glassbox {

// The GPU's copies of the buffers that draw lists use.
class BufferUploads {
 public:
  // Streamed buffers will be uploaded afresh.
  void beginList() { ++list_; }

  // The GL buffer that has these bytes. They are uploaded, unless the GPU has them already.
  GLuint uploaded(const Buffer& buffer, GLenum target);
  void bindIndices(const Buffer& buffer);

  void releaseUnused();

 private:
  struct Upload {
    const void* bytes;
    gl::Buffer buffer;
    unsigned list;
  };

  gl::Buffer newBuffer(GLenum target);
  void keepAsSpare(gl::Buffer buffer);

  // By the owner of the bytes. A mesh owns several buffers.
  WeakMap<std::vector<Upload>> uploads_;
  // Dragging a vertex makes a new mesh in each frame, and Emscripten never reuses a GL object's
  // number, so a few unused buffers are kept to be filled again.
  std::vector<gl::Buffer> spares_;
  unsigned list_ = 0;
  GLuint boundIndices_ = 0;
};

}  // namespace glassbox
