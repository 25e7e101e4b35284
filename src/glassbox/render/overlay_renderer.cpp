#include "glassbox/render/overlay_renderer.h"

#include <cstddef>

namespace glassbox {

OverlayRenderer::OverlayRenderer(gl::State& state, EngineShaders engineShaders)
    : state_(state),
      program_(linkEngineProgram(engineShaders, "overlay")),
      ndc_(program_.attribute("ndc")),
      color_(program_.attribute("color")) {}

void OverlayRenderer::draw(std::span<const OverlayVertex> vertices) {
  state_.apply({.depthTest = true, .depthWrite = false, .blend = true});
  state_.use(program_);
  buffer_.upload(vertices, GL_STREAM_DRAW);
  state_.feed(ndc_, buffer_, 3, sizeof(OverlayVertex), offsetof(OverlayVertex, ndc));
  state_.feed(color_, buffer_, 4, sizeof(OverlayVertex), offsetof(OverlayVertex, color));
  state_.drawArrays(GL_TRIANGLES, 0, static_cast<int>(vertices.size()));
}

}  // namespace glassbox
