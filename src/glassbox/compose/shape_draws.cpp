#include "glassbox/compose/shape_draws.h"

#include <cstddef>

#include "glassbox/compose/draw_builder.h"
#include "glassbox/scene/walk.h"

namespace glassbox {
namespace {

// 2D shapes have no depth, so whatever is drawn later is on top. Their edges are soft.
const RenderState shapeState{.blend = Blend{alphaBlending}};

class ShapeDrawer final : public Visitor, public Painter {
 public:
  ShapeDrawer(const PassContext& pass, int moves) : pass_(pass), movesLeft_(moves) {
    const glm::mat4 camera = pass.viewport.clipFromEye() * pass.viewport.eyeFromWorld();
    // The mobile lies in the plane z = 0, so the z row and column are not needed.
    clipFromWorld_ = {{camera[0].x, camera[0].y, 0},
                      {camera[1].x, camera[1].y, 0},
                      {camera[3].x, camera[3].y, 1}};
    const glm::vec2 halfSize = pass.viewport.size() * pass.inputs.canvas.pixelRatio() / 2.0F;
    pixelFromClip_ = {halfSize.x, 0, 0, halfSize.y};
  }

  void enter(const CoordinateSystem& /*system*/, const Mat3Stack& /*stack*/) override {
    --movesLeft_;
  }
  void leave(const CoordinateSystem& /*system*/, const Mat3Stack& /*stack*/) override {
    --movesLeft_;
  }
  void visitShapes(const CoordinateSystem& system, const Mat3Stack& stack) override {
    --movesLeft_;
    name_ = system.objectName;
    clipFromShape_ = clipFromWorld_ * stack.top();
    for (const auto& shape : system.shapes()) shape->paint(*this);
  }

  void disc(const Circle& circle, Color color) override {
    add(ShapeKind::Disc, pass_.resources.square, circle, color);
  }
  void glow(const Circle& circle, Color color) override {
    add(ShapeKind::Glow, pass_.resources.square, circle, color);
  }
  void triangles(const std::shared_ptr<const Mesh>& mesh, Color color) override {
    add(ShapeKind::Triangles, mesh, {}, color);
  }

 private:
  void add(ShapeKind kind, const std::shared_ptr<const Mesh>& mesh, Circle circle, Color color) {
    constexpr float notYetDrawn = 0.14F;
    if (movesLeft_ < 0) color.a *= notYetDrawn;
    const glm::mat2 pixelFromShape = pixelFromClip_ * glm::mat2(clipFromShape_);
    if (glm::determinant(pixelFromShape) == 0) return;

    DrawBuilder(pass_.list, {.label = std::string(name_),
                             .program = pass_.resources.programs.get(EngineProgram::Shape),
                             .range = drawRanges(*mesh).front(),
                             .indices = indicesOf(mesh),
                             .state = shapeState})
        .attribute("position", {bufferWithin<glm::vec3>(mesh, mesh->positions), 3})
        .uniform("clipFromShape", clipFromShape_)
        .uniform("shapeFromPixel", glm::inverse(pixelFromShape))
        .uniform("circle", glm::vec4(circle.center, circle.radius, circle.holeRadius))
        .uniform("kind", static_cast<float>(kind))
        .uniform("color", color)
        .add();
  }

  const PassContext& pass_;
  int movesLeft_;
  glm::mat3 clipFromWorld_{1};
  glm::mat2 pixelFromClip_{1};
  // Of the system being visited.
  std::string_view name_;
  glm::mat3 clipFromShape_{1};
};

class BatchDrawer final : public BatchSink {
 public:
  BatchDrawer(const FlatMobile& bodies, const PassContext& pass,
              const std::function<void()>& whenFull)
      : space(pass.viewport, pass.inputs.canvas),
        bodies_(bodies),
        pass_(pass),
        whenFull_(whenFull) {}

  const PixelSpace space;

  // Only the positions, eight bytes a body, go to the GPU in every frame.
  void points(int first, int count) override {
    using Sprite = FlatMobile::Sprite;
    const Buffer sprites = bufferWithin<Sprite>(bodies_.sprites(), *bodies_.sprites());
    begin(EngineProgram::Points, {Mode::Points, first, count})
        .attribute("position", {bodies_.positionBuffer(), 2})
        .attribute("radius", {sprites, 1, sizeof(Sprite), offsetof(Sprite, radius)})
        .attribute("color", colors(sprites, sizeof(Sprite), offsetof(Sprite, color)))
        .uniform("pixelFromWorld", glm::vec4(space.scale, space.offset))
        .uniform("size", space.size)
        .uniform("largestRadius", Batcher::largestPointRadius)
        .add();
  }

  void triangles(std::span<const BatchVertex> vertices) override {
    constexpr std::size_t mostBytesInAList = 8U << 20U;
    if ((streamed_ += vertices.size_bytes()) > mostBytesInAList) {
      whenFull_();
      streamed_ = vertices.size_bytes();
    }
    constexpr int stride = sizeof(BatchVertex);
    const Buffer buffer = pass_.resources.streams.copyOf(vertices);
    begin(EngineProgram::Batch, {Mode::Triangles, 0, static_cast<int>(vertices.size())})
        .attribute("pixel", {buffer, 2, stride, offsetof(BatchVertex, pixel)})
        .attribute("fromCenter", {buffer, 2, stride, offsetof(BatchVertex, fromCenter)})
        .attribute("circle", {buffer, 3, stride, offsetof(BatchVertex, circle)})
        .attribute("color", colors(buffer, stride, offsetof(BatchVertex, color)))
        .uniform("size", space.size)
        .add();
  }

 private:
  static Attribute colors(const Buffer& buffer, int stride, int offset) {
    return {buffer, 4, stride, offset, NumberType::UnsignedByte, true};
  }

  DrawBuilder begin(EngineProgram program, DrawRange range) const {
    return {pass_.list,
            {.label = "Shapes",
             .program = pass_.resources.programs.get(program),
             .range = range,
             .state = shapeState}};
  }

  const FlatMobile& bodies_;
  const PassContext& pass_;
  const std::function<void()>& whenFull_;
  std::size_t streamed_ = 0;
};

}  // namespace

void addShapeDraws(const CoordinateSystem& root, std::optional<int> moves,
                   const PassContext& pass) {
  ShapeDrawer drawer(pass, moves.value_or(std::numeric_limits<int>::max()));
  walk(root, drawer);
}

void addBatchedDraws(const FlatMobile& bodies, const PassContext& pass,
                     const std::function<void()>& whenFull) {
  BatchDrawer drawer(bodies, pass, whenFull);
  pass.resources.batcher.run(bodies, drawer.space, drawer);
}

}  // namespace glassbox
