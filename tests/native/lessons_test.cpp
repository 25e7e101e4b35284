#include "glassbox/geometry/attributes.h"
#include "glassbox/lesson/builtin_files.h"
#include "glassbox/lesson/catalogue.h"
#include "glassbox/math/containment.h"
#include "glassbox/math/transform.h"
#include "glassbox/view/dragging.h"
#include "support/dice.h"
#include "support/scene_reader.h"
#include "support/test_view.h"

// The built-in lessons: that they are sound, and that what they tell a student is true.
namespace glassbox {
namespace {

TEST_CASE("the lessons and their steps keep their ids, which links and embeds depend on") {
  Texts found;
  const Json catalogue = TestView().run("catalogue");
  for (const Json& lesson : catalogue.items()) {
    found.push_back(lesson["id"].text() + ":");
    for (const Json& step : lesson["steps"].items()) {
      if (!step["isExercise"].flag()) found.back() += " " + step["id"].text();
    }
  }
  REQUIRE(found.size() == lessonIds().size());
  CHECK(found[0] == "triangle: clear shaders buffer matrices uniforms draw");
  CHECK(found[1] ==
        "primitives: triangles strip fan lines points winding culling buffers degenerate");
  CHECK(found[2] ==
        "torus: square uv texture rotation perspective grid cylinder depth torus lighting cube "
        "options bounce keyboard specular tetrahedron");
  CHECK(found[3] == "shader-sphere: flat varying attribute uniform animate");
  CHECK(found[4] == "planet-mobile: pose order hierarchy stack picking scale mobile");
}

TEST_CASE_FIXTURE(SceneReader, "every lesson passes the checks that a user's file must") {
  supplied = SuppliedFiles(&shared.lessonFiles);
  for (const BuiltinFile& file : builtinFiles()) {
    if (!file.path.ends_with(".obj")) continue;
    const std::string name(file.path.substr(std::string_view("assets/lessons/").size()));
    supplied.supply(name, lessonModel(name));
  }
  for (const std::string& id : lessonIds()) {
    CAPTURE(id);
    CHECK(faultsOf((*builtinLesson(id))->text()) == Texts{});
  }
}

template <typename Check>
void forEachStep(Check check, const std::vector<std::string>& lessons = lessonIds()) {
  for (const std::string& lesson : lessons) {
    TestView page(lesson, "");
    const Json steps = page.describe()["lesson"]["steps"];
    for (const Json& step : steps.items()) {
      INFO(lesson, " ", step["id"].text());
      page.startStep(step["id"]);
      check(page);
    }
  }
}

TEST_CASE("every step has text, draws, and lists the code that it names") {
  forEachStep([](TestView& page) {
    page.view().draw();
    const Json described = page.describe();
    CHECK(described["diagnostics"] == json("[]"));
    CHECK((described["text"].text() + described["exercise"]["task"].text()).size() > 50);
    for (const Json& listing : described["listings"].items()) {
      CHECK_FALSE(listing["lines"].items().empty());
    }
  });
}

// The ends of a slider or scrubber, or every position of a switch or choice.
Json::List settingsOf(const Json& control) {
  const std::string& type = control["type"].text();
  if (type == "switch") return {!control["value"].flag(), control["value"]};
  if (type == "slider") return {control["low"], std::min(control["high"].number(), 2000.0)};
  if (type == "scrubber") return {0, control["high"]};
  return control["options"].items();
}

TEST_CASE("no step has a uniform whose value is only guessed") {
  for (const std::string& id : lessonIds()) {
    const std::shared_ptr<const SceneFile> file = *builtinLesson(id);
    for (const Step& step : file->lesson().steps) {
      TestView page(id, step.id);
      const Json editing = page.run("editing", {{"object", ""}});
      for (const Json& name : editing["objects"].items()) {
        const Json each = page.run("editing", {{"object", name}});
        for (const Json& note : each["object"]["notes"].items()) {
          INFO(id, "/", step.id, ", ", name.text(), ": ", note["message"].text());
          CHECK(!note["message"].text().starts_with("Guessed"));
        }
      }
    }
  }
}

TEST_CASE("every control starts at one of its settings, and takes each of the others") {
  forEachStep([](TestView& page) {
    const Json controls = page.describe()["controls"];
    for (const Json& control : controls.items()) {
      const std::string& name = control["name"].text();
      CAPTURE(name);
      CHECK((control["type"].text() == "button" || !control["value"].isNull()));
      for (const Json& setting : settingsOf(page.control(name))) {
        page.set(name, setting);
        CHECK(page.control(name)["value"] == setting);
        // One step shows what the compiler says of some mistakes.
        const bool isMistake = name == "Mistake" && setting != control["value"];
        CHECK(page.view().lesson().diagnostics().empty() != isMistake);
      }
    }
  });
}

TEST_CASE("showing a prediction sets each control that it names") {
  forEachStep([](TestView& page) {
    const Json show = page.view().lesson().page().prediction.value_or(Prediction()).show;
    page.run("showPrediction");
    for (const Member& setting : show.members()) {
      CAPTURE(setting.key);
      const Json control = page.control(setting.key);
      // A plain button has no value.
      if (control["type"].text() == "button" && control["value"].isNull()) continue;
      // A handle's value always has a z.
      Json::List numbers = setting.value.items();
      const bool isHandle = control["type"] == "point" || control["type"] == "direction";
      numbers.resize(3, 0);
      CHECK(control["value"] == (isHandle ? Json(numbers) : setting.value));
    }
  });
}

// Leaves nothing as the step had it.
void meddle(TestView& page) {
  page.runFor(1);
  for (const VertexHandle& handle : vertexHandles(page.view()))
    page.drag(handle.pixel, handle.pixel + 20.0F);
  for (const Knob& knob : knobsOf(page.view())) page.drag(knob.pixel, knob.pixel + 40.0F);
  const Json controls = page.describe()["controls"];
  for (const Json& control : controls.items()) {
    const Json::List settings = settingsOf(control);
    page.set(control["name"].text(), settings.empty() ? Json() : settings.front());
  }
  page.drag({2, 2}, {60, 40});
  page.key("+");
}

TEST_CASE("Show me gives the same result whatever came before it, itself included") {
  int predictions = 0;
  forEachStep([&predictions](TestView& page) {
    if (page.describe()["prediction"].isNull()) return;
    ++predictions;
    page.run("showPrediction");
    const Json shown = page.run("saveState");
    page.run("showPrediction");
    CHECK(page.run("saveState") == shown);
    meddle(page);
    REQUIRE(page.run("saveState") != shown);
    page.run("showPrediction");
    CHECK(page.run("saveState") == shown);
  });
  // The first five lessons have 15, and each of the others at least five.
  CHECK(predictions >= 15 + 5 * std::ssize(laterLessonIds()));
}

// The box round all that is drawn, where the picture runs from -1 to 1 each way.
Bounds drawnBox(TestView& page) {
  const Viewport viewport = page.view().viewports().front();
  Mesh drawn;
  const auto add = [&](glm::vec3 point) {
    drawn.positions.push_back(ndcFromClip(viewport.clipFromWorld(point)));
  };
  for (const Placement& placement : page.view().placements()) {
    if (!placement.object->mesh) continue;
    const Mesh& mesh = *placement.object->mesh;
    for (std::size_t i = 0; i < mesh.positions.size(); ++i) {
      const float spike = mesh.custom.empty() ? 0 : mesh.custom[0].values[i];
      add(transformPoint(placement.worldFromModel, mesh.positions[i] + spike * mesh.normals[i]));
    }
  }
  const FlatMobile& bodies = page.view().bodies();
  for (int body = 0; body < bodies.size(); ++body) {
    for (const float side : {-1.0F, 1.0F})
      add({bodies.positions()[body] + side * bodies.radius(body), 0});
  }
  return drawn.positions.empty() ? Bounds{} : boundsOf(drawn);
}

bool isWhole(const Bounds& box) {
  return std::max({-box.low.x, -box.low.y, box.high.x, box.high.y}) < 1;
}

// The later lessons have floors and skies that run off the picture on purpose.
std::vector<std::string> firstLessonIds() {
  std::vector<std::string> ids = lessonIds();
  for (const std::string& later : laterLessonIds()) std::erase(ids, later);
  return ids;
}

TEST_CASE("every handle is in reach on a phone and on a projector, and no drag breaks its step") {
  Dice dice;
  forEachStep(
      [&dice](TestView& page) {
        for (const glm::ivec2 size : {glm::ivec2(1200, 640), {730, 547}, {358, 298}}) {
          page.resize(size.x, size.y);
          for (const Control& control : page.view().lesson().page().controls) {
            INFO(control.name, " at ", size.x);
            // A press on its middle takes hold of it, and not of a neighbour.
            if (control.handle)
              CHECK(knobNear(page.view(), page.knob(control.name) + 4.0F, 24)->control ==
                    control.name);
          }
        }
        for (const Knob& knob : knobsOf(page.view())) {
          INFO(knob.control);
          dragKnob(page.view(), knob, glm::vec2(179, 149) + dice.vec2(200));
          CHECK(page.describe()["diagnostics"] == json("[]"));
          page.knob(knob.control);
          page.view().restart();
        }
      },
      laterLessonIds());
}

TEST_CASE(
    "no step of the first lessons is cropped as it moves, in a wide picture or a square one") {
  forEachStep(
      [](TestView& page) {
        for (const int width : {500, 300}) {
          page.resize(width, 300);
          for (const double seconds : {0.0, 0.4, 52 / 60.0, 1.7, 7.0, 33.0}) {
            INFO(width, " wide at ", seconds);
            page.seek(seconds);
            CHECK(isWhole(drawnBox(page)));
          }
        }
      },
      firstLessonIds());
}

TEST_CASE("each step whose camera is ours to choose opens with its subject large") {
  forEachStep(
      [](TestView& page) {
        const std::string& id = page.view().lesson().step().id;
        const Scene& scene = page.view().scene();
        const auto* lens = std::get_if<PerspectiveCamera>(&scene.camera);
        const bool isExercisesCamera = lens != nullptr && lens->fov == 90;
        if (isExercisesCamera || !scene.systems.empty() || scene.program) return;
        const Bounds box = drawnBox(page);
        const float share = std::max(box.high.x - box.low.x, box.high.y - box.low.y) / 2;
        // These leave room for a fall of 4, or for a whole orbit.
        const bool travels = id == "bounce" || id == "keyboard" || id == "hierarchy";
        CHECK(share > (travels ? 0.38F : 0.5F));
      },
      firstLessonIds());
}

// Plays a step's prediction, having checked which answer the test goes on to bear out.
void reveal(TestView& page, const std::string& answer) {
  CHECK(page.describe()["prediction"]["answer"].text() == answer);
  page.run("showPrediction");
}

// On the screen, with y up: positive for anticlockwise.
std::vector<float> screenAreas(TestView& page, std::string_view name) {
  const Placement placement = page.placement(name);
  const Mesh& mesh = *placement.object->mesh;
  const auto pixel = [&](std::uint32_t i) {
    return page.pixelOf(transformPoint(placement.worldFromModel, mesh.positions[i]));
  };
  std::vector<float> areas;
  for (const auto& [a, b, c] : assemble(mesh)) {
    areas.push_back(-signedArea(pixel(a), pixel(b), pixel(c)));
  }
  return areas;
}

TEST_CASE("triangle: the corners land where the matrices say") {
  TestView page("triangle", "draw");
  const std::vector<glm::vec3> corners = page.object("Triangle").mesh->positions;
  REQUIRE(corners == std::vector<glm::vec3>{{0, 1, 0}, {1, 0, 0}, {-1, 0, 0}});
  CHECK(page.view().viewports()[0].clipFromWorld(corners[0]) == about(0, 0.9487, 2.6515, 2.8460));
  CHECK(page.pixelOf(corners[0]) == about(150, 100).within(0.005));
  CHECK(page.pixelOf(corners[1]) == about(197.43, 150).within(0.005));
  CHECK(page.pixelOf(corners[2]) == about(102.57, 150).within(0.005));
}

TEST_CASE("triangle: it is clockwise, so culling back faces removes it") {
  TestView page("triangle", "draw");
  CHECK(screenAreas(page, "Triangle").at(0) < 0);
  CHECK(page.pick({150, 130}) == "Triangle");
  reveal(page, "Removes it");
  CHECK(page.pick({150, 130}).empty());
}

TEST_CASE("triangle: read two floats at a time, the buffer makes a triangle of no area") {
  TestView page("triangle", "buffer");
  reveal(page, "Nothing");
  CHECK(screenAreas(page, "Triangle") == std::vector<float>{0});
}

TEST_CASE("triangle: a narrower field of view magnifies by 1 / tan(fov / 2)") {
  TestView page("triangle", "matrices");
  const float before = screenAreas(page, "Triangle").at(0);
  reveal(page, "Larger");
  CHECK(std::sqrt(screenAreas(page, "Triangle").at(0) / before) == about(1 + std::sqrt(2)));
}

TEST_CASE("primitives: the three ways to list two triangles") {
  struct Case {
    const char* step;
    std::vector<glm::vec2> vertices;
    bool secondIsAnticlockwise;
  };
  for (const Case& each :
       {Case{"triangles", {{0, .5}, {-.5, -.5}, {.5, -.5}, {0, .5}, {1, .5}, {.5, -.5}}, false},
        Case{"strip", {{-.5, -.5}, {.5, -.5}, {0, .5}, {1, .5}}, true},
        Case{"fan", {{.5, -.5}, {1, .5}, {0, .5}, {-.5, -.5}}, true}}) {
    INFO(std::string(each.step));
    TestView page("primitives", each.step);
    const std::vector<glm::vec3>& positions = page.object("Shape").mesh->positions;
    CHECK(std::vector<glm::vec2>(positions.begin(), positions.end()) == each.vertices);
    const std::vector<float> areas = screenAreas(page, "Shape");
    REQUIRE(areas.size() == 2);
    CHECK(areas[0] > 0);
    CHECK((areas[1] > 0) == each.secondIsAnticlockwise);
  }
}

TEST_CASE("primitives: a fifth vertex adds one triangle to a strip") {
  TestView page("primitives", "strip");
  reveal(page, "2, 3, 4");
  CHECK(assemble(*page.object("Shape").mesh).back() == Corners{2, 3, 4});
}

TEST_CASE("primitives: a fan's vertices, drawn as a strip, leave a notch at the bottom") {
  TestView page("primitives", "fan");
  CHECK(page.pickAt({0.1F, -0.4F, 0}) == "Shape");
  reveal(page, "Another shape");
  CHECK(page.pickAt({0.1F, -0.4F, 0}).empty());
}

TEST_CASE("primitives: two repeats after a strip of five lose the lower strip to culling") {
  TestView page("primitives", "degenerate");
  const glm::vec3 inLowerStrip(0, -0.4F, 0);
  CHECK(page.pickAt(inLowerStrip) == "Strips");
  CHECK(page.pickAt({0, 0, 0}).empty());
  reveal(page, "It vanishes");
  CHECK(page.pickAt(inLowerStrip).empty());
  page.set("Upper strip", "4 vertices");
  CHECK(page.pickAt(inLowerStrip) == "Strips");
}

TEST_CASE("torus: a growing z angle turns the square anticlockwise on the screen") {
  TestView page("torus", "rotation");
  page.runFor(1);
  page.press("Pause");
  reveal(page, "Anticlockwise");
  page.seek(0.75);
  const glm::vec2 tip =
      page.pixelOf(transformPoint(page.placement("Square").worldFromModel, {0.5F, 0, 0}));
  CHECK(tip.x == about(150).within(0.01));
  CHECK(tip.y < 150);
}

TEST_CASE("torus: moved and then turned, the square swings round the eye, even after Rotate Z") {
  TestView page("torus", "perspective");
  page.press("Rotate Z");
  reveal(page, "Swing round the eye");
  page.seek(0.75);
  CHECK(glm::vec3(page.placement("Square").worldFromModel[3]) == about(0, 3, 0));
}

TEST_CASE("torus: no button crops a step, even in a tall picture") {
  for (const char* step : {"grid", "depth", "tetrahedron"}) {
    TestView page("torus", step);
    page.resize(200, 400);
    for (const char* button : {"Rotate Y", "Rotate Z", "Rotate X"}) {
      INFO(std::string(step), " ", std::string(button));
      page.press(button);
      for (int frame = 0; frame < 8; ++frame) {
        page.view().advance(0.22);
        CHECK(isWhole(drawnBox(page)));
      }
    }
  }
}

TEST_CASE("torus: the scene is still bouncing after two minutes, and after a day") {
  TestView page("torus", "");
  for (const double start : {120.0, 86'400.0}) {
    float highest = -2;
    for (int tenth = 0; tenth < 20; ++tenth) {
      page.seek(start + tenth / 10.0);
      highest = std::max(highest, page.placement("Scene").pose.origin.y);
    }
    // Leaving the floor at a speed of 3, it rises 0.03 * 3 * 3 / (2 * 0.1) = 1.35.
    CHECK(highest > -2 + 1.25F);
  }
}

TEST_CASE("torus: the depth test is off for the cylinder, and on from the next step") {
  CHECK_FALSE(TestView("torus", "cylinder").object("Torus").material->depthTest);
  CHECK(TestView("torus", "depth").object("Torus").material->depthTest);
}

TEST_CASE("torus: the finished scene has the lesson's meshes, and bounces three units away") {
  TestView page("torus", "");
  const Bounds ring = boundsOf(*page.object("Torus").mesh);
  CHECK(ring.high == about(1.2, 1.2, 0.2));
  CHECK(page.object("Torus").mesh->vertexCount() == 1681);
  CHECK(page.object("Cube").mesh->vertexCount() == 8);
  CHECK((page.object("Tetrahedron").material->texture != page.object("Torus").material->texture));

  // The scene is drawn at twice its size.
  CHECK(page.pickAt({0, 2, -3}) == "Cube");
  CHECK(page.pickAt({-2, 2, -3}) == "Torus");
  CHECK(page.pickAt({4, 2, -3}) == "Tetrahedron");
  page.seek(0.5);
  CHECK(glm::vec3(page.placement("Cube").worldFromModel[3]) == about(0, 0.6063, -3));
}

TEST_CASE("torus: the tetrahedron and the pyramid are clear of the ring") {
  TestView page("torus", "tetrahedron");
  for (const bool pyramid : {false, true}) {
    page.set("Square pyramid", pyramid);
    const Object& solid = page.object("Tetrahedron");
    CHECK(primitiveCount(*solid.mesh) == (pyramid ? 6 : 4));
    for (const glm::vec3& corner : solid.mesh->positions) {
      CHECK(transformPoint(solid.pose.parentFromLocal(), corner).x > 1.2F);
    }
  }
}

std::vector<float> displacements(TestView& page) {
  return page.object("Sphere").mesh->custom.at(0).values;
}

TEST_CASE("shader-sphere: a seed fixes the spikes, and each shuffle after it") {
  TestView page("shader-sphere", "attribute", "a");
  TestView twin("shader-sphere", "attribute", "a");
  TestView other("shader-sphere", "attribute", "b");
  CHECK(boundsOf(*page.object("Sphere").mesh).high == about(50, 50, 50));
  const std::vector<float> first = displacements(page);
  CHECK(*std::min_element(first.begin(), first.end()) == about(0.5).within(0.5));
  CHECK(*std::max_element(first.begin(), first.end()) == about(29.5).within(0.5));
  CHECK((displacements(twin) == first));
  CHECK((displacements(other) != first));

  page.press("Shuffle");
  twin.press("Shuffle");
  CHECK((displacements(page) != first));
  CHECK((displacements(page) == displacements(twin)));
}

TEST_CASE("shader-sphere: the amplitude starts at 0, and then follows sin(6 t)") {
  CHECK(TestView("shader-sphere", "uniform").control("Amplitude")["value"] == Json(0));
  TestView page("shader-sphere", "animate");
  const UniformSetting& amplitude = page.object("Sphere").material->uniforms.at("amplitude");
  for (const double t : {0.0, 0.2, 0.7, 86'400.1}) {
    CHECK(amplitude.at(t).at(0) == about(std::sin(6 * t)));
  }
}

TEST_CASE("planet-mobile: at +90° the x axis points up") {
  TestView page("planet-mobile", "pose");
  reveal(page, "Up");
  CHECK(page.rows("worldFromLetter") ==
        Rows{{"0.00", "−1.00", "0.50"}, {"1.00", "0.00", "0.50"}, {"0.00", "0.00", "1.00"}});
}

TEST_CASE("planet-mobile: the same move and turn, in the two orders, end in different places") {
  TestView page("planet-mobile", "order");
  reveal(page, "(0, 2)");
  // (0.25, 1) is in the letter's stem, and the quarter turn takes it to (-1, 0.25).
  CHECK(page.pickAt({2 - 1, 0 + 0.25, 0}) == "T · R");
  CHECK(page.pickAt({0 - 1, 2 + 0.25, 0}) == "R · T");
}

TEST_CASE("planet-mobile: hung from a half-size Earth, the Moon shrinks and moves in") {
  TestView page("planet-mobile", "hierarchy");
  const auto polar = [](float distance, float degrees) {
    return glm::vec3(transformDirection(rotation(degrees), {distance, 0}), 0);
  };
  // Along the line from Earth through the Moon, whose phases are 20° and 40°.
  const auto fromEarth = [&](float distance) {
    return page.pickAt(polar(4.3F, 20) + polar(distance, 60));
  };
  CHECK(fromEarth(2.5F) == "Moon");
  reveal(page, "It shrinks and moves in");
  // It reached from 1.45 to 2.55.
  CHECK(Texts{fromEarth(0.7F), fromEarth(0.75F), fromEarth(1.25F), fromEarth(1.3F)} ==
        Texts{"", "Moon", "Moon", ""});
}

TEST_CASE("planet-mobile: on a phone, a system's name never lies on a body") {
  TestView page("planet-mobile", "hierarchy");
  // Earth goes round once in 45 seconds.
  for (int seconds = 0; seconds < 45; ++seconds) {
    page.seek(seconds);
    int names = 0;
    page.view().draw();
    for (const Annotation& label : page.view().annotations()) {
      if (!label.text.ends_with("CS")) continue;
      ++names;
      INFO(label.text, " at ", seconds);
      for (const float along : {-24.0F, 0.0F, 24.0F})
        CHECK(page.pick(label.pixel + glm::vec2(along, 0)).empty());
    }
    CHECK(names == 3);
  }
}

TEST_CASE("planet-mobile: earthOrbitCS is on top just before moonOrbitCS is pushed") {
  TestView page("planet-mobile", "stack");
  CHECK(mentions(page.readout("The stack")["note"].text(), "draw Earth"));
  reveal(page, "earthOrbitCS");
  CHECK(page.rows("The stack").at(0).at(0) == "earthOrbitCS");
  page.set("Walk", page.control("Walk")["value"].number() + 1);
  CHECK(page.rows("The stack").at(0).at(0) == "moonOrbitCS");
}

// Finds each body by trigonometry alone, and returns how many generations there are.
int checkFamily(TestView& page, const Body& body, glm::vec2 parentCenter, double parentDegrees) {
  CAPTURE(body.name);
  const double degrees = parentDegrees + body.phase + body.rate * page.run("time").number();
  const glm::vec2 center =
      parentCenter +
      body.distance * glm::vec2(std::cos(glm::radians(degrees)), std::sin(glm::radians(degrees)));
  CHECK(page.pickAt({center, 0}) == body.name);
  CHECK(body.spin != 0);
  int below = 0;
  for (const Body& satellite : body.satellites) {
    below = std::max(below, checkFamily(page, satellite, center, degrees));
  }
  return 1 + below;
}

TEST_CASE("planet-mobile: every body spins and can be picked, down to the moons' debris") {
  TestView page("planet-mobile", "");
  for (const double seconds : {0.0, 3.0}) {
    page.seek(seconds);
    CHECK(checkFamily(page, page.view().scene().bodies.at(0), {0, 0}, 0) == 4);
  }
}

}  // namespace
}  // namespace glassbox
