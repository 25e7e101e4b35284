// Marks, the handles that move them, and the text that shares their colours.
#include <doctest/doctest.h>

#include "glassbox/base/json_writer.h"
#include "support/about.h"
#include "support/dice.h"
#include "support/pixel.h"

namespace glassbox {
namespace {

constexpr std::string_view markedBall = R"({"camera": {"eye": [0, 0, 5], "fov": 40},
  "lights": [{"name": "Sun", "type": "directional", "direction": [2, 0, 0]}],
  "objects": [{"name": "Ball", "mesh": "sphere"}],
  "marks": [{"name": "P", "type": "point", "at": [0.6, 0.8, 0]},
    {"name": "n", "type": "arrow", "from": "P", "awayFrom": "Ball", "length": 0.5, "color": "violet"},
    {"name": "l", "type": "arrow", "from": "P", "towards": "Sun", "length": 0.5},
    {"name": "r", "type": "arrow", "from": "P", "reflect": ["l", "n"]},
    {"name": "h", "type": "arrow", "from": "P", "halfway": ["l", [0, 3, 0]]},
    {"name": "t", "type": "arrow", "from": "P", "cross": ["l", "n"]},
    {"name": "v", "type": "arrow", "from": "P", "to": "camera"},
    {"name": "angle", "type": "angle", "at": "P", "between": ["n", "l"], "value": true}],
  "controls": [{"name": "P", "type": "direction", "sets": "P.at"}],
  "readouts": [{"name": "At P", "shows": "marks", "of": ["n", "angle"]}]})";

// A quadratic curve, which is worked out in the vertex shader.
constexpr std::string_view draggedCurve = R"({"camera": {"extent": 1}, "uniforms": {"p": [0, 0]},
  "objects": [{"name": "Curve", "mesh": {"type": "plane", "segments": 8}, "shaders": {"vertex":
    "attribute vec2 uv; uniform vec2 p; void main() { float t = uv.x; gl_Position = vec4(vec2(2.0 * t - 1.0, 0.1 * uv.y - 0.05) + 2.0 * t * (1.0 - t) * p, 0, 1); }",
    "fragment": "void main() { gl_FragColor = vec4(1.0); }"}}],
  "marks": [{"name": "Hull", "type": "line", "through": [[-1, 0], "uniforms.p", [1, 0]], "visible": false}],
  "controls": [{"name": "P", "type": "point", "sets": "uniforms.p", "range": [[-1, -0.5], [1, 1]]}],
  "predict": {"question": "?", "options": ["a"], "answer": "a", "show": {"P": [0, 0.4]}}})";

TEST_CASE("marks follow what they name") {
  TestView page(markedBall);
  const auto vectorOf = [&page](std::string_view name) {
    return page.mark(name)[1] - page.mark(name)[0];
  };
  CHECK(vectorOf("n") == about(0.3, 0.4, 0));
  CHECK(vectorOf("l") == about(0.5, 0, 0));
  // 2 (n . l) n - l
  CHECK(vectorOf("r") == about(-0.28, 0.96, 0));
  CHECK(vectorOf("h") == about(0.7071, 0.7071, 0));
  CHECK(vectorOf("t") == about(0, 0, 1));
  CHECK(page.mark("v")[1] == about(0, 0, 5));
  CHECK(page.rows("At P") ==
        Rows{{"n", "(0.60, 0.80, 0.00)", ""}, {"angle", "53°", "cosine 0.60"}});
  page.view().draw();
  const std::vector<Annotation>& all = page.view().annotations();
  CHECK(std::count_if(all.begin(), all.end(),
                      [](const Annotation& each) { return each.text == "angle = 53°"; }) == 1);
  CHECK(page.view().counts().drawCalls == 1);
}

TEST_CASE("a mark's numbers are in its frame, and a normal stays at right angles") {
  TestView page(R"({"camera": {"eye": [0, 0, 4], "fov": 90, "near": 1, "far": 3},
    "objects": [{"name": "It", "children": [], "position": [1, 0, 0], "scale": [2, 1, 1]}],
    "marks": [{"name": "along", "type": "arrow", "in": "It", "from": [1, 1], "along": [1, -1]},
      {"name": "normal", "type": "arrow", "in": "It", "normal": [1, 1]},
      {"name": "corner", "type": "point", "in": "camera.ndc", "at": [1, 1, 1]},
      {"name": "ahead", "type": "point", "in": "camera", "at": [0, 0, -2]}],
    "readouts": [{"name": "Spaces", "shows": "spaces", "of": "ahead"}]})");
  CHECK(page.mark("along")[0] == about(3, 1, 0));
  CHECK(page.mark("along")[1] == about(5, 0, 0));
  CHECK(page.mark("normal")[1] == about(1 + 1 / std::sqrt(5), 2 / std::sqrt(5), 0));
  CHECK(page.mark("corner")[0] == about(3, 3, 1));
  CHECK(page.rows("Spaces") == Rows{{"world", "(0.00, 0.00, 2.00)"},
                                    {"eye", "(0.00, 0.00, −2.00)"},
                                    {"clip", "(0.00, 0.00, 1.00, 2.00)"},
                                    {"NDC", "(0.00, 0.00, 0.50)"},
                                    {"depth", "0.7500"}});
}

