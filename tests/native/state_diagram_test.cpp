// GL's state after each call of a program.
#include "glassbox/diagnose/state_diagram.h"

#include <doctest/doctest.h>

#include "support/test_page.h"

namespace glassbox {
namespace {

// Four vertices, each with a position and a brightness, of which the last three are drawn.
TestPage interleavedPage() {
  TestPage page;
  const double program = page.program(
      "attribute vec2 p; attribute float light; uniform mat2 turn;"
      "void main() { gl_Position = vec4(turn * p, light, 1); }",
      "void main() { gl_FragColor = vec4(1); }");
  page.add("useProgram", {program});
  page.add("bindBuffer", {TestPage::arrayBuffer, page.create("Buffer")});
  page.fill<float>(TestPage::arrayBuffer, "Float32Array", {0, 1, 0.5, 3, 4, 5, 6, 7, 8, 9, 10, 11});
  page.add("vertexAttribPointer", {0, 2, TestPage::floats, 0, 12, 0});
  page.add("enableVertexAttribArray", {0});
  page.add("vertexAttribPointer", {1, 1, TestPage::floats, 0, 12, 8});
  page.add("uniformMatrix2fv", {page.location(program, "turn"), 0, 1, 2, 3, 4});
  page.add("drawArrays", {TestPage::triangles, 1, 3});
  return page;
}

diagnose::StateDiagram diagramOf(TestPage page, const std::string& call, int nth = 0) {
  const auto place = static_cast<int>(page.find(call, nth) - page.calls.begin());
  page.send();
  return diagnose::diagramAfter(*page.history, place);
}

// Such as "Buffer 1: 0 1; Settings: on".
std::string cellsThat(bool diagnose::StateCell::*are, const diagnose::StateDiagram& diagram) {
  std::string all;
  for (const diagnose::StateBox& box : diagram.boxes) {
    std::string cells;
    for (const diagnose::StateRow& row : box.rows) {
      for (const diagnose::StateCell& cell : row) cells += cell.*are ? " " + cell.text : "";
    }
    if (!cells.empty()) all += concatenated({all.empty() ? "" : "; ", box.title, ":", cells});
  }
  return all;
}

std::string changesAt(const std::string& call, int nth = 0) {
  return cellsThat(&diagnose::StateCell::isChanged, diagramOf(interleavedPage(), call, nth));
}

TEST_CASE("a state diagram marks what its call changed, and nothing else") {
  CHECK(changesAt("compileShader") == "Shaders: compiled");
  CHECK(changesAt("attachShader", 1) == "Program 1: Shader 2");
  CHECK(changesAt("bindBuffer") == "Bound now: Buffer 1");
  CHECK(changesAt("bufferData") == "Buffer 1: 0 1 0.5 3 4 5 6 7 8 9 10 11");
  CHECK(changesAt("vertexAttribPointer", 1) == "Attributes: Buffer 1 1 FLOAT 12 8");
  CHECK(changesAt("enableVertexAttribArray") == "Attributes: yes");
  CHECK(changesAt("uniformMatrix2fv") == "Program 1: 1\t3\n2\t4");
  CHECK(changesAt("getUniformLocation").empty());
  CHECK(changesAt("drawArrays").empty());
}

TEST_CASE("a state diagram marks the numbers that a draw reads") {
  const auto readBy = [](const TestPage::Call& draw) {
    TestPage page = interleavedPage();
    page.remove("drawArrays");
    page.add("bindBuffer", {TestPage::elementBuffer, page.create("Buffer")});
    page.fill<std::uint16_t>(TestPage::elementBuffer, "Uint16Array", {1, 3, 0, 0, 2});
    page.calls.push_back(draw);
    diagnose::StateDiagram diagram = diagramOf(std::move(page), draw.name);
    std::erase_if(diagram.boxes, [](const auto& box) { return box.kind != "buffer"; });
    return cellsThat(&diagnose::StateCell::isRead, diagram);
  };
  // The brightness was never enabled.
  CHECK(readBy({"drawArrays", {TestPage::triangles, 1, 3}}) == "Buffer 1: 3 4 6 7 9 10");
  CHECK(readBy({"drawElements", {TestPage::triangles, 3, TestPage::shorts, 2}}) ==
        "Buffer 1: 0 1 9 10; Buffer 2: 3 0 0");
  CHECK(readBy({"drawElements", {TestPage::triangles, 3, 12345, -8}}).empty());
}

TEST_CASE("a state diagram says why a call was refused") {
  TestPage page = interleavedPage();
  page.remove("linkProgram");
  const diagnose::StateDiagram diagram = diagramOf(std::move(page), "useProgram");
  CHECK(diagram.isRefused);
  CHECK(diagram.summary == "was refused, because its program has not been linked.");
  CHECK(cellsThat(&diagnose::StateCell::isChanged, diagram).empty());
}

TEST_CASE("a cursor stands for the last call of its line's first run, or of the line above") {
  const std::vector<int> lines{2, 3, 3, 8, 5, 3, 8};
  CHECK(capture::callAtLine(lines, 1) == -1);
  CHECK(capture::callAtLine(lines, 3) == 2);
  CHECK(capture::callAtLine(lines, 7) == 4);
  CHECK(capture::callAtLine(lines, 99) == 3);
}

TEST_CASE("the history of a steady frame loop does not grow, and ends in its latest frame") {
  TestPage page = interleavedPage();
  page.send();
  const std::size_t setUp = page.history->lines().size();
  for (int frame = 1; frame <= 2000; ++frame) {
    page.add("clearColor", {frame / 8000.0, 0, 0, 1});
    page.send();
  }
  CHECK_FALSE(page.history->isCutOff());
  REQUIRE(page.history->lines().size() == setUp + 2);
  CHECK(cellsThat(&diagnose::StateCell::isChanged,
                  diagnose::diagramAfter(*page.history, static_cast<int>(setUp) + 1)) ==
        "Settings: 0.25, 0, 0, 1");
}

}  // namespace
}  // namespace glassbox
