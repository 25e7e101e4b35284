#pragma once

#include <optional>

#include "glassbox/compose/renderer.h"
#include "glassbox/render/batch_renderer.h"
#include "glassbox/render/gl_instruments.h"
#include "glassbox/render/object_renderer.h"
#include "glassbox/render/overlay_renderer.h"
#include "glassbox/render/shape_renderer.h"

namespace glassbox {

// Draws frames with GLES2 calls, on the current context. It lives as long as that context does.
class GlRenderer final : public Renderer {
 public:
  GlRenderer(EngineShaders engineShaders, bool webGl2)
      : engineShaders_(engineShaders),
        webGl2_(webGl2),
        objects_(state_, meshes_, engineShaders, webGl2) {}

  const ProgramInterface& link(const std::shared_ptr<const ShaderPair>& shaders) override {
    return objects_.program(shaders).inputs;
  }
  DrawCounts draw(const Frame& frame) override;
  Image readPixels(glm::ivec2 size) override;
  Instruments* instruments() override;
  void releaseUnused() override;

 private:
  gl::Counters drawPass(const Pass& pass, const Frame& frame, Color background);
  void drawOverlay(std::span<const OverlayVertex> vertices);

  EngineShaders engineShaders_;
  bool webGl2_;
  gl::State state_;
  MeshBuffers meshes_{state_};
  ObjectRenderer objects_;
  // Made on first use, so that a page compiles only the shaders that it needs.
  std::optional<ShapeRenderer> shapes_;
  std::optional<BatchRenderer> batches_;
  std::optional<OverlayRenderer> overlays_;
  std::optional<GlInstruments> instruments_;
};

}  // namespace glassbox
