#include "glassbox/geometry/builders.h"
#include "glassbox/import/packed_mesh.h"
#include "support/test_view.h"

// Loading, the clock, and saved states.
namespace glassbox {
namespace {

constexpr std::string_view sun = R"({"bodies": [{"name": "Sun", "spin": 10}]})";
constexpr glm::vec2 center(150, 150);

std::string firstMessage(const Json& diagnostics) {
  return diagnostics.items().at(0)["message"].text();
}

TEST_CASE("a view with nothing loaded answers as an empty scene") {
  TestView page;
  page.view().draw();
  CHECK(page.pick(center).empty());
  CHECK_FALSE(page.key("n"));
  CHECK(page.run("saveState") == json(R"({"version": 1})"));
}

TEST_CASE("a failed load says why, and leaves the last good scene running") {
  TestView page(sun);
  page.runFor(1);
  const auto failure = [](const Json& progress) { return firstMessage(progress["diagnostics"]); };
  CHECK(page.load("{\n  \"bodies\": 3 }")["diagnostics"] == json(R"([{
    "severity": "error", "file": "scene.json", "line": 2, "column": 13,
    "message": "\"bodies\" must be a list in [ ], but it is 3." }])"));
  CHECK(mentions(failure(page.load("{")), "ends too soon"));
  CHECK(mentions(failure(page.run("open", {{"lesson", "tours"}})), R"(mean "torus"?)"));
  CHECK(mentions(failure(page.run("open", {{"lesson", "torus"}, {"step", "gird"}})), R"("grid")"));
  CHECK(failure(
            page.load(R"({"objects": [{"mesh": "cube", "shaders": {"fragment": "#error\n"}}]})")) ==
        "#error");

  page.runFor(1);
  CHECK(page.pick(center) == "Sun");
  CHECK(page.run("time") == Json(2));
}

TEST_CASE("a control that breaks a shader keeps the picture, and can be set back") {
  TestView page(R"({
    "shaders": { "fragment": "void main() {}" }, "objects": [{ "name": "Box", "mesh": "cube" }],
    "controls": [{ "name": "Break", "type": "switch", "sets": "shaders.fragment",
                   "off": "void main() {}", "on": "#error\n" }] })");
  page.set("Break", true);
  CHECK(page.control("Break")["value"].flag());
  CHECK(firstMessage(page.describe()["diagnostics"]) == "#error");
  CHECK(page.object("Box").material->shaders->fragment.text == "void main() {}");
  page.set("Break", false);
  CHECK(page.describe()["diagnostics"] == json("[]"));
}

struct Loading : TestView {
  // One file is named twice, and one only by an option that has not been chosen.
  Json progress = load(R"({
    "text": "notes.md",
    "objects": [{ "name": "Cow", "mesh": "cow.obj", "texture": "a.png" },
                { "mesh": "cow.obj", "position": [5, 0, 0] }],
    "controls": [{ "name": "Skin", "type": "switch", "sets": "Cow.texture",
                   "off": "a.png", "on": "b.png" }] })");

  Loading() : TestView(sun) {}

  void supplyAllButTheModel() {
    run("supply", {{"name", "notes.md"}, {"kind", "text"}}, "Moo");
    for (const char* name : {"a.png", "b.png"}) {
      run("supply", {{"name", name}, {"kind", "picture"}, {"width", 1}, {"height", 1}},
          std::string(4, name[0]));
    }
  }
  void supplyModel(std::string_view kind, std::string_view payload) {
    run("supply", {{"name", "cow.obj"}, {"kind", kind}}, payload);
  }
};

TEST_CASE_FIXTURE(Loading, "a load asks once for each file, and shows the scene when it has all") {
  CHECK(progress == json(R"({"diagnostics": [], "wanted": [
    {"name": "a.png", "kind": "picture"}, {"name": "b.png", "kind": "picture"},
    {"name": "cow.obj", "kind": "model"}, {"name": "notes.md", "kind": "text"}]})"));
  supplyAllButTheModel();
  CHECK(run("resume")["wanted"] == json(R"([{"name": "cow.obj", "kind": "model"}])"));
  CHECK(pick(center) == "Sun");

  supplyModel("model", packMesh(makeCube()));
  CHECK(run("resume") == json(R"({"diagnostics": [], "wanted": []})"));
  CHECK(pick(center) == "Cow");
  CHECK(describe()["text"] == Json("Moo"));
  set("Skin", true);
  CHECK(object("Cow").material->texture->pixels.at(0) == 'b');
}

