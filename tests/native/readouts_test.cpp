#include "glassbox/view/readouts.h"

#include "glassbox/lesson/listings.h"
#include "glassbox/math/transform.h"
#include "support/test_view.h"

// The numbers and the code that stand beside a picture.
namespace glassbox {
namespace {

// A scene with one read-out, named "It".
std::string showing(const std::string& reading, const std::string& of, const std::string& scene) {
  return R"({"readouts": [{"name": "It", "shows": ")" + reading + R"(", "of": ")" + of +
         R"("}], )" + scene + "}";
}

TEST_CASE("matrices are shown row by row, as on paper") {
  TestView page("triangle", "matrices");
  page.resize(600, 300);
  // The eye is √10 = 3.16 away, and looks down by the angle whose sine is 1 / √10.
  CHECK(page.rows("View") == Rows{{"1.00", "0.00", "0.00", "0.00"},
                                  {"0.00", "0.95", "−0.32", "0.00"},
                                  {"0.00", "0.32", "0.95", "−3.16"},
                                  {"0.00", "0.00", "0.00", "1.00"}});
  CHECK(page.rows("Projection") == Rows{{"1.00", "0.00", "0.00", "0.00"},
                                        {"0.00", "1.00", "0.00", "0.00"},
                                        {"0.00", "0.00", "−1.00", "−0.20"},
                                        {"0.00", "0.00", "−1.00", "0.00"}});
  page.set("Model x", 1.5);
  page.set("Model turn", 90);
  CHECK(page.rows("Model").at(0) == Texts{"0.00", "−1.00", "0.00", "1.50"});
  CHECK(page.rows("mvpMatrix").at(3) == Texts{"−0.32", "0.00", "−0.95", "3.16"});
}

TEST_CASE("the vertex table follows each corner to its pixel") {
  const Rows rows = TestView("triangle", "draw").rows("Where the vertices go");
  CHECK(rows.at(0) == Texts{"0", "(0.00, 0.95, 2.65, 2.85)", "(150, 100)"});
  CHECK(rows.at(1) == Texts{"1", "(1.00, 0.00, 2.97, 3.16)", "(197, 150)"});
}

TEST_CASE("the buffer table steps through the bytes by the attribute's size") {
  TestView page("triangle", "buffer");
  const std::string name = "How the attribute reads the buffer";
  CHECK(page.rows(name).at(2) == Texts{"2", "24", "−1.0, 0.0, 0.0", "(−1.0, 0.0, 0.0)"});
  page.set("Size", "2");
  CHECK(page.rows(name).at(3) == Texts{"3", "24", "−1.0, 0.0", "(−1.0, 0.0, 0.0)"});
}

TEST_CASE("nine floats are 36 bytes, whatever size they are read with") {
  TestView page("triangle", "buffer");
  for (const char* size : {"3", "2"}) {
    page.set("Size", size);
    CHECK(page.rows("As GL reports it").at(0).at(2) == size);
    CHECK(page.rows("As GL reports it").at(0).at(4) == "36");
  }
  CHECK(mentions(page.readout("How the attribute reads the buffer")["note"].text(),
                 "9 floats, or 36 bytes, with 1 left unread"));
}

TEST_CASE("the primitive table gives corners, winding and the count's formula") {
  TestView page("primitives", "triangles");
  const std::string name = "What GL assembles";
  CHECK(page.rows(name) == Rows{{"A", "0, 1, 2", "anticlockwise"}, {"B", "3, 4, 5", "clockwise"}});
  CHECK(mentions(page.readout(name)["note"].text(), "n / 3 = 2 triangles"));
  page.startStep("lines");
  page.set("Mode", "LINE_STRIP");
  CHECK(mentions(page.readout(name)["note"].text(), "n − 1 = 3 lines"));
}

TEST_CASE("a table stops where the scrubber does, or is cut short") {
  TestView page("primitives", "degenerate");
  page.set("Assemble", 4);
  CHECK(page.rows("What GL assembles").back() == Texts{"D", "4, 3, 4", "no area"});
  CHECK(page.readout("What GL assembles")["marked"] == Json(3));

  TestView cubes(showing("vertices", "A", R"("objects": [{"name": "A", "mesh": "cube"}])"));
  CHECK(cubes.rows("It").size() == mostRows);
  CHECK(mentions(cubes.readout("It")["note"].text(), "and 12 more"));
}

