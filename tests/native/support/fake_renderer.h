#pragma once

#include "glassbox/inspect/software_id_renderer.h"

namespace glassbox {

// Stands in for GL. Every shader compiles unless it has "#error" in it, and only picking draws.
class FakeRenderer final : public SoftwareIdRenderer {
 public:
  // What it says that a user's program has.
  std::vector<ProgramInput> attributes;
  std::vector<ProgramInput> uniforms;
  GpuLimits gpu;

  const GpuLimits& limits() const override { return gpu; }

  LinkResult link(ProgramSource source) override {
    const auto has = [&source](const char* word) {
      return (source.vertex + source.fragment).find(word) != std::string::npos;
    };
    if (has("#error")) return {.fragmentLog = "#error"};
    if (has("glassboxTag")) return SoftwareIdRenderer::link(source);
    Program program{source, attributes, uniforms};
    // The engine's program for point sprites.
    if (has("largestRadius")) program.attributes = {{"position", {"vec2"}}};
    return {std::make_shared<Program>(std::move(program))};
  }
};

}  // namespace glassbox
