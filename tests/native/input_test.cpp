#include "support/test_view.h"

// Controls, keys and pointers.
namespace glassbox {
namespace {

// Earth starts at pixel (225, 150), with a radius of 15 pixels.
constexpr std::string_view solarSystem = R"({
  "bodies": [{ "name": "Sun", "radius": 0.2, "satellites": [
    { "name": "Earth", "distance": 0.5, "radius": 0.1, "rate": 90 } ] }] })";

// One unit at the origin is 50 pixels.
constexpr std::string_view cube = R"({
  "camera": { "eye": [0, 0, 3], "fov": 90 }, "objects": [{ "name": "Cube", "mesh": "cube" }] })";

// The corners are at pixels (75, 225), (225, 225) and (150, 75).
constexpr std::string_view editableTriangle = R"({
  "camera": { "extent": 1 },
  "objects": [{ "name": "Shape", "editable": true,
                "mesh": { "positions": [[-0.5, -0.5], [0.5, -0.5], [0, 0.5, 0.25]] } }],
  "controls": [
    { "name": "Add", "type": "button", "does": "add-vertex", "of": "Shape" },
    { "name": "Remove", "type": "button", "does": "remove-vertex", "of": "Shape" },
    { "name": "Assemble", "type": "scrubber", "sets": "Shape.upTo" } ] })";

TEST_CASE("a slider snaps to its step and its range, and sets every path that it lists") {
  TestView page(R"({
    "objects": [{ "name": "A", "mesh": "cube", "position": [0, 0, 0], "scale": 1 }],
    "controls": [{ "name": "Both", "type": "slider", "sets": ["A.position.y", "A.scale"],
                   "range": [0, 2], "step": 0.1, "unit": " m" }] })");
  page.set("Both", 0.32);
  CHECK(page.control("Both")["value"] == Json(0.3));
  CHECK(page.control("Both")["shown"] == Json("0.3 m"));
  page.set("Both", 50);
  CHECK(page.object("A").pose.origin == about(0, 2, 0));
  CHECK(page.object("A").pose.scale == about(2, 2, 2));
}

TEST_CASE("a choice with no path patches the whole scene, and knows which option holds") {
  TestView page(R"({
    "background": "black",
    "controls": [{ "name": "Sky", "type": "choice", "options": {
      "Day": { "background": "white", "show": { "grid": null } },
      "Dusk": { "background": "red" } } }] })");
  CHECK(page.control("Sky")["value"].isNull());
  page.set("Sky", "Day");
  page.set("Sky", "No such option");
  CHECK(page.view().scene().background == about(1, 1, 1, 1));
  CHECK(page.control("Sky")["value"] == Json("Day"));
}

struct TorusKeys : TestView {
  TorusKeys() : TestView("torus", "keyboard") {}
  glm::vec3 angles() { return placement("Scene").pose.orientation; }
  float height() { return placement("Scene").pose.origin.y; }
};

TEST_CASE_FIXTURE(TorusKeys, "the Rotate buttons choose which angle grows at 120° a second") {
  runFor(1);
  press("Rotate Y");
  runFor(2);
  CHECK(angles() == about(120, 240, 0));
  CHECK(control("Rotate Y")["value"].flag());
  CHECK_FALSE(control("Rotate X")["value"].flag());
}

TEST_CASE_FIXTURE(TorusKeys, "Pause stops only the rotation") {
  runFor(1);
  press("Pause");
  runFor(1);
  CHECK(angles() == about(120, 0, 0));
  CHECK(height() == about(1.5223));
  press("Pause");
  runFor(1);
  CHECK(angles() == about(240, 0, 0));
}

TEST_CASE_FIXTURE(TorusKeys, "p stops only the bounce, which then carries on from where it was") {
  runFor(1);
  CHECK(key("p"));
  runFor(1);
  CHECK(angles() == about(240, 0, 0));
  CHECK(height() == about(-0.8637));
  CHECK(key("P"));
  runFor(1);
  CHECK(height() == about(1.5223));
}

TEST_CASE_FIXTURE(TorusKeys, "the arrow keys turn the scene by 30°, paused or not") {
  SUBCASE("running") {}
  SUBCASE("with the rotation paused") { press("Pause"); }
  SUBCASE("with the clock paused") { run("pause"); }
  key("ArrowLeft");
  key("ArrowUp");
  CHECK(angles() == about(330, 330, 0));
  key("ArrowRight");
  key("ArrowRight");
  key("ArrowDown");
  CHECK(angles() == about(0, 30, 0));
}

TEST_CASE_FIXTURE(TorusKeys, "a seek replays the buttons, but playing on from there forgets them") {
  runFor(1);
  press("Rotate Z");
  seek(0.5);
  seek(2);
  CHECK(angles() == about(120, 0, 120));
  seek(0);
  run("play");
  runFor(2);
  CHECK(angles() == about(240, 0, 0));
}

