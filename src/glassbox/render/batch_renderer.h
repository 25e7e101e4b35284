#pragma once

#include <optional>

#include "glassbox/compose/batcher.h"
#include "glassbox/gl/state.h"
#include "glassbox/render/linked_program.h"
#include "glassbox/render/uploads.h"

namespace glassbox {

// Draws the bodies of a 2D scene in a few calls. `ShapeRenderer` draws the same picture with a call
// for each shape.
class BatchRenderer final : private BatchSink {
 public:
  BatchRenderer(gl::State& state, EngineShaders engineShaders)
      : state_(state), engineShaders_(engineShaders) {}

  void draw(const FlatMobile& bodies, const Viewport& viewport, const Canvas& canvas);
  void releaseUnused() { sprites_.releaseUnused(); }

 private:
  struct PointProgram {
    gl::Program program;
    GLint position = program.attribute("position");
    GLint radius = program.attribute("radius");
    GLint color = program.attribute("color");
    GLint pixelFromWorld = program.uniform("pixelFromWorld");
    GLint size = program.uniform("size");
    GLint largestRadius = program.uniform("largestRadius");
  };

  struct TriangleProgram {
    gl::Program program;
    GLint pixel = program.attribute("pixel");
    GLint fromCenter = program.attribute("fromCenter");
    GLint circle = program.attribute("circle");
    GLint color = program.attribute("color");
    GLint size = program.uniform("size");
  };

  void points(int first, int count) override;
  void triangles(std::span<const BatchVertex> vertices) override;

  gl::State& state_;
  EngineShaders engineShaders_;
  Batcher batcher_;
  std::optional<PointProgram> pointProgram_;
  std::optional<TriangleProgram> triangleProgram_;
  Uploads<std::vector<FlatMobile::Sprite>, gl::Buffer> sprites_;
  gl::Buffer positions_{GL_ARRAY_BUFFER};
  gl::Buffer vertices_{GL_ARRAY_BUFFER};

  // Of the frame being drawn.
  const FlatMobile* bodies_ = nullptr;
  const PixelSpace* space_ = nullptr;
  bool positionsSent_ = false;
};

}  // namespace glassbox
