#pragma once

#include <optional>
#include <string>
#include <vector>

#include "glassbox/compose/program_interface.h"
#include "glassbox/geometry/mesh.h"
#include "glassbox/gl/state.h"
#include "glassbox/render/uploads.h"

namespace glassbox {

// Keeps meshes on the GPU, with a buffer for each attribute, and draws them.
class MeshBuffers {
 public:
  explicit MeshBuffers(gl::State& state) : state_(state) {}

  // These three are for the program in use.
  void feed(const std::shared_ptr<const Mesh>& mesh, const Variable& attribute);
  void draw(const std::shared_ptr<const Mesh>& mesh, int upTo = allPrimitives);
  void drawEdges(const std::shared_ptr<const Mesh>& mesh, int upTo);

  void releaseUnused();

 private:
  struct AttributeBuffer {
    Variable attribute;
    gl::Buffer buffer;
    int size;
  };

  struct Uploaded {
    std::vector<AttributeBuffer> attributes;
    std::optional<gl::Buffer> indices;
    std::optional<gl::Buffer> edges;
    int edgeIndexCount = 0;
    int edgesUpTo = 0;
  };

  Uploaded& uploaded(const std::shared_ptr<const Mesh>& mesh);
  gl::Buffer newBuffer(GLenum target);
  void keepSpare(gl::Buffer buffer);

  gl::State& state_;
  Uploads<Mesh, Uploaded> uploads_;
  // Dragging a vertex makes a new mesh each frame, and Emscripten never reuses a GL object's
  // number.
  std::vector<gl::Buffer> spares_;
};

}  // namespace glassbox
