#pragma once

#include "glassbox/draw/renderer.h"

namespace glassbox {

// Fills the ID buffer for picking where there is no GL: while the context is lost, and in the
// native tests. It runs no shaders. It takes every vertex shader to be `mvpMatrix * position`, and
// every fragment shader to write the object's ID.
class SoftwareIdRenderer : public Renderer {
 public:
  const GpuLimits& limits() const override { return limits_; }
  LinkResult link(ProgramSource source) override;
  // Only the passes that are off screen, and only inside their scissor rectangles.
  void draw(const DrawList& list) override;
  // The scissor rectangle of the last such pass.
  void read(const Target& target, Region region, void* pixels) override;

  bool drawsFloats() override { return false; }
  std::vector<glm::vec4> captureVarying(const DrawList& /*list*/, const Draw& /*draw*/) override {
    return {};
  }
  void releaseUnused() override {}
  void releaseFloatTarget() override {}

 private:
  GpuLimits limits_;
  std::vector<std::uint32_t> ids_;
};

}  // namespace glassbox
