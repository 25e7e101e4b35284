#pragma once

#include "glassbox/draw/renderer.h"
#include "glassbox/pipeline/pipeline.h"

namespace glassbox::pipeline {

// The pipeline in place of GL, for a native program. It accepts some shaders that a browser would
// refuse, and lists every input that main() can reach, where GL may optimise one away.
class SoftwareRenderer : public Renderer {
 public:
  explicit SoftwareRenderer(GpuLimits limits = {}) : limits_(std::move(limits)) {}

  const GpuLimits& limits() const override { return limits_; }
  LinkResult link(ProgramSource source) override;
  void draw(const DrawList& list) override;
  void read(const Target& target, Region region, std::uint8_t* pixels) override;
  void releaseUnused() override { caches_.releaseUnused(); }

 private:
  GpuLimits limits_;
  Caches caches_;
  Framebuffer canvas_;
  RenderTargets targets_;
};

}  // namespace glassbox::pipeline
