#include "glassbox/compose/compose.h"

#include "glassbox/compose/overlays.h"
#include "glassbox/scene/walk.h"
#include "glassbox/scene/walk_trace.h"

namespace glassbox {
namespace {

// Turns the walk into a list of shapes, each with the matrix that was on top of the stack.
class ShapeLister : public Visitor, public Painter {
 public:
  ShapeLister(std::vector<ShapeDraw>& shapes, std::optional<int> movesAllowed)
      : shapes_(shapes), movesLeft_(movesAllowed.value_or(allPrimitives)) {}

  void enter(const CoordinateSystem& /*system*/, const Mat3Stack& /*stack*/) override {
    --movesLeft_;
  }
  void leave(const CoordinateSystem& /*system*/, const Mat3Stack& /*stack*/) override {
    --movesLeft_;
  }
  void visitShapes(const CoordinateSystem& system, const Mat3Stack& stack) override {
    --movesLeft_;
    worldFromShape_ = stack.top();
    for (const auto& shape : system.shapes()) shape->paint(*this);
  }

  void disc(const Circle& circle, Color color) override {
    add(ShapeDraw::Kind::Disc, color, circle);
  }
  void glow(const Circle& circle, Color color) override {
    add(ShapeDraw::Kind::Glow, color, circle);
  }
  void triangles(const std::shared_ptr<const Mesh>& mesh, Color color) override {
    add(ShapeDraw::Kind::Triangles, color, {});
    shapes_.back().triangles = mesh;
  }

 private:
  void add(ShapeDraw::Kind kind, Color color, const Circle& circle) {
    constexpr float notYetDrawn = 0.14F;
    if (movesLeft_ < 0) color.a *= notYetDrawn;
    shapes_.push_back({kind, worldFromShape_, color, circle, nullptr});
  }

  std::vector<ShapeDraw>& shapes_;
  int movesLeft_;
  glm::mat3 worldFromShape_{1};
};

void sketchMobileOverlays(Sketch& sketch, const Moment& moment) {
  const Scene& scene = moment.scene;
  const FlatMobile& bodies = moment.mobile.flat();
  if (scene.show.names) sketchBodyNames(sketch, bodies, scene.background);
  if (const std::optional<int> body = bodies.find(moment.selected))
    sketchSelection(sketch, bodies, *body, scene.background);

  const auto show = [&](const CoordinateSystem* system) {
    if (system != nullptr) sketchSystem(sketch, *system, bodies, scene.background);
  };
  for (const std::string& name : scene.show.systems) show(moment.mobile.tree().root().find(name));
  if (scene.walkUpTo) show(topOfStack(moment.mobile.tree().root(), *scene.walkUpTo));
}

void sketchPass(Pass& pass, const Moment& moment, Frame& frame) {
  const Scene& scene = moment.scene;
  pass.underlay.clear();
  pass.overlay.clear();
  Sketch under(pass.viewport, pass.underlay, frame.annotations);
  if (scene.show.grid) sketchGrid(under, scene.background);
  if (scene.show.orbits) sketchOrbits(under, moment.mobile.flat(), scene.background);

  Sketch over(pass.viewport, pass.overlay, frame.annotations);
  if (scene.show.axes) sketchWorldAxes(over);
  sketchMobileOverlays(over, moment);
  for (const Placement& placement : frame.placements) {
    sketchObjectOverlays(over, placement, scene.background);
  }

  if (frame.passes.size() == 1) return;
  const bool outside = &pass != &frame.passes.front();
  if (outside) sketchFrustum(over, frame.passes.front().viewport, scene.background);
  over.annotate({Annotation::Style::Caption, pass.viewport.corner() + glm::vec2(10, 16),
                 outside ? "From outside" : "From the eye", inkOn(scene.background, 0.8F)});
}

}  // namespace

Layout layOut(const Camera& camera, const std::optional<Camera>& outside, glm::vec2 size) {
  if (!outside) return {Viewport(camera, {0, 0}, size), std::nullopt};
  const glm::vec2 step = size.x >= size.y ? glm::vec2(size.x / 2, 0) : glm::vec2(0, size.y / 2);
  return {Viewport(camera, {0, 0}, size - step), Viewport(*outside, step, size - step)};
}

void composeFrame(Moment moment, const Canvas& canvas, Frame& frame) {
  frame.canvas = canvas;
  frame.time = moment.time;
  frame.background = moment.scene.background;
  frame.placements = std::move(moment.placements);
  frame.annotations.clear();

  frame.shapes.clear();
  frame.bodies = nullptr;
  if (moment.mobile.walks()) {
    ShapeLister lister(frame.shapes, moment.scene.walkUpTo);
    walk(moment.mobile.tree().root(), lister);
  } else if (moment.mobile.bodyCount() > 0) {
    frame.bodies = &moment.mobile.flat();
  }

  const auto& [own, outside] = moment.layout;
  frame.passes.resize(outside ? 2 : 1, {own, {}, {}});
  frame.passes.front().viewport = own;
  if (outside) frame.passes.back().viewport = *outside;
  for (Pass& pass : frame.passes) sketchPass(pass, moment, frame);
}

}  // namespace glassbox
