#include "glassbox/render/batch_renderer.h"

#include <cstddef>

namespace glassbox {

void BatchRenderer::draw(const FlatMobile& bodies, const Viewport& viewport, const Canvas& canvas) {
  const PixelSpace space(viewport, canvas);
  bodies_ = &bodies;
  space_ = &space;
  positionsSent_ = false;
  state_.apply({.blend = true});
  batcher_.run(bodies, space, *this);
}

void BatchRenderer::points(int first, int count) {
  using Sprite = FlatMobile::Sprite;
  if (!pointProgram_) pointProgram_ = {linkEngineProgram(engineShaders_, "points")};
  const PointProgram& inputs = *pointProgram_;
  // Eight bytes a body are all that goes to the GPU in a frame.
  if (!std::exchange(positionsSent_, true)) positions_.upload(bodies_->positions(), GL_STREAM_DRAW);
  const gl::Buffer& sprites = sprites_.get(bodies_->sprites(), [this] {
    gl::Buffer buffer(GL_ARRAY_BUFFER);
    buffer.upload<Sprite>(*bodies_->sprites());
    return buffer;
  });

  state_.use(inputs.program);
  glUniform4f(inputs.pixelFromWorld, space_->scale.x, space_->scale.y, space_->offset.x,
              space_->offset.y);
  glUniform2f(inputs.size, space_->size.x, space_->size.y);
  glUniform1f(inputs.largestRadius, Batcher::largestPointRadius);
  state_.feed(inputs.position, positions_, 2);
  state_.feed(inputs.radius, sprites, 1, sizeof(Sprite), offsetof(Sprite, radius));
  state_.feed(inputs.color, sprites, 4, sizeof(Sprite), offsetof(Sprite, color), GL_UNSIGNED_BYTE);
  state_.drawArrays(GL_POINTS, first, count);
}

void BatchRenderer::triangles(std::span<const BatchVertex> vertices) {
  if (!triangleProgram_) triangleProgram_ = {linkEngineProgram(engineShaders_, "batch")};
  const TriangleProgram& inputs = *triangleProgram_;
  constexpr int stride = sizeof(BatchVertex);
  vertices_.upload(vertices, GL_STREAM_DRAW);

  state_.use(inputs.program);
  glUniform2f(inputs.size, space_->size.x, space_->size.y);
  state_.feed(inputs.pixel, vertices_, 2, stride, offsetof(BatchVertex, pixel));
  state_.feed(inputs.fromCenter, vertices_, 2, stride, offsetof(BatchVertex, fromCenter));
  state_.feed(inputs.circle, vertices_, 3, stride, offsetof(BatchVertex, circle));
  state_.feed(inputs.color, vertices_, 4, stride, offsetof(BatchVertex, color), GL_UNSIGNED_BYTE);
  state_.drawArrays(GL_TRIANGLES, 0, static_cast<int>(vertices.size()));
}

}  // namespace glassbox