TEST_CASE_FIXTURE(Loading, "a file that cannot be had is reported where the scene names it") {
  supplyAllButTheModel();
  supplyModel("failure", "the server said 404.");
  const Json diagnostics = run("resume")["diagnostics"];
  CHECK(firstMessage(diagnostics) == R"(Cannot load "cow.obj": the server said 404.)");
  CHECK(diagnostics.items().at(0)["line"] == Json(3));
  CHECK(pick(center) == "Sun");
}

TEST_CASE_FIXTURE(Loading, "the last load wins, even if an earlier one's files come after it") {
  load(R"({"bodies": [{"name": "Star"}]})");
  supplyAllButTheModel();
  supplyModel("model", packMesh(makeCube()));
  run("resume");
  CHECK(pick(center) == "Star");
}

TEST_CASE("the clock runs only while playing, and a seek stops it") {
  TestView page(sun);
  page.runFor(1);
  page.run("pause");
  page.runFor(1);
  CHECK(page.run("time") == Json(1));
  page.run("play");
  page.seek(5);
  page.runFor(1);
  CHECK(page.run("time") == Json(5));
}

TEST_CASE("after a long stall, motion carries on from where it was") {
  TestView page(sun);
  page.view().advance(3600);
  CHECK(page.run("time").number() <= 1);
}

TEST_CASE("a view asks for frames only while something moves") {
  CHECK_FALSE(TestView("triangle", "draw").describe()["moves"].flag());
  CHECK(TestView("shader-sphere", "animate").describe()["moves"].flag());
  TestView page("torus", "rotation");
  CHECK(page.describe()["moves"].flag());
  page.press("Pause");
  CHECK_FALSE(page.describe()["moves"].flag());
  CHECK(page.describe()["animated"].flag());
}

TEST_CASE("the stats are those of the last frame, and count a belt's members as bodies") {
  TestView page(R"({"bodies": [{"belt": {"count": 20, "distance": 0.5}}]})");
  page.view().draw();
  // Too few for point sprites, so each is a quad, and all are in one batch.
  CHECK(page.run("stats") == json(R"({"drawCalls": 1, "triangles": 42, "bodies": 21})"));
}

TEST_CASE("a view carries on while the GL context is lost") {
  TestView page("triangle", "uniforms");
  page.engine.shared.setRenderer(nullptr);
  page.set("brightness", 0.5);
  page.view().draw();
  CHECK(page.rows("This program's uniforms").empty());
  CHECK(page.pick({150, 130}) == "Triangle");
}

TEST_CASE("the views on a page are independent") {
  TestView page(sun);
  const auto second = [&page](std::string_view command) {
    return *page.engine.run(2, json(command));
  };
  second(R"({"do": "open", "lesson": "triangle"})");
  page.engine.session(2).view.seek(9);
  CHECK(second(R"({"do": "pick", "x": 150, "y": 130})") == Json("Triangle"));
  second(R"({"do": "close"})");
  CHECK(second(R"({"do": "time"})") == Json(0));
  CHECK(page.pick(center) == "Sun");
  CHECK(page.run("time") == Json(0));
}

TEST_CASE("a message that the engine does not know is refused, and changes nothing") {
  TestView page(sun);
  for (const auto& [message, culprit] :
       {std::pair{R"({"do": "seak", "seconds": 5})", R"(no message "seak")"},
        {R"({"seconds": 5})", R"(no message "")"},
        {R"({"do": "inspect", "about": "weather"})", R"(no message "inspect weather")"},
        {R"({"do": "zoom", "factor": 5, "facto": 5})", R"(this "facto")"},
        {R"({"do": "zoom", "factor": "5"})", R"(this "factor")"},
        {R"({"do": "pointer", "phase": "dow"})", R"(this "phase")"},
        {R"({"do": "pointer", "phase": 0})", R"(this "phase")"}}) {
    const std::string reason = page.engine.run(1, json(message)).reason();
    CHECK_MESSAGE(mentions(reason, culprit), reason);
  }
  CHECK(page.run("saveState") == json(R"({"version": 1})"));
}

void useEverything(TestView& page) {
  page.runFor(1);
  page.press("Rotate Y");
  page.key("p");
  page.key("ArrowLeft");
  page.runFor(1);
  page.set("Ks", 0.25);
  page.drag({10, 10}, {60, 30});
  page.key("+");
  page.key("n");
}

