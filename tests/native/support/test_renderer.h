#pragma once

#include "glassbox/pipeline/software_renderer.h"

namespace glassbox {

// Links and picks for real. It leaves the canvas undrawn, since most tests draw frames that they
// never look at. Those that do look run its DrawList themselves.
class TestRenderer final : public pipeline::SoftwareRenderer {
 public:
  using SoftwareRenderer::SoftwareRenderer;

  void draw(const DrawList& list) override {
    if (!list.passes.back().target.isCanvas()) SoftwareRenderer::draw(list);
  }
};

}  // namespace glassbox
