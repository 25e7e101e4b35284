// One slip at a time in a page that works, and what each is called.
#include <doctest/doctest.h>

#include <functional>

#include "support/test_page.h"

namespace glassbox {
namespace {

using P = TestPage;

// A textured, tinted square over the middle of the canvas, from one interleaved buffer.
TestPage squarePage(webgl::ContextAttributes attributes = {
                        false, false, {{16, 16}, false, true, true}}) {
  TestPage page(attributes);
  const double program = page.program(
      "attribute vec3 a_position; attribute vec2 a_uv; uniform mat4 u_matrix; varying vec2 uv;"
      "void main() { uv = a_uv; gl_Position = u_matrix * vec4(a_position, 1); }",
      "precision mediump float; varying vec2 uv; uniform sampler2D u_map; uniform vec4 u_tint;"
      "uniform float u_glow; void main() { gl_FragColor = texture2D(u_map, uv) * u_tint + u_glow; "
      "}");
  page.add("useProgram", {program});
  page.add("bindBuffer", {P::arrayBuffer, page.create("Buffer")});
  page.fill<float>(P::arrayBuffer, "Float32Array", {-0.5, -0.5, 0, 0, 0, 0.5,  -0.5, 0, 1, 0,
                                                    0.5,  0.5,  0, 1, 1, -0.5, 0.5,  0, 0, 1});
  page.add("bindBuffer", {P::elementBuffer, page.create("Buffer")});
  page.fill<std::uint16_t>(P::elementBuffer, "Uint16Array", {0, 1, 2, 0, 2, 3});
  page.add("vertexAttribPointer", {0, 3, P::floats, 0, 20, 0});
  page.add("vertexAttribPointer", {1, 2, P::floats, 0, 20, 12});
  page.add("enableVertexAttribArray", {0});
  page.add("enableVertexAttribArray", {1});
  page.add("bindTexture", {P::texture2d, page.create("Texture")});
  page.upload(2, {255, 0, 0, 255, 0, 255, 0, 255, 0, 0, 255, 255, 255, 255, 0, 255});
  page.add("generateMipmap", {P::texture2d});
  page.add("uniformMatrix4fv",
           {page.location(program, "u_matrix"), 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1});
  page.add("uniform4f", {page.location(program, "u_tint"), 1, 1, 1, 1});
  page.add("uniform1f", {page.location(program, "u_glow"), 0});
  page.add("enable", {P::depthTest});
  page.add("clear", {P::colorBit + P::depthBit});
  page.add("drawElements", {P::triangles, 6, P::shorts, 0});
  return page;
}

struct PageSlip {
  const char* what;
  std::function<void(TestPage&)> make;
  const char* findings;
  // A part of the first one's message.
  const char* evidence = "";
};

auto without(const char* call, int nth = 0) {
  return [=](TestPage& page) { page.remove(call, nth); };
}

auto withArgument(const char* call, int nth, int argument, double value) {
  return [=](TestPage& page) { page.find(call, nth)->arguments[argument] = value; };
}

auto beforeDraw(const std::vector<TestPage::Call>& calls) {
  return [=](TestPage& page) { page.insertBefore("drawElements", calls); };
}

auto withData(int nth, const char* kind, const std::string& bytes) {
  return [=](TestPage& page) {
    TestPage::Call& call = *page.find("bufferData", nth);
    call = {call.name, {call.arguments[0], P::staticDraw, 1.0 * bytes.size()}, kind, bytes};
  };
}

void checkSlips(const std::vector<PageSlip>& slips) {
  for (const PageSlip& slip : slips) {
    INFO(std::string(slip.what));
    TestPage page = squarePage();
    slip.make(page);
    CHECK(page.explain() == slip.findings);
    CHECK_MESSAGE(page.message.find(slip.evidence) != std::string::npos, page.message);
  }
}

TEST_CASE("a page that works has no finding") { CHECK(squarePage().explain().empty()); }

TEST_CASE("slips with programs") {
  checkSlips({
      {"no useProgram", without("useProgram"), "error no-program at drawElements"},
      {"no linkProgram", without("linkProgram"), "error shader-error at useProgram",
       "never linked"},
      {"no attachShader", without("attachShader", 1), "error shader-error at linkProgram",
       "no fragment shader"},
      {"a shader that does not compile",
       [](TestPage& page) {
         page.find("compileShader")->bytes =
             R"({"source": "void main() {\n  gl_Position = p;\n}", "log": "ERROR: 0:2: 'p' : undeclared identifier"})";
         page.find("linkProgram")->bytes = R"({"log": "Not compiled."})";
       },
       "error shader-error at compileShader",
       "Line 2 of the shader is `gl_Position = p;`. p is not declared"},
      {"no draw", without("drawElements"), "error no-draw at bufferData"},
      {"no draw yet, on a page that waits for a click",
       [](TestPage& page) {
         page.remove("drawElements");
         page.facts.listensOnCanvas = true;
       },
       "note no-draw"},
      {"points with no size",
       [](TestPage& page) {
         page.find("drawElements")->arguments[0] = 0;
         page.facts.isFlat = true;
       },
       "error too-small at drawElements", "`gl_PointSize`"},
      {"an exception",
       [](TestPage& page) {
         page.remove("drawElements");
         page.facts.exception = "TypeError: oops";
         page.facts.exceptionAt = static_cast<int>(page.name("main.js:7"));
       },
       "error no-draw at main.js:7", "`TypeError: oops`"},
  });
}

TEST_CASE("slips with attributes and buffers") {
  checkSlips({
      {"the position is not enabled", without("enableVertexAttribArray"),
       "error attribute-disabled at drawElements", "all 6 vertices are (0, 0, 0)"},
      {"nor is uv", without("enableVertexAttribArray", 1),
       "error attribute-disabled at drawElements", "`a_uv`"},
      {"no pointer", without("vertexAttribPointer"),
       "error attribute-without-buffer at drawElements"},
      {"no buffer is bound", without("bindBuffer"),
       "error attribute-without-buffer at vertexAttribPointer"},
      {"no data", without("bufferData"), "error buffer-too-small at drawElements"},
      {"too many indices", withArgument("drawElements", 0, 1, 12),
       "error buffer-too-small at drawElements", "holds 6"},
      {"a stride in floats", withArgument("vertexAttribPointer", 0, 4, 5),
       "error layout at vertexAttribPointer", "multiply them by 4"},
      {"a stride of 0", withArgument("vertexAttribPointer", 1, 4, 0),
       "error layout at vertexAttribPointer", "which is 20 bytes"},
      {"an offset inside the position", withArgument("vertexAttribPointer", 1, 5, 4),
       "error layout at vertexAttribPointer", "overlap"},
      {"a plain array", withData(0, "Array", ""), "error data-type at bufferData", "plain array"},
      {"doubles", withData(0, "Float64Array", P::bytesOf(std::vector<double>(20, 0.5))),
       "error data-type at bufferData"},
      {"32-bit indices", withData(1, "Uint32Array", P::bytesOf<std::uint32_t>({0, 1, 2, 0, 2, 3})),
       "error data-type at drawElements", "`Uint16Array`"},
      {"indices as raw bytes",
       withData(1, "Uint8Array", P::bytesOf<std::uint16_t>({0, 1, 2, 0, 2, 3})), ""},
      {"a count of floats",
       [](TestPage& page) {
         page.calls.back() = {"drawArrays", {6, 0, 20}};
       },
       "error buffer-too-small at drawArrays", "holds 4 vertices"},
      {"drawArrays for an indexed mesh",
       [](TestPage& page) {
         page.calls.back() = {"drawArrays", {P::triangles, 0, 6}};
       },
       "error buffer-too-small at drawArrays", "Did you mean `gl.drawElements`?"},
      {"a buffer that has only a size", withData(0, "", std::string(80, 0)),
       "error buffer-too-small at drawElements", "never been written"},
      {"a vertex array that was bound too late",
       beforeDraw({{"createVertexArray", {99}}, {"bindVertexArray", {99}}}),
       "error attribute-disabled at drawElements", "`gl.bindVertexArray`"},
      {"a constant in place of an array",
       [](TestPage& page) {
         *page.find("enableVertexAttribArray", 1) = {"vertexAttrib2f", {1, 0.25, 0.25}};
       },
       ""},
  });
}

TEST_CASE("slips with uniforms") {
  checkSlips({
      {"no matrix", without("uniformMatrix4fv"), "error uniform-unset at drawElements",
       "`u_matrix`"},
      {"no colour", without("uniform4f"), "error uniform-unset at drawElements", "`u_tint`"},
      {"a zero that does no harm", without("uniform1f"), "note uniform-unset at drawElements"},
      {"a misspelt name",
       [](TestPage& page) {
         std::vector<double>& asked = page.find("getUniformLocation", 1)->arguments;
         asked = {asked[0], page.name("u_tnit"), 0};
         page.find("uniform4f")->arguments[0] = 0;
       },
       "error uniform-unset at getUniformLocation", "`u_tnit`"},
      {"set before useProgram",
       [](TestPage& page) {
         std::rotate(page.find("useProgram"), page.find("useProgram") + 1, page.find("uniform4f"));
       },
       "error uniform-unset at uniformMatrix4fv", "no program is in use"},
      {"transposed", withArgument("uniformMatrix4fv", 0, 1, 1),
       "error gl-error at uniformMatrix4fv", "`transpose`"},
      {"NaN", withArgument("uniformMatrix4fv", 0, 2, NAN), "error not-finite at uniformMatrix4fv"},
  });
}

TEST_CASE("slips with textures") {
  const auto oddSized = [](TestPage& page) {
    page.upload(3, std::vector<std::uint8_t>(36, 200));
    *page.find("texImage2D") = page.calls.back();
    page.calls.pop_back();
  };
  checkSlips({
      {"no mipmaps", without("generateMipmap"), "error texture-incomplete at texImage2D",
       "no mipmaps"},
      {"not a power of two", oddSized, "error texture-incomplete at texImage2D", "3 × 3"},
      {"the wrong unit",
       [](TestPage& page) {
         page.insertBefore("bindTexture", {{"activeTexture", {0x84C1}}});
       },
       "error texture-incomplete at drawElements", "one on unit 1"},
      {"a picture that is blocked",
       [](TestPage& page) {
         *page.find("texImage2D") = {"uploadBlocked", {P::texture2d}, "Text", "wall.png"};
       },
       "error texture-blocked at uploadBlocked", "`wall.png`"},
      {"one that is still loading",
       [](TestPage& page) {
         page.remove("texImage2D");
         page.remove("generateMipmap");
         page.facts.isLoading = true;
       },
       "note texture-incomplete at drawElements; note same-as-background at drawElements"},
      {"one that a timer has yet to ask for",
       [](TestPage& page) {
         page.remove("texImage2D");
         page.remove("generateMipmap");
         page.facts.awaitsTimer = true;
       },
       "note texture-incomplete at drawElements; note same-as-background at drawElements"},
      {"one that nothing draws into", [](TestPage& page) { page.find("texImage2D")->kind = ""; },
       "error texture-incomplete at texImage2D", "no texels"},
      {"a compressed one",
       [](TestPage& page) {
         *page.find("texImage2D") = {"compressedTexImage2D", {P::texture2d, 0, 0x83F0, 4, 4}};
       },
       "note unknown at drawElements", "a compressed texture"},
  });
  TestPage page = squarePage({true, false, {{16, 16}}});
  oddSized(page);
  CHECK_MESSAGE(page.explain().empty(), "WebGL 2 has mipmaps of any size");
}

TEST_CASE("slips with state") {
  checkSlips({
      {"an undefined viewport", beforeDraw({{"viewport", {0, 0, NAN, NAN}}}),
       "error empty-viewport at viewport"},
      {"a scissor box in a corner", beforeDraw({{"enable", {0xC11}}, {"scissor", {0, 0, 2, 2}}}),
       "error empty-viewport at scissor"},
      {"a depth cleared to 0",
       [](TestPage& page) {
         page.insertBefore("clear", {{"clearDepth", {0}}});
       },
       "error depth-test at clearDepth"},
      {"GREATER", beforeDraw({{"depthFunc", {0x204}}}), "error depth-test at depthFunc"},
      {"a colour mask", beforeDraw({{"colorMask", {0, 0, 0, 0}}}), "error masked at colorMask"},
      {"a stencil test", beforeDraw({{"enable", {0xB90}}, {"stencilFunc", {0x202, 1, 255}}}),
       "error masked at stencilFunc"},
      {"blending with ZERO, ONE", beforeDraw({{"enable", {0xBE2}}, {"blendFunc", {0, 1}}}),
       "error masked at blendFunc"},
      {"front faces culled", beforeDraw({{"enable", {0xB44}}, {"cullFace", {0x404}}}),
       "error culled at cullFace"},
      {"an empty framebuffer",
       beforeDraw({{"createFramebuffer", {99}}, {"bindFramebuffer", {P::framebuffer, 99}}}),
       "error off-screen at bindFramebuffer"},
      {"a clear afterwards", [](TestPage& page) { page.add("clear", {P::colorBit}); },
       "error cleared-after at clear"},
      {"a new size afterwards",
       [](TestPage& page) {
         page.add("resize", {20, 20});
       },
       "error cleared-after at resize"},
      {"a misspelt constant", withArgument("enable", 0, 0, NAN), "error gl-error at enable",
       "`undefined`"},
      {"one that nothing needs", beforeDraw({{"enable", {NAN}}}), "note gl-error at enable"},
      {"a refusal that does no harm", beforeDraw({{"enableVertexAttribArray", {-1}}}),
       "note gl-error at enableVertexAttribArray"},
  });
}

TEST_CASE(
    "a draw that is out of sight is an error only in a picture that has never shown anything") {
  TestPage page = squarePage();
  page.find("uniformMatrix4fv")->arguments[14] = 5;
  CHECK(page.explain() == "error outside-view at drawElements");
  page.facts.hasShownPicture = true;
  CHECK(page.explain() == "note outside-view at drawElements");
}

TEST_CASE("a depth buffer that is kept, and never cleared, spoils every frame but the first") {
  TestPage page = squarePage({false, true, {{16, 16}}});
  page.find("clear")->arguments[0] = P::colorBit;
  const std::vector<TestPage::Call> frame(page.calls.end() - 2, page.calls.end());
  CHECK(page.explain().empty());
  page.calls = frame;
  CHECK(page.explain() == "error depth-test at clear");
}

TEST_CASE("black shows on a clear canvas over a white page, and not over a black one") {
  TestPage page = squarePage({false, false, {{16, 16}, true}});
  page.find("uniform4f")->arguments = {page.find("uniform4f")->arguments[0], 0, 0, 0, 1};
  CHECK(page.explain().empty());
  page.facts.backdrop = glm::vec3(0);
  CHECK(page.explain() == "error same-as-background at drawElements");
}

}  // namespace
}  // namespace glassbox