TEST_CASE("starting a step again forgets all that was done in it") {
  TestView page("torus", "specular");
  useEverything(page);
  page.startStep("specular");
  CHECK(page.run("saveState") == json(R"({"version": 1})"));
}

void copyState(TestView& from, TestView& to) {
  REQUIRE(to.run("restoreState", {}, writeJson(from.run("saveState"))) == json("[]"));
  CHECK(to.describe() == from.describe());
  CHECK(to.pixelOf({1, 1, -3}) == about(from.pixelOf({1, 1, -3})).within(0.01));
}

TEST_CASE("a saved state brings back the controls, buttons, camera, selection and time") {
  TestView page("torus", "specular");
  TestView copy("torus", "specular");
  useEverything(page);
  copyState(page, copy);
  page.runFor(1);
  copy.runFor(1);
  CHECK(copy.placement("Cube").worldFromModel == about(page.placement("Cube").worldFromModel));
}

TEST_CASE("a saved state brings back edited vertices") {
  TestView page("primitives", "strip");
  TestView copy("primitives", "strip");
  page.drag(page.pixelOf({0, 0.5F, 0}), {100, 100});
  page.press("Add a vertex");
  page.set("Assemble", 1);
  copyState(page, copy);
  CHECK(copy.object("Shape").mesh->positions == page.object("Shape").mesh->positions);
}

TEST_CASE("a saved state brings back shuffles") {
  TestView page("shader-sphere", "attribute");
  TestView copy("shader-sphere", "attribute");
  page.press("Shuffle");
  page.press("Shuffle");
  copyState(page, copy);
  CHECK((copy.object("Sphere").mesh->custom[0].values ==
         page.object("Sphere").mesh->custom[0].values));
}

// States live on in other people's pages. Do not edit these to suit a change in the format.
TEST_CASE("a version 1 state still opens") {
  TestView torus("torus", "specular");
  CHECK(torus.run("restoreState", {}, R"({
    "version": 1, "time": 2, "edits": {"uniforms": {"ks": 0.25}}, "shuffles": 1,
    "camera": {"zoom": 2, "yaw": 90, "pitch": 30}, "selected": "Cube",
    "buttons": {"Scene": {"turn": [0, -30, 0], "changes": [
      {"time": 0, "axis": "x", "holdTumble": false, "holdBounce": false},
      {"time": 1, "axis": "y", "holdTumble": false, "holdBounce": true}]}}})") == json("[]"));
  CHECK(torus.control("Ks")["value"] == Json(0.25));
  CHECK(torus.label() == "Cube");
  CHECK(torus.placement("Scene").pose.orientation == about(120, 90, 0));
  CHECK(torus.placement("Scene").pose.origin == about(0, -0.8637, -3));
  // The step's eye is (0, 1, 20.7) from its target. That is halved, raised 30° and swung round 90°.
  const double arm = std::hypot(1, 20.7) / 2;
  const double rise = std::atan2(1, 20.7) + glm::radians(30.0);
  CHECK(std::get<PerspectiveCamera>(torus.view().viewports()[0].camera()).eye ==
        about(arm * std::cos(rise), arm * std::sin(rise), -3));

  TestView mobile("planet-mobile", "hierarchy");
  CHECK(mobile.run("restoreState", {}, R"({
    "version": 1, "time": 7, "camera": {"zoom": 3.6, "pan": [1, 0], "follows": "Moon"},
    "edits": {"bodies": [{"name": "Sun", "satellites": [{"name": "Earth", "radius": 0.5}]}]}})") ==
        json("[]"));
  CHECK(mobile.control("Earth's size")["value"] == Json(0.5));
  CHECK(mobile.pick({75, 150}) == "Moon");
}

TEST_CASE("a state that cannot be read changes nothing") {
  TestView page(sun);
  for (const auto& [state, cause] : {std::pair{R"({"version": 1, "time": 5)", "ends too soon"},
                                     {R"({"version": 2, "time": 5})", "newer Glassbox"},
                                     {R"({"version": 1, "time": 5, "selected": 1})", "text"}}) {
    CHECK(mentions(firstMessage(page.run("restoreState", {}, state)), cause));
    CHECK(page.run("saveState") == json(R"({"version": 1})"));
  }
}

}  // namespace
}  // namespace glassbox
