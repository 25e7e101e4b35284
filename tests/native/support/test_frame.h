#pragma once

#include <doctest/doctest.h>

#include "glassbox/compose/draw_builder.h"
#include "glassbox/pipeline/software_renderer.h"

namespace glassbox {

// A DrawList that is written by hand, with one pass that clears the canvas to black.
class TestFrame {
 public:
  explicit TestFrame(glm::ivec2 size = {8, 8}) {
    list.canvas = {size, false, true, true};
    list.beginPass({.viewport = {{0, 0}, size}, .clear = {Color(0, 0, 0, 1), 1, 0}});
  }

  DrawList list;

  static constexpr const char* plainVertex =
      "#version 300 es\nin vec4 p; out vec4 v; void main() { v = gl_Position = p; gl_PointSize = "
      "2.; }";

  // `fragment` is the body of a main() that has `v`, the clip coordinates, and writes `c`.
  static std::string shader(const std::string& body, const std::string& declarations = "") {
    return "#version 300 es\nin vec4 v; out vec4 c; " + declarations + "\nvoid main() { " + body +
           " }";
  }

  // With clip coordinates as the attribute `p`. The reference is good until the next draw.
  Draw& add(Mode mode, std::vector<glm::vec4> vertices, const std::string& fragment,
            const RenderState& state = {}, const std::string& vertex = plainVertex) {
    const LinkResult linked = pipeline::SoftwareRenderer().link({vertex, fragment});
    const std::string log =
        linked.vertexLog.value_or(linked.fragmentLog.value_or(linked.linkLog.value_or("")));
    REQUIRE_MESSAGE(static_cast<bool>(linked.program), log);
    const int count = static_cast<int>(vertices.size());
    DrawBuilder(list, {.label = "Draw " + std::to_string(list.draws.size()),
                       .program = linked.program,
                       .textures = {0, static_cast<int>(list.textures.size())},
                       .range = {mode, 0, count},
                       .state = state})
        .attribute("p", {bufferOf(std::move(vertices))})
        .add();
    return list.draws.back();
  }

  // Over the whole viewport, at one depth from -1 to 1.
  Draw& cover(const std::string& fragment, const RenderState& state = {}, float z = 0) {
    return add(Mode::Triangles, {{-1, -1, z, 1}, {3, -1, z, 1}, {-1, 3, z, 1}}, fragment, state);
  }

  // From window coordinates.
  glm::vec4 at(float x, float y, float z = 0, float w = 1) const {
    return w * glm::vec4(2.0F * glm::vec2(x, y) / glm::vec2(list.canvas.size) - 1.0F, z, 1);
  }

  pipeline::Framebuffer picture(pipeline::Observer* observer = nullptr) {
    pipeline::Pipeline run(list, caches, pipeline::PixelSet(Region{{0, 0}, list.canvas.size}),
                           observer);
    run.finish();
    return std::move(run.canvas);
  }

  glm::ivec3 bytesAt(glm::ivec2 pixel) { return glm::round(255.0F * picture().colorAt(pixel)); }

  // Row by row from the top, with a / between rows: # for a pixel with any red, and . for the rest.
  std::string sketch() {
    const pipeline::Framebuffer drawn = picture();
    std::string text;
    for (int y = list.canvas.size.y - 1; y >= 0; --y) {
      for (int x = 0; x < list.canvas.size.x; ++x) text += drawn.colorAt({x, y}).r > 0 ? '#' : '.';
      if (y > 0) text += '/';
    }
    return text;
  }

  pipeline::Caches caches;
};

}  // namespace glassbox
