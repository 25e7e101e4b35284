#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "glassbox/compose/draw_resources.h"
#include "glassbox/scene/animator.h"

namespace glassbox {

// A point, line or triangle of a draw.
struct Primitive {
  const Draw* draw = nullptr;
  Corners corners{};

  int cornerCount() const { return cornersPerPrimitive(draw->range.mode); }
};

// One object, to be drawn again off screen.
struct Replay {
  const Placement* placement = nullptr;
  // A fragment tap, or one of `writeColor`, `writeTag` and `writeCoverage`.
  int writes = writeColor;
  glm::vec4 tag{0};
  // Whether these two are left as the object's draws have them, or switched off.
  bool depthTest = true;
  bool cull = true;
  // One primitive in place of them all.
  const Primitive* only = nullptr;
};

// A pixel's value, in all four places, where no replay has written. Exact even in half precision.
inline constexpr float unmarked = -60000;
inline bool isMarked(glm::vec4 value) { return value != glm::vec4(unmarked); }

// One pixel of an ID buffer.
struct ObjectId {
  // The place in the scene of the object that shows there, counting from 1; 0 for none.
  std::uint32_t id : 24;
  // Not 0 if it is a line that shows. A model may have lines as well as faces.
  std::uint32_t isLine : 8;
};

// The 3D objects of a frame, as one camera sees them, with taps in their shaders. Their draws are
// made by the code that makes the picture's. Nothing here touches the picture itself, and rows of
// pixels come bottom first.
class TappedScene {
 public:
  TappedScene(DrawResources& resources, const FrameInputs& inputs, const Viewport& viewport,
              std::span<const Placement> placements);

  const Canvas& canvas() const { return inputs_.canvas; }
  const Viewport& viewport() const { return viewport_; }
  Region region() const { return canvas().regionOf(viewport_); }
  std::span<const Placement> placements() const { return placements_; }

  // Null for an object that draws nothing, or whose shaders cannot be tapped.
  const TappedProgram* programOf(const Placement& placement);
  const std::vector<Draw>& drawsOf(const Placement& placement);
  std::vector<Primitive> primitivesOf(const Placement& placement);
  // Null if the object's draws give that attribute nothing.
  const Attribute* attributeAt(const Placement& placement, int location);

  // Every object in order. Each one's tag is its ID: its place in the scene, counting from 1.
  std::vector<Replay> replayAll(int writes);

  // Eight bits a channel over `background`, as in the picture itself. Colours are blended.
  std::vector<std::uint32_t> paint(Region region, std::span<const Replay> replays,
                                   Color background);
  std::vector<ObjectId> objectIds(Region region);

  // The rest need `Renderer::drawsFloats`.

  // Exact and unblended. With `keepDepth`, the replays meet the depths that the last ones left.
  std::vector<glm::vec4> measure(Region region, std::span<const Replay> replays, bool keepDepth);

  // One tap of the vertex shader, for `count` vertices from `first`.
  std::vector<glm::vec4> shadeVertices(const Placement& placement, int tap, int first, int count);
  // gl_Position, for every vertex.
  std::vector<glm::vec4> clipPositions(const Placement& placement);

 private:
  Draw withTap(const Draw& draw, const Replay& replay);
  void run(TexelFormat format, Region region, const Clear& clear, std::span<const Replay> replays,
           void* pixels);

  DrawResources& resources_;
  const FrameInputs& inputs_;
  Viewport viewport_;
  std::span<const Placement> placements_;
  // For each placement, made when they are first needed. Their inputs are in `list_`.
  std::vector<std::vector<Draw>> draws_;
  DrawList list_;
};

}  // namespace glassbox