TEST_CASE("keys that a view has no use for are left to the page") {
  TestView page("triangle", "draw");
  for (const char* name : {"Tab", "ArrowDown", "+", "Escape", " ", ""}) CHECK_FALSE(page.key(name));
}

TEST_CASE("n and b go round the bodies, and Escape lets go") {
  TestView page(solarSystem);
  Texts labels;
  for (const char* name : {"n", "n", "n", "b", "Escape"}) {
    page.key(name);
    labels.push_back(page.label());
  }
  CHECK(labels == Texts{"Sun", "Earth", "Sun", "Earth", ""});
}

TEST_CASE("a click names what is under it, while paused too") {
  TestView page(solarSystem);
  CHECK(page.click({225, 150}) == json(R"({"name": "Earth"})"));
  CHECK(page.label() == "Earth");
  page.seek(1);
  CHECK(page.click({225, 150}).isObject());
  CHECK(page.label().empty());
  page.click({150, 75});
  CHECK(page.label() == "Earth");
  CHECK(page.pick({-1, 150}).empty());
}

TEST_CASE("an unsteady click is still a click, and a finger may just miss") {
  TestView page(solarSystem);
  CHECK(page.drag({225, 150}, {227, 152})["name"] == Json("Earth"));
  CHECK(page.click({247, 150})["name"].isNull());
  CHECK(page.click({247, 150}, true)["name"] == Json("Earth"));
}

TEST_CASE("a mouse may miss by four pixels, though pick() is exact and a hit comes first") {
  TestView page(solarSystem);
  CHECK(page.pick({243.5, 150}).empty());
  CHECK(page.click({243.5, 150})["name"] == Json("Earth"));
  CHECK(page.click({244.5, 150})["name"].isNull());

  // The Moon's rim is at pixel 174, inside the Sun's.
  TestView overlapping(R"({"bodies": [
    { "name": "Sun", "radius": 0.2, "satellites": [{ "name": "Moon", "distance": 0.2, "radius": 0.04 }] }]})");
  CHECK(overlapping.click({173, 150})["name"] == Json("Sun"));
}

TEST_CASE("a click names what was under the press, however far that has moved by the release") {
  TestView page(solarSystem);
  page.pointer("down", {225, 150});
  page.runFor(1);
  CHECK(page.pointer("up", {225, 150})["name"] == Json("Earth"));
  CHECK(page.run("time").number() == 1);

  // Nor does it name what arrives in the meantime.
  page.pointer("down", {75, 150});
  page.runFor(1);
  CHECK(page.pick({75, 150}) == "Earth");
  CHECK(page.pointer("up", {75, 150})["name"].isNull());
}

TEST_CASE("a press that the browser cancels is neither a click nor a drag") {
  TestView page(solarSystem);
  page.pointer("down", {225, 150});
  page.pointer("cancel", {225, 150});
  page.pointer("move", {100, 100});
  CHECK(page.pointer("up", {100, 100}).isNull());
  CHECK(page.pixelOf({0, 0, 0}) == about(150, 150));
}

TEST_CASE("dragging a flat scene takes it along, and picks nothing") {
  TestView page(solarSystem);
  CHECK(page.drag({225, 150}, {125, 200}).isNull());
  CHECK(page.pixelOf({0.5F, 0, 0}) == about(125, 200).within(0.01));
  CHECK(page.pick({125, 200}) == "Earth");
  page.key("0");
  CHECK(page.pixelOf({0.5F, 0, 0}) == about(225, 150));
}

TEST_CASE("zooming keeps the point under the pointer, even at the limits") {
  TestView page(solarSystem);
  page.resize(400, 300);
  const glm::vec3 point(0.5F, 0.2F, 0);
  const auto zoom = [&page](double factor) {
    page.run("zoomAt", {{"x", 275}, {"y", 120}, {"factor", factor}});
  };
  zoom(3);
  CHECK(page.pixelOf({0, 0, 0}) == about(275 - 3 * 75, 120 + 3 * 30).within(0.01));
  for (const double factor : {0.5, 1e6, 1e-6}) {
    zoom(factor);
    CHECK(page.pixelOf(point) == about(275, 120).within(0.1));
  }
}

TEST_CASE("in a pinch, what is under each finger stays under it") {
  TestView page(solarSystem);
  page.pointer("down", {150, 150}, 1, true);
  page.pointer("down", {225, 150}, 2, true);
  page.pointer("move", {100, 150}, 1, true);
  page.pointer("move", {280, 150}, 2, true);
  CHECK(page.pixelOf({0, 0, 0}) == about(100, 150).within(0.01));
  CHECK(page.pixelOf({0.5F, 0, 0}) == about(280, 150).within(0.01));
  CHECK(page.pointer("up", {100, 150}, 1, true).isNull());
  CHECK(page.pointer("up", {280, 150}, 2, true).isNull());
}

TEST_CASE("zooming in on a selected body follows it, until the view is zoomed back out") {
  TestView page(solarSystem);
  page.click({225, 150});
  page.key("+");
  for (const double seconds : {0.0, 0.7, 2.0}) {
    page.seek(seconds);
    CHECK(page.pick({150, 150}) == "Earth");
  }
  page.key("-");
  CHECK(page.pick({150, 150}) == "Sun");
}