TEST_CASE("the calls are written as GL is given them") {
  TestView page("primitives", "degenerate");
  // 5 and 4 vertices, and 3 repeats.
  CHECK(page.rows("The calls") == Rows{{"drawElements(TRIANGLE_STRIP, 12, UNSIGNED_INT, 0)"}});
  CHECK(page.rows("In the buffers") == Rows{{"9", "12", "10"}});
  page.set("Join", "Not joined");
  CHECK(page.rows("The calls").at(1) == Texts{"drawElements(TRIANGLE_STRIP, 4, UNSIGNED_INT, 20)"});
  page.set("Call", "drawArrays");
  CHECK(page.rows("The calls") ==
        Rows{{"drawArrays(TRIANGLE_STRIP, 0, 5)"}, {"drawArrays(TRIANGLE_STRIP, 5, 4)"}});
}

// From (0, 0, 3), with back faces culled. A unit at z = 0 is 50 pixels.
Texts facingOf(const std::string& corners) {
  return TestView(showing("facing", "A",
                          R"("camera": {"fov": 90}, "objects": [
    {"name": "A", "cull": "back", "mesh": {"positions": )" +
                              corners + "}}]"))
      .rows("It")
      .at(0);
}

TEST_CASE("a front face has a negative dot product and a positive area") {
  CHECK(facingOf("[[-1, -1], [1, -1], [0, 2]]") == Texts{"A", "−1.00", "7,500", "front", "drawn"});
  CHECK(facingOf("[[-1, -1], [0, 2], [1, -1]]") == Texts{"A", "1.00", "−7,500", "back", "culled"});
  CHECK(facingOf("[[0, 0], [0, 0], [1, 0]]") == Texts{"A", "", "0", "neither", "no area"});
}

TEST_CASE("a floor faces up even where it runs level with the eye or behind it") {
  // Their centres are 3 below the eye and 4 ahead of it.
  const Texts expected{"A", "−0.60", "clipped", "front", "drawn"};
  CHECK(facingOf("[[-1, -3, 3], [1, -3, 3], [0, -3, -9]]") == expected);
  CHECK(facingOf("[[0, -3, 7], [1, -3, -5], [-1, -3, -5]]") == expected);
}

TEST_CASE("the angles and the bounce are read out as they are now") {
  TestView page("torus", "keyboard");
  page.seek(1.0 / 60);
  CHECK(page.rows("The angles") == Rows{{"2°", "0°", "0°"}});
  CHECK(page.rows("The bounce") == Rows{{"1", "1.9970", "−0.1000"}});
}

TEST_CASE("the program table shows which stage failed") {
  const auto stages = [](Severity severity, Origin origin) {
    Texts results;
    for (const Table::Row& row : programTable({{severity, "", "", 1, 1, origin}}).rows) {
      results.push_back(row[1]);
    }
    return results;
  };
  CHECK(stages(Severity::Error, Origin::FragmentShader) == Texts{"done", "failed", "not tried"});
  CHECK(stages(Severity::Error, Origin::Linker) == Texts{"done", "done", "failed"});
  CHECK(stages(Severity::Warning, Origin::VertexShader) == Texts{"done", "done", "done"});
}

TEST_CASE("each uniform is shown with the call that sets it") {
  TestView page("triangle", "uniforms");
  page.set("tint[2]", 0.5);
  CHECK(page.rows("This program's uniforms") ==
        Rows{{"mvpMatrix", "uniformMatrix4fv", "16 numbers"},
             {"brightness", "uniform1fv", "1.00"},
             {"tint[3]", "uniform1fv", "1.00, 0.70, 0.50"},
             {"lightOn", "uniform1iv", "1"}});
}

const char* const sunAndEarth = R"(
  "bodies": [{ "name": "Sun", "radius": 0.6, "satellites": [
    { "name": "Earth", "distance": 0.5, "phase": 90, "radius": 0.2, "spin": 30 } ] }])";

TEST_CASE("a pose is read out in its parent and in the world") {
  TestView page(showing("pose", "Earth", sunAndEarth));
  page.seek(1);
  CHECK(page.rows("It") == Rows{{"earthOrbitCS", "(0.50, 0.00)", "30°", "0.20"},
                                {"the world", "(0.00, 0.50)", "120°", "0.20"}});
}

TEST_CASE("the tree marks the selected body") {
  TestView page(showing("tree", "Sun", sunAndEarth));
  page.click({150, 75});
  CHECK(page.rows("It") == Rows{{"rootCS"},
                                {"└─ sunOrbitCS"},
                                {"   ├─ sunCS  ● Sun"},
                                {"   └─ earthOrbitCS"},
                                {"      └─ earthCS  ● Earth"}});
  CHECK(page.readout("It")["marked"] == Json(4));
}