TEST_CASE("the labels of marks that crowd together do not overlap") {
  TestView page(R"({"camera": {"extent": 1}, "marks": [{"name": "A", "type": "point", "at": [0, 0]},
    {"name": "B", "type": "point", "at": [0.01, 0]}, {"name": "C", "type": "arrow", "from": [-0.5, -0.5], "to": "A"}]})");
  page.view().draw();
  const std::vector<Annotation>& labels = page.view().annotations();
  REQUIRE(labels.size() == 3);
  for (std::size_t i = 0; i < 3; ++i)
    CHECK(glm::distance(labels[i].pixel, labels[(i + 1) % 3].pixel) > labels[i].size);
}

TEST_CASE("all that depends on a dragged point follows it, and is saved") {
  TestView page(draggedCurve);
  page.drag(page.knob("P"), page.pixelOf({0, 0.8F, 0}));
  CHECK(page.control("P")["value"] == json("[0, 0.8, 0]"));
  CHECK(page.mark("Hull")[1] == about(0, 0.8, 0));
  CHECK(Pixel(page, page.pixelOf({0, 0.4F, 0})).object == "Curve");
  CHECK(page.view().navigation.pan == glm::vec2(0));

  TestView other(draggedCurve);
  other.run("restoreState", {}, writeJson(page.run("saveState")));
  CHECK(other.knob("P") == page.knob("P"));

  page.drag(page.knob("P"), {5000, 5000});
  CHECK(page.control("P")["value"] == json("[0.92, -0.5, 0]"));
  page.run("showPrediction");
  CHECK(page.control("P")["value"] == json("[0, 0.4, 0]"));
}

TEST_CASE("a handle is chosen by N, by a click or by its button, and moved by the arrows") {
  for (int way = 0; way < 3; ++way) {
    TestView page(draggedCurve);
    if (way == 0) page.key("n");
    if (way == 1) page.click(page.knob("P"));
    if (way == 2) page.press("P");
    CHECK(page.control("P")["isChosen"] == true);
    for (int i = 0; i < 3; ++i) page.key("ArrowUp");
    CHECK(page.knob("P") == about(150, 126).within(1));
    CHECK(page.label() == "P: (0.00, 0.16)");
    page.key("Escape");
    CHECK(page.label().empty());
  }
}

TEST_CASE("a handle can set single numbers, and moves by whole steps") {
  TestView page(R"({"camera": {"extent": 3}, "objects": [{"name": "It", "mesh": "square",
    "matrix": [[1, 0, 0, 0], [0, 1, 0, 0], [0, 0, 1, 0], [0, 0, 0, 1]]}],
    "controls": [{"name": "x", "type": "point", "step": 0.5, "sets": {"x": "It.matrix.0.0", "y": "It.matrix.1.0"}}]})");
  page.drag(page.knob("x"), page.pixelOf({1.9F, 0.6F, 0}));
  CHECK(page.placement("It").worldFromModel[0] == glm::vec4(2, 0.5F, 0, 0));
  page.press("x");
  page.key("ArrowLeft");
  CHECK(page.placement("It").worldFromModel[0] == glm::vec4(1.5F, 0.5F, 0, 0));
}

TEST_CASE("in 3D a point stays under the pointer, in its plane or across the line of sight") {
  Dice dice;
  for (const std::string plane : {"null", R"("xz")"}) {
    TestView page(
        R"({"camera": {"eye": [2, 6, 4]}, "objects": [{"name": "Base", "rotation": [0, 30, 0], "scale": 2,
      "children": [{"name": "It", "mesh": "cube", "position": [0, 0.25, 0]}]}],
      "controls": [{"name": "It", "type": "point", "in": "Base", "sets": "It.position", "plane": )" +
        plane + "}]}");
    for (int trial = 0; trial < 20; ++trial) {
      // From side to side, so that it is never so near as to be a click.
      const glm::vec2 to = glm::vec2(trial % 2 == 0 ? 90 : 210, 150) + dice.vec2(50);
      page.drag(page.knob("It"), to);
      const glm::vec3 at = page.placement("It").worldFromModel[3];
      CHECK(page.pixelOf(at) == about(to).within(1.5));
      if (plane != "null") CHECK(at.y == about(0.5));
    }
  }
}

TEST_CASE("a direction is dragged over its ball, and keeps its length") {
  TestView page(markedBall);
  page.drag(page.knob("P"), page.pixelOf({0, 0.6F, 0.8F}));
  CHECK(page.mark("P")[0] == about(0, 0.6, 0.8).within(0.003));
  Dice dice;
  for (int trial = 0; trial < 40; ++trial) {
    page.drag(page.knob("P"), 150.0F + dice.vec2(150));
    CHECK(glm::length(page.mark("P")[0]) == about(1).within(0.003));
    CHECK(page.mark("P")[0].z > 0);
  }
}

