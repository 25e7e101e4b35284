// From a page's calls to a DrawList.
#include <doctest/doctest.h>

#include <random>

#include "glassbox/inspect/matrix_chain.h"
#include "glassbox/inspect/render_targets.h"
#include "glassbox/inspect/shown_values.h"
#include "support/printing.h"
#include "support/test_page.h"

namespace glassbox {
namespace {

using Effect = capture::Recording::Effect;
using Gl = TestPage;

// Sets up a triangle over the whole canvas, which shows `colour`. Returns the program.
double coverWith(TestPage& page, const std::string& declarations, const std::string& colour) {
  const double program = page.program(
      "attribute vec4 p; void main() { gl_Position = p; }",
      "precision highp float;" + declarations + "void main() { gl_FragColor = " + colour + "; }");
  page.add("useProgram", {program});
  page.add("bindBuffer", {Gl::arrayBuffer, page.create("Buffer")});
  page.fill<float>(Gl::arrayBuffer, "Float32Array", {-1, -1, 3, -1, -1, 3});
  page.add("vertexAttribPointer", {0, 2, Gl::floats, 0, 0, 0});
  page.add("enableVertexAttribArray", {0});
  return program;
}

void drawCover(TestPage& page) { page.add("drawArrays", {Gl::triangles, 0, 3}); }

TEST_CASE("each draw keeps the bytes that its buffer had at the time") {
  TestPage page;
  coverWith(page, "", "vec4(1)");
  drawCover(page);
  page.calls.push_back(
      {"bufferSubData", {Gl::arrayBuffer, 4}, "Float32Array", Gl::bytesOf<float>({7})});
  drawCover(page);
  page.fill<float>(Gl::arrayBuffer, "Float32Array", {0, 9, 0, 0, 0, 0});
  drawCover(page);
  const DrawList list = page.frame().list;
  std::vector<float> seconds;
  for (const Attribute& each : list.attributes) seconds.push_back(each.buffer.as<float>()[1]);
  CHECK(seconds == std::vector<float>{-1, 7, 9});
}

TEST_CASE("a large buffer that is patched before each draw is not copied whole for each") {
  for (const int step : {0, 24}) {
    TestPage page;
    coverWith(page, "", "vec4(1)");
    page.fill(Gl::arrayBuffer, "Float32Array", std::vector<float>(100'000));
    for (int i = 0; i < 200; ++i) {
      page.calls.push_back({"bufferSubData",
                            {Gl::arrayBuffer, 1.0 * i * step},
                            "Float32Array",
                            Gl::bytesOf(std::vector<float>(6, i))});
      page.add("drawArrays", {Gl::triangles, i * step / 8.0, 3});
    }
    const DrawList list = page.frame().list;
    std::map<const void*, std::size_t> held;
    for (int i = 0; i < 200; ++i) {
      const Buffer& buffer = list.attributes[i].buffer;
      CHECK(buffer.as<float>()[i * step / 4] == i);
      held[buffer.bytes.get()] = buffer.size;
    }
    std::size_t sum = 0;
    for (const auto& [address, size] : held) sum += size;
    CHECK(sum < 10 * 400'000);
  }
}

TEST_CASE("to draw a part of a buffer is no slip, and a size that cuts a vertex in two is") {
  for (const auto& [size, findings] :
       {std::pair(3, ""), std::pair(2, "error layout at vertexAttribPointer")}) {
    TestPage page;
    coverWith(page, "", "vec4(1)");
    page.fill<float>(Gl::arrayBuffer, "Float32Array",
                     size == 3 ? std::vector<float>{-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0}
                               : std::vector<float>{-1, -1, 0, 1, -1, 0, 1, 1, 0});
    page.find("vertexAttribPointer")->arguments[1] = size;
    drawCover(page);
    CHECK(page.explain() == findings);
  }
}

TEST_CASE("a frame ends when the canvas is shown, and off-screen work in between is none") {
  TestPage page;
  coverWith(page, "", "vec4(1)");
  CHECK(page.send() == Effect::None);
  drawCover(page);
  CHECK(page.send() == Effect::BeginsFrame);
  drawCover(page);
  CHECK(page.send(true, false) == Effect::AddsToFrame);
  page.add("bindFramebuffer", {Gl::framebuffer, page.create("Framebuffer")});
  drawCover(page);
  page.add("bindFramebuffer", {Gl::framebuffer, 0});
  CHECK(page.send() == Effect::None);
  CHECK(page.frame().list.draws.size() == 2);
  drawCover(page);
  CHECK(page.send() == Effect::BeginsFrame);
  CHECK(page.frame().list.draws.size() == 1);
}

TEST_CASE("frames that are dropped unseen never change what the latest one finds") {
  std::mt19937 random(13);
  for (int run = 0; run < 30; ++run) {
    TestPage page;
    const double program = coverWith(page, "uniform float a, b;", "vec4(a, b, 0, 1)");
    const std::array locations{page.location(program, "a"), page.location(program, "b")};
    // Each frame draws with what earlier ones have set, and then sets one of the two.
    std::array<double, 2> now{0, 0};
    std::array<double, 2> drawn = now;
    for (unsigned frame = 0, which = 0, frames = 1 + random() % 30; frame < frames; ++frame) {
      if (random() % 8 == 0) which = 1 - which;
      drawCover(page);
      drawn = now;
      now.at(which) = random() % 100;
      page.add("uniform1f", {locations.at(which), now.at(which)});
      page.send(frame == 0);
      if (random() % 10 == 0) page.frame();
    }
    CHECK(page.frame().list.uniformValues == std::vector<double>(drawn.begin(), drawn.end()));
  }
}

TEST_CASE("a frame that was not watched has the lines of the last one with the same calls") {
  TestPage page;
  coverWith(page, "", "vec4(1)");
  page.send();
  for (const bool isWatched : {true, false}) {
    drawCover(page);
    page.send(isWatched);
  }
  CHECK(page.names[page.frame().capture.draws[0].site] == "drawArrays");
  drawCover(page);
  drawCover(page);
  page.send(false);
  CHECK(page.frame().capture.draws[0].site == 0);
}

TEST_CASE("a frame past the limit is cut off, and the next is whole again") {
  TestPage page;
  coverWith(page, "", "vec4(1)");
  page.send();
  page.calls.assign(capture::mostDraws + 1, {"drawArrays", {Gl::triangles, 0, 0}});
  page.send(false);
  const capture::CapturedFrame frame = page.frame();
  CHECK(frame.capture.isCutOff);
  CHECK(frame.list.draws.size() >= 20'000);
  drawCover(page);
  CHECK(page.explain().empty());
}

TEST_CASE("uploads are widened as a shader sees them") {
  struct Upload {
    double format, type;
    std::string kind, bytes;
    glm::ivec4 seen;
    std::vector<TestPage::Call> before{};
  };
  // One column of two rows, of which the first is sampled.
  for (const Upload& each : std::vector<Upload>{
           {0x1909, Gl::bytes, "Uint8Array", {100, 0, 0, 0, 7}, {100, 100, 100, 255}},
           {0x1906, Gl::bytes, "Uint8Array", {100, 0, 0, 0, 7}, {0, 0, 0, 100}},
           {0x190A, Gl::bytes, "Uint8Array", {100, 50, 0, 0, 7, 7}, {100, 100, 100, 50}},
           {0x1907,
            Gl::bytes,
            "Uint8Array",
            {1, 2, 3, 0, 4, 5, 6},
            {4, 5, 6, 255},
            {{"pixelStorei", {0x9240, 1}}}},
           {0x1907,
            Gl::bytes,
            "Uint8Array",
            {1, 2, 3, 4, 5, 6},
            {4, 5, 6, 255},
            {{"pixelStorei", {0x9240, 1}}, {"pixelStorei", {0xCF5, 1}}}},
           {Gl::rgba,
            Gl::bytes,
            "Uint8Array",
            {100, 50, 0, 51, 0, 0, 0, 0},
            {20, 10, 0, 51},
            {{"pixelStorei", {0x9241, 1}}}},
           {0x1907,
            0x8363,
            "Uint16Array",
            Gl::bytesOf<std::uint16_t>({0xF81F, 0, 0}),
            {255, 0, 255, 255}},
           {0x1909, Gl::floats, "Float32Array", Gl::bytesOf<float>({0.2F, 0}), {51, 51, 51, 255}},
           // 0x3400 is a quarter.
           {0x1909,
            0x8D61,
            "Uint16Array",
            Gl::bytesOf<std::uint16_t>({0x3400, 0, 0}),
            {64, 64, 64, 255}},
           // On the sRGB curve, 124 is 0.2 of full light.
           {0x8C42, Gl::bytes, "Uint8Array", {124, 0, 0, 124, 0, 0, 0, 0}, {51, 0, 0, 124}},
       }) {
    TestPage page({false, false, {{4, 4}, true}});
    coverWith(page, "uniform sampler2D s;", "texture2D(s, vec2(0.25))");
    page.add("bindTexture", {Gl::texture2d, page.create("Texture")});
    for (const double filter : {0x2800, 0x2801})
      page.add("texParameteri", {Gl::texture2d, filter, 0x2600});
    page.calls.insert(page.calls.end(), each.before.begin(), each.before.end());
    page.calls.push_back({"texImage2D",
                          {Gl::texture2d, 0, each.format, 0, 0, 0, 1, 2, 1, each.format, each.type},
                          each.kind,
                          each.bytes});
    drawCover(page);
    CAPTURE(each.format);
    CHECK(page.bytesAt({1, 1}) == each.seen);
  }
}

TEST_CASE("render targets") {
  TestPage page;
  const double painter = coverWith(page, "", "vec4(0.2, 0.4, 0.6, 1)");
  const double reader = coverWith(page, "uniform sampler2D s;", "texture2D(s, vec2(0.5)).bgra");
  const double texture = page.create("Texture");
  page.add("bindTexture", {Gl::texture2d, texture});
  page.upload(4, {});
  page.add("texParameteri", {Gl::texture2d, 0x2801, 0x2600});
  page.add("bindFramebuffer", {Gl::framebuffer, page.create("Framebuffer")});
  page.add("framebufferTexture2D", {Gl::framebuffer, Gl::color0, Gl::texture2d, texture, 0});
  page.add("useProgram", {painter});
  drawCover(page);
  page.add("bindFramebuffer", {Gl::framebuffer, 0});
  page.add("useProgram", {reader});
  drawCover(page);
  CHECK(page.bytesAt({1, 1}) == glm::ivec4(153, 102, 51, 255));

  SUBCASE("lead back to the pass that drew them, which can stand in for the canvas") {
    const DrawList list = page.frame().list;
    REQUIRE(inspect::passThatDrew(list, 1, list.textures[0].texture, 0) == 0);
    const DrawList inside = inspect::withTargetAsCanvas(list, 0);
    pipeline::Caches caches;
    pipeline::Pipeline run(inside, caches, pipeline::PixelSet(inside.canvas.region()));
    run.finish();
    CHECK(inside.canvas.size == glm::ivec2(4, 4));
    CHECK(glm::ivec4(pipeline::bytesOf(run.canvas.colorAt({3, 3}))) ==
          glm::ivec4(51, 102, 153, 255));
  }

  SUBCASE("are unknown in a later frame, until they have been read back") {
    drawCover(page);
    CHECK(page.explain() == "note unknown at drawArrays");
    const std::vector<capture::WantedTexture> wanted = page.frame().capture.wanted;
    REQUIRE(wanted.size() == 1);
    CHECK(wanted[0].id == texture);
    page.calls.push_back({"readBack", {texture, 0}, "Pixels", std::string(64, 90)});
    CHECK(page.bytesAt({1, 1}) == glm::ivec4(90, 90, 90, 255));
    CHECK(page.explain().empty());
  }
}

TEST_CASE("a uniform that GL has dropped has no value, and makes no hazard") {
  TestPage page;
  coverWith(page, "uniform float u; float idle;", "vec4(1); idle = 1.0 / u");
  std::string& reflection = page.find("linkProgram")->bytes;
  reflection = reflection.substr(0, reflection.find("\"uniforms\"")) + "\"uniforms\": []}";
  drawCover(page);
  pipeline::Caches caches;
  inspect::Frame frame(page.frame().list, caches);
  const inspect::Trace trace = inspect::record(
      inspect::Invocation(frame, inspect::Fragment{.pixel = {1, 1}, .vertices = {0, 1, 2}}));
  CHECK(trace.hazards.empty());
  const inspect::Shown idle =
      inspect::shownParts(trace, trace.writes.back(), glsl::Split::Structs)[0];
  CHECK(idle.name == "idle");
  CHECK(!idle.numbers[0]);
}

TEST_CASE("a vertex's matrices are found by trying, in their order") {
  TestPage page;
  const double program = page.program(
      "attribute vec4 p; uniform mat4 move, project; void main() { gl_Position = move * project * "
      "p; }",
      "void main() { gl_FragColor = vec4(1); }");
  page.add("useProgram", {program});
  page.add("bindBuffer", {Gl::arrayBuffer, page.create("Buffer")});
  page.fill<float>(Gl::arrayBuffer, "Float32Array", {1, 2, 3});
  page.add("vertexAttribPointer", {0, 3, Gl::floats, 0, 0, 0});
  page.add("enableVertexAttribArray", {0});
  page.add("uniformMatrix4fv",
           {page.location(program, "move"), 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, -5, 1});
  page.add("uniformMatrix4fv", {page.location(program, "project"), 0, 2, 0, 0, 0, 0, 2, 0, 0, 0, 0,
                                -1, -1, 0, 0, -0.2, 0});
  page.add("drawArrays", {0, 0, 1});
  pipeline::Caches caches;
  inspect::Frame frame(page.frame().list, caches);
  const std::optional<inspect::MatrixChain> chain = inspect::matrixChainOf(frame, {});
  REQUIRE(chain.has_value());
  REQUIRE(chain->links.size() == 2);
  CHECK(chain->links[0].name == "project");
  CHECK(chain->projectsTooEarly());
}

// The sanitizers judge this too.
TEST_CASE("any calls with any arguments are safe") {
  std::mt19937 random(2);
  constexpr std::array<double, 26> likely{0,
                                          0,
                                          0,
                                          1,
                                          1,
                                          2,
                                          3,
                                          4,
                                          5,
                                          6,
                                          7,
                                          -1,
                                          NAN,
                                          255,
                                          Gl::arrayBuffer,
                                          Gl::elementBuffer,
                                          Gl::floats,
                                          Gl::bytes,
                                          Gl::shorts,
                                          Gl::texture2d,
                                          0x8513,
                                          0x8516,
                                          Gl::rgba,
                                          Gl::framebuffer,
                                          Gl::color0,
                                          0x8D00};
  for (int run = 0; run < 150; ++run) {
    TestPage page({run % 2 == 1, false, {{4, 4}}});
    coverWith(page, "uniform sampler2D s;", "texture2D(s, vec2(0.5))");
    const double texture = page.create("Texture");
    page.add("bindTexture", {Gl::texture2d, texture});
    page.upload(2, std::vector<std::uint8_t>(16, 9));
    page.add("generateMipmap", {Gl::texture2d});
    page.add("bindFramebuffer", {Gl::framebuffer, run % 3 == 0 ? page.create("Framebuffer") : 0});
    page.add("framebufferTexture2D", {Gl::framebuffer, Gl::color0, Gl::texture2d, texture, 0});
    for (int i = 0; i < 40; ++i) {
      const std::string called(Gl::allNames()[random() % Gl::allNames().size()]);
      std::vector<double> arguments(random() % 13);
      for (double& each : arguments)
        each = likely.at(random() %
                         (called.starts_with("draw") || called == "resize" ? 14 : likely.size()));
      page.add(called, arguments);
      if (random() % 5 == 0) drawCover(page);
    }
    page.explain();
    const capture::CapturedFrame frame = page.frame();
    CHECK(frame.capture.draws.size() == frame.list.draws.size());
    CHECK(frame.capture.attributes.size() == frame.list.attributes.size());
    CHECK(frame.capture.passes.size() == frame.list.passes.size());
  }
}

}  // namespace
}  // namespace glassbox