glm::vec3 eyeOf(TestView& page) {
  return std::get<PerspectiveCamera>(page.view().viewports().back().camera()).eye;
}

TEST_CASE("dragging a 3D scene circles its target, and stops short of the pole") {
  TestView page(cube);
  page.drag({150, 150}, {200, 180});
  // The near side goes the way that the pointer does.
  CHECK(page.pixelOf({0, 0, 0.5F}).x > 150);
  CHECK(page.pixelOf({0, 0, 0.5F}).y > 150);
  CHECK(glm::length(eyeOf(page)) == about(3));

  page.drag({150, 0}, {150, 5000});
  CHECK(eyeOf(page).y == about(3 * std::sin(glm::radians(89.0))));
  page.key("+");
  CHECK(glm::length(eyeOf(page)) == about(1.5));
}

TEST_CASE("beside an outside view, the scene's own camera stays put") {
  TestView page("triangle", "matrices");
  const glm::vec2 corner = page.pixelOf({1, 0, 0});
  const glm::vec3 outside = eyeOf(page);
  page.drag({200, 150}, {260, 150});
  CHECK(page.pixelOf({1, 0, 0}) == corner);
  CHECK(eyeOf(page) != outside);
}

TEST_CASE("a scene that is not navigable ignores drags and the wheel") {
  TestView page("triangle", "draw");
  page.drag({10, 10}, {90, 90});
  CHECK_FALSE(page.run("zoomAt", {{"x", 10}, {"y", 10}, {"factor", 2}}).flag());
  CHECK(page.pixelOf({0, 1, 0}) == about(150, 100).within(0.01));
}

struct Editing : TestView {
  Editing() : TestView(editableTriangle) {}
  std::vector<glm::vec3> vertices() { return object("Shape").mesh->positions; }
};

TEST_CASE_FIXTURE(Editing, "a vertex moves as far as the pointer does, and keeps its z") {
  CHECK(run("overHandle", {{"x", 155}, {"y", 80}}).flag());
  CHECK_FALSE(run("overHandle", {{"x", 150}, {"y", 150}}).flag());
  drag({155, 80}, {185, 95});
  CHECK(vertices() == std::vector<glm::vec3>{{-0.5, -0.5, 0}, {0.5, -0.5, 0}, {0.2, 0.4, 0.25}});
  CHECK(pixelOf({0, 0, 0}) == about(150, 150));
}

TEST_CASE_FIXTURE(Editing, "a vertex cannot be dragged out of the picture") {
  drag({225, 225}, {900, 900});
  CHECK(pixelOf(vertices()[1]) == about(275, 275).within(24));
}

TEST_CASE("a vertex of a posed object follows the pointer in perspective") {
  TestView page(R"({
    "camera": { "eye": [1, 1, 4] },
    "objects": [{ "name": "Shape", "editable": true, "rotation": [20, 30, 40], "scale": 0.5,
                  "mesh": { "positions": [[0, 0, 1]] } }] })");
  const auto pixel = [&page] {
    const Placement shape = page.placement("Shape");
    return page.pixelOf(transformPoint(shape.worldFromModel, shape.object->mesh->positions[0]));
  };
  page.drag(pixel(), {100, 200});
  CHECK(pixel() == about(100, 200).within(3));
}

TEST_CASE_FIXTURE(Editing, "the arrow keys move a selected vertex") {
  click({225, 225});
  CHECK(label() == "Shape, vertex 1");
  key("ArrowUp");
  CHECK(vertices()[1] == about(0.5, -0.45, 0).within(0.01));
}

TEST_CASE_FIXTURE(Editing, "a new vertex gets a free place inside the picture") {
  for (int added = 0; added < 5; ++added) press("Add");
  const std::vector<glm::vec3> all = vertices();
  REQUIRE(all.size() == 8);
  for (std::size_t i = 3; i < all.size(); ++i) {
    CHECK(pixelOf(all[i]) == about(150, 150).within(140));
    for (std::size_t j = 0; j < i; ++j) CHECK(glm::distance(pixelOf(all[i]), pixelOf(all[j])) > 28);
  }
}

TEST_CASE_FIXTURE(Editing, "every vertex can be removed, and the list begun again") {
  for (int removed = 0; removed < 4; ++removed) press("Remove");
  CHECK(vertices().empty());
  view().draw();
  press("Add");
  CHECK(vertices() == std::vector<glm::vec3>{{0, 0, 0}});
}

TEST_CASE_FIXTURE(Editing, "a scrubber at its end keeps up with new vertices") {
  set("Assemble", 0);
  CHECK(pick({150, 170}).empty());
  set("Assemble", 1);
  for (int added = 0; added < 3; ++added) press("Add");
  CHECK(control("Assemble")["value"] == Json(2));
}

}  // namespace
}  // namespace glassbox
