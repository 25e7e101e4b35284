#pragma once

#include "glassbox/compose/frame.h"
#include "glassbox/render/linked_program.h"
#include "glassbox/render/mesh_buffers.h"

namespace glassbox {

// Draws the shapes of a 2D scene in the plainest way: set a matrix, draw a shape, repeat.
class ShapeRenderer {
 public:
  ShapeRenderer(gl::State& state, MeshBuffers& meshes, EngineShaders engineShaders);

  void draw(const Frame& frame, const Viewport& viewport);

 private:
  gl::State& state_;
  MeshBuffers& meshes_;
  gl::Program program_;
  Variable position_;
  GLint clipFromShape_;
  GLint shapeFromPixel_;
  GLint circle_;
  GLint kind_;
  GLint color_;
  std::shared_ptr<const Mesh> square_;
};

}  // namespace glassbox
