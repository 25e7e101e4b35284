#pragma once

#include <span>
#include <vector>

#include "glassbox/compose/frame_inputs.h"
#include "glassbox/scene/flat_mobile.h"

namespace glassbox {

// The engine's 2D shaders know these by number.
enum class ShapeKind { Disc, Glow, Triangles };

// The world's x and y, in the screen's own pixels from the viewport's bottom left.
struct PixelSpace {
  PixelSpace(const Viewport& viewport, const Canvas& canvas);

  glm::vec2 size;
  glm::vec2 scale;
  glm::vec2 offset;
};

// A corner of any shape that is not drawn as a point. All lengths are in pixels.
struct BatchVertex {
  glm::vec2 pixel;
  glm::vec2 fromCenter;
  // The radius, the hole's radius, and the ShapeKind.
  glm::vec3 circle;
  glm::u8vec4 color;
};

// Each call is one draw call.
class BatchSink {
 public:
  virtual ~BatchSink() = default;

  // Of these bodies, the plain discs that are small enough.
  virtual void points(int first, int count) = 0;
  virtual void triangles(std::span<const BatchVertex> vertices) = 0;
};

// Sorts a mobile into as few draw calls as keep its drawing order.
//
// A small plain disc is a point sprite: one vertex, where a quad has six. Points have a largest
// size, so the rest are triangles, and each visible one of those interrupts the run of points.
class Batcher final : private Painter {
 public:
  // In pixels. A point is a little wider than its disc, and some GPUs stop at 64.
  static constexpr float largestPointRadius = 31;

  void run(const FlatMobile& bodies, const PixelSpace& space, BatchSink& sink);

 private:
  void addSmallBodies(int first, int end);
  void flush();

  void disc(const Circle& circle, Color color) override;
  void glow(const Circle& circle, Color color) override;
  void triangles(const std::shared_ptr<const Mesh>& mesh, Color color) override;
  void addCircle(ShapeKind kind, const Circle& circle, Color color);
  void addQuad(glm::vec2 center, glm::vec3 circle, glm::u8vec4 color);
  void makeRoom(std::size_t more);

  const FlatMobile* bodies_ = nullptr;
  const PixelSpace* space_ = nullptr;
  BatchSink* sink_ = nullptr;
  glm::mat3 pixelFromShape_{1};
  // Kept between frames, so that a frame allocates nothing.
  std::vector<BatchVertex> vertices_;
};

}  // namespace glassbox