TEST_CASE("a slider is dragged by its mark, along whatever path that takes") {
  TestView page(
      R"({"camera": {"extent": 2}, "objects": [{"name": "Arm", "mesh": "square", "rotation": [0, 0, 0]}],
    "marks": [{"name": "Hand", "type": "point", "in": "Arm", "at": [1.5, 0]}],
    "controls": [{"name": "Turn", "type": "slider", "sets": "Arm.rotation.z", "range": [-170, 170], "step": 1, "handle": "Hand"}]})");
  for (const int degrees : {30, 135, 60, -45}) {
    const float angle = glm::radians(static_cast<float>(degrees));
    page.drag(page.knob("Turn"),
              page.pixelOf(1.2F * glm::vec3(std::cos(angle), std::sin(angle), 0)));
    CHECK(page.control("Turn")["value"] == degrees);
  }
}

TEST_CASE("a drag never leaves the scene unreadable") {
  TestView page(
      R"({"camera": {"eye": [1, 0, 0]}, "outside": {"extent": 2}, "objects": [{"mesh": "cube"}],
    "controls": [{"name": "Eye", "type": "point", "sets": "camera.eye", "step": 1, "seenBy": "outside"}]})");
  page.drag(page.knob("Eye"), page.pixelOf({0, 0, 0}, "outside"));
  CHECK(page.describe()["diagnostics"].items().empty());
  CHECK(page.control("Eye")["value"] == json("[1, 0, 0]"));
}

TEST_CASE("a colour keeps its alpha and its form, and an order takes only its own names") {
  TestView page(
      R"({"order": ["A", "B"], "objects": [{"name": "A", "mesh": "cube", "color": "#ff000080"},
      {"name": "B", "mesh": "cube", "color": [0, 0, 1]}],
    "text": "[The first](color:A), $\\textcolor{y}{y}$ and `[not this](color:B)`",
    "controls": [{"name": "A", "type": "color", "sets": "A.color"}, {"name": "B", "type": "color", "sets": "B.color"},
      {"name": "Order", "type": "order", "sets": "order"}]})");
  CHECK(page.control("B")["value"] == "#0000ff");
  page.set("A", "#00ff00");
  page.set("B", "#336699");
  const Json objects = page.run("document")["objects"];
  CHECK(objects.items()[0]["color"] == "#00ff0080");
  CHECK(objects.items()[1]["color"] == json("[0.2, 0.4, 0.6]"));
  const Json colors = page.describe()["colors"];
  CHECK(colors.members().size() == 2);
  CHECK(colors["A"].items().at(1) == 1);

  page.set("Order", json(R"(["B", "A"])"));
  page.set("Order", json(R"(["A", "C"])"));
  CHECK(page.drawList().draws[0].label == "B");
}

TEST_CASE("a text asks only for pictures of the scene's own, and is shown without one that fails") {
  TestView page;
  const Json progress = page.load(
      R"~({"text": ["![a](a.png) ![b](<b c.svg> \"title\") [link](l.png) `![code](c.png)`",
    "\\![escaped](e.png) ![x](https://example.com/x.png) ![y](//example.com/y.png) ![z](\\\\\\\\host/z.png)"]})~");
  CHECK(progress["wanted"] ==
        json(R"([{"name": "a.png", "kind": "picture"}, {"name": "b c.svg", "kind": "picture"}])"));
  page.run("supply", {{"name", "a.png"}, {"kind", "picture"}, {"width", 1}, {"height", 1}}, "rgba");
  page.run("supply", {{"name", "b c.svg"}, {"kind", "failure"}}, "it is gone.");
  page.run("resume");
  CHECK(page.describe()["pictures"] == json(R"(["a.png"])"));
  CHECK(page.describe()["diagnostics"].items().at(0)["severity"] == "warning");
}

TEST_CASE("a caption wraps within its camera, and is said once") {
  const std::string words =
      "one two three four five six seven eight nine ten eleven twelve thirteen";
  TestView page(R"({"objects": [{"mesh": "cube"}], "outside": {"eye": [5, 5, 5]},
    "marks": [{"type": "label", "label": ")" +
                words + R"("}]})");
  page.resize(600, 300);
  page.view().draw();
  std::string said;
  for (const Annotation& each : page.view().annotations()) {
    if (each.style != Annotation::Style::Caption || each.text.starts_with("From")) continue;
    CHECK(each.pixel.x + 0.6F * each.size * static_cast<float>(each.text.size()) <= 300);
    said += (said.empty() ? "" : " ") + each.text;
  }
  CHECK(said == words);
}

TEST_CASE("a chosen handle that is out of the picture waits at its edge, and can be brought in") {
  TestView page(
      R"({"camera": {"extent": 1}, "objects": [{"name": "It", "mesh": "cube", "position": [5, 0, 0]}],
    "controls": [{"name": "Far", "type": "point", "sets": "It.position"}]})");
  CHECK(knobsOf(page.view()).empty());
  page.key("n");
  CHECK(page.knob("Far") == glm::vec2(288, 150));
  page.drag({288, 150}, {225, 150});
  CHECK(isNear(page.placement("It").pose.origin, {0.5F, 0, 0}));
}

}  // namespace
}  // namespace glassbox
