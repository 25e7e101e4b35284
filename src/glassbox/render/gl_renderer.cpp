#include "glassbox/render/gl_renderer.h"

#include "glassbox/compose/region.h"
#include "glassbox/compose/sketch.h"

namespace glassbox {
namespace {

void confineTo(const Viewport& viewport, const Canvas& canvas) {
  const auto [corner, size] = regionOf(viewport, canvas);
  glViewport(corner.x, corner.y, size.x, size.y);
  glScissor(corner.x, corner.y, size.x, size.y);
}

}  // namespace

DrawCounts GlRenderer::draw(const Frame& frame) {
  const gl::Counters scene = drawPass(frame.passes.front(), frame, frame.background);
  for (const Pass& outside : std::span(frame.passes).subspan(1)) {
    drawPass(outside, frame, glm::mix(frame.background, inkOn(frame.background), 0.09F));
  }
  return {scene.drawCalls, scene.vertices, scene.triangles};
}

gl::Counters GlRenderer::drawPass(const Pass& pass, const Frame& frame, Color background) {
  confineTo(pass.viewport, frame.canvas);
  // The depth mask applies to clearing too.
  state_.apply({});
  glClearColor(background.r, background.g, background.b, 1);
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
  drawOverlay(pass.underlay);

  state_.counters = {};
  for (const Placement& placement : frame.placements) {
    if (placement.object->mesh) objects_.draw(placement, pass.viewport, frame);
  }
  if (!frame.shapes.empty()) {
    if (!shapes_) shapes_.emplace(state_, meshes_, engineShaders_);
    shapes_->draw(frame, pass.viewport);
  }
  if (frame.bodies != nullptr) {
    if (!batches_) batches_.emplace(state_, engineShaders_);
    batches_->draw(*frame.bodies, pass.viewport, frame.canvas);
  }
  const gl::Counters scene = state_.counters;

  for (const Placement& placement : frame.placements) {
    const Object& object = *placement.object;
    if (object.mesh && object.show.wireframe)
      objects_.drawWireframe(placement, pass.viewport, frame);
  }
  drawOverlay(pass.overlay);
  return scene;
}

void GlRenderer::drawOverlay(std::span<const OverlayVertex> vertices) {
  if (vertices.empty()) return;
  if (!overlays_) overlays_.emplace(state_, engineShaders_);
  overlays_->draw(vertices);
}

Image GlRenderer::readPixels(glm::ivec2 size) {
  Image image{size, std::vector<std::uint8_t>(std::size_t{4} * size.x * size.y)};
  glReadPixels(0, 0, size.x, size.y, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
  flipRows(image);
  return image;
}

Instruments* GlRenderer::instruments() {
  return instruments_ ? &*instruments_ : &instruments_.emplace(state_, meshes_, objects_, webGl2_);
}

void GlRenderer::releaseUnused() {
  if (instruments_) instruments_->releaseUnused();
  meshes_.releaseUnused();
  objects_.releaseUnused();
  if (batches_) batches_->releaseUnused();
}

}  // namespace glassbox