TEST_CASE("the stack grows and shrinks with the walk") {
  TestView page("planet-mobile", "stack");
  std::vector<std::size_t> depths;
  for (int moves = 0; moves <= page.control("Walk")["high"].number(); ++moves) {
    page.set("Walk", moves);
    depths.push_back(page.rows("The stack").size());
  }
  CHECK(depths == std::vector<std::size_t>{1, 2, 3, 4, 4, 3, 4, 5, 5, 4, 5, 6, 6, 5, 4, 3, 2, 1});
}

TEST_CASE("a click is shown in each body's own coordinates, topmost first") {
  TestView page(showing("pick", "Sun", sunAndEarth));
  page.click({150, 90});
  CHECK(page.rows("It") == Rows{{"Earth", "(−0.50, 0.00)", "yes"}, {"Sun", "(0.00, 0.67)", "yes"}});
  CHECK(page.readout("It")["marked"] == Json(0));
}

TEST_CASE("a click's numbers are those of the press, and stay until the next choice") {
  TestView page("planet-mobile", "picking");
  const std::string name = "The last click";
  // Earth is 4.3 along an arm at 20°, and its radius is 1.1.
  const glm::vec2 pixel = page.pixelOf({transformDirection(rotation(20), {4.3F - 0.55F, 0}), 0});
  page.pointer("down", pixel);
  page.runFor(1);
  page.pointer("up", pixel);
  const Json table = page.readout(name);
  CHECK(page.rows(name).at(1) == Texts{"Earth", "(−0.50, 0.00)", "yes"});
  page.runFor(3);
  page.set("Moon's distance", 0.5);
  CHECK(page.readout(name) == table);
  page.key("Escape");
  CHECK(page.rows(name).empty());
}

TEST_CASE("the marked row is the body that the label names") {
  TestView page(showing("pick", "Sun", sunAndEarth));
  const auto marked = [&page] {
    return page.rows("It").at(static_cast<std::size_t>(page.readout("It")["marked"].number()));
  };
  // A near miss, one pixel below the Sun's rim.
  page.click({150, 241});
  CHECK(page.label() == "Sun");
  CHECK(marked().at(0) == "Sun");
  CHECK(marked().at(2) == "yes");
  page.key("n");
  CHECK(marked() == Texts{"Earth", "(0.00, 0.00)", "yes"});
  page.click({5, 5});
  CHECK(page.readout("It")["marked"] == Json(-1));
}

TEST_CASE("the body that was clicked is shown, however many are drawn after it") {
  TestView page(showing("pick", "Sun", R"(
    "bodies": [{ "name": "Sun", "belt": { "count": 50, "distance": 0.8 } }])"));
  page.click({150, 150});
  CHECK(page.rows("It").size() == mostRows);
  CHECK(page.rows("It").back() == Texts{"Sun", "(0.00, 0.00)", "yes"});
  CHECK(page.readout("It")["marked"].number() == mostRows - 1);
}

// A + for each line that is marked as changed.
std::string marks(const Texts& before, const Texts& now) {
  std::string text;
  for (const bool changed : changedLines(before, now)) text += changed ? '+' : '.';
  return text;
}

TEST_CASE("only the lines that the step before did not have are marked") {
  CHECK(marks({"a", "b", "c"}, {"a", "new", "b", "c"}) == ".+..");
  CHECK(marks({"a", "b", "c"}, {"a", "c"}) == "..");
  CHECK(marks({"a", "b", "c"}, {"c", "a", "b"}) == "+..");
  CHECK(marks({"a"}, {"a,", "b"}) == ".+");
  CHECK(marks({}, {"a"}) == "+");
}

TEST_CASE("a listing shows a shader or part of the scene as it is now") {
  TestView page(R"({
    "camera": { "fov": 60 },
    "steps": [
      { "id": "one", "shaders": { "fragment": ["void main() {", "  old();", "}"] } },
      { "id": "two", "shaders": { "fragment": ["void main() {", "  fresh();", "}"] },
        "controls": [{ "name": "Fov", "type": "slider", "sets": "camera.fov", "range": [1, 99] }],
        "code": ["shaders.fragment", "camera"] } ] })");
  const auto listing = [&page](int i) { return page.describe()["listings"].items().at(i); };
  CHECK(listing(0)["language"] == Json("glsl"));
  CHECK(textsOf(listing(0)["lines"]) == Texts{"void main() {", "  fresh();", "}"});
  CHECK(listing(0)["changed"] == json("[false, true, false]"));
  CHECK(listing(1)["changed"] == json("[false]"));
  page.set("Fov", 45);
  CHECK(textsOf(listing(1)["lines"]) == Texts{R"({ "fov": 45 })"});
  CHECK(listing(1)["changed"] == json("[true]"));
}

}  // namespace
}  // namespace glassbox
