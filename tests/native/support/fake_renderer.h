#pragma once

#include "glassbox/compose/renderer.h"

namespace glassbox {

// Stands in for GL. It draws nothing, and every shader compiles unless it has "#error" in it.
class FakeRenderer final : public Renderer {
 public:
  // What it will answer.
  ProgramInterface program;
  DrawCounts cost;

  const ProgramInterface& link(const std::shared_ptr<const ShaderPair>& shaders) override {
    if (shaders->fragment.text.find("#error") == std::string::npos) return program;
    broken_.diagnostics = {
        {Severity::Error, "#error", shaders->fragment.file, 1, 1, Origin::FragmentShader}};
    return broken_;
  }
  DrawCounts draw(const Frame& /*frame*/) override { return cost; }
  Image readPixels(glm::ivec2 /*size*/) override { return {}; }
  void releaseUnused() override {}

 private:
  ProgramInterface broken_;
};

}  // namespace glassbox
