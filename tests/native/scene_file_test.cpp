#include "glassbox/geometry/attributes.h"
#include "support/about.h"
#include "support/scene_reader.h"

namespace glassbox {
namespace {

TEST_CASE_FIXTURE(SceneReader, "a scene file can describe a 2D mobile") {
  const Scene scene = sceneOf(R"({
    "version": 1, "background": "#000000", "camera": { "extent": 1.5 },
    "bodies": [
      { "name": "Sun", "radius": 0.1, "color": "#ffcc00", "spin": 5,
        "belt": { "name": "Asteroid", "count": 2000, "distance": [0.8, 0.9], "radius": 0.002 },
        "satellites": [
          { "name": "Earth", "distance": 0.6, "phase": 10, "rate": 30, "radius": 0.05,
            "color": "#3388ff" } ] } ] })");
  CHECK(std::get<FlatCamera>(scene.camera).extent == 1.5F);
  const Body& sun = scene.bodies.at(0);
  CHECK(sun.spin == 5);
  REQUIRE(sun.shapes.size() == 1);
  CHECK(sun.shapes[0]->color() == about(1, 0.8, 0, 1));
  CHECK(sun.shapes[0]->contains({0.7F, 0.7F}));
  CHECK_FALSE(sun.shapes[0]->contains({0.8F, 0.8F}));

  const Belt belt = sun.belt.value_or(Belt());
  CHECK(belt.count == 2000);
  CHECK(glm::vec4(belt.distance.low, belt.distance.high, belt.radius.low, belt.radius.high) ==
        about(0.8, 0.9, 0.002, 0.002));
  const Body& earth = sun.satellites.at(0);
  CHECK(earth.name == "Earth");
  CHECK(glm::vec4(earth.distance, earth.phase, earth.rate, earth.radius) ==
        about(0.6, 10, 30, 0.05));
}

TEST_CASE_FIXTURE(SceneReader, "a scene file can describe 3D objects") {
  Mesh cow;
  cow.positions = {{10, 0, 0}, {16, 0, 0}, {13, 1, 0}};
  supplied.supply("cow.obj", cow);
  supplied.supply("crate.jpg", Image{{1, 1}, {1, 2, 3, 4}});
  supplied.supply("toon.vert", std::string("vertex text"));
  supplied.supply("toon.frag", std::string("fragment text"));
  const Scene scene = sceneOf(R"({
    "version": 1, "background": "#000033",
    "camera": { "eye": [0, 0, 4], "target": [0, 0, 0], "fov": 90 },
    "objects": [
      { "name": "Box", "mesh": "cube", "position": [1, 2, 3], "color": "#ff0000",
        "texture": "crate.jpg", "shading": "unlit", "cull": "back" },
      { "name": "Cow", "mesh": "cow.obj",
        "shaders": { "vertex": "toon.vert", "fragment": "toon.frag" } },
      { "name": "Big cow", "mesh": { "file": "cow.obj", "fit": false } } ] })");
  CHECK(scene.background == about(0, 0, 0.2, 1));
  const auto& lens = std::get<PerspectiveCamera>(scene.camera);
  CHECK(glm::vec4(lens.eye.z, lens.fov, lens.nearPlane, lens.farPlane) == about(4, 90, 0.1, 100));

  const Object& box = scene.objects.at(0);
  CHECK(box.pose.origin == about(1, 2, 3));
  CHECK(boundsOf(*box.mesh).high == about(0.5, 0.5, 0.5));
  CHECK(box.color == about(1, 0, 0, 1));
  CHECK(box.material->texture->pixels.back() == 4);
  CHECK(box.material->shaders->fragment.file == "unlit.frag");
  CHECK(box.material->culling.cull == Cull::Back);

  const Object& fitted = scene.objects.at(1);
  CHECK(fitted.material->culling.cull == Cull::None);
  CHECK(fitted.material->shaders->vertex.text == "vertex text");
  CHECK(fitted.material->shaders->fragment.text == "fragment text");
  CHECK(boundsOf(*fitted.mesh).center() == about(0, 0, 0));
  CHECK(glm::length(fitted.mesh->positions[0]) == about(1));
  CHECK(scene.objects.at(2).mesh->positions == cow.positions);
}

TEST_CASE_FIXTURE(SceneReader, "vertices can be written as rows, or flat as in a buffer") {
  const auto positionsOf = [this](const std::string& mesh) {
    return sceneOf(R"({"objects": [{"mesh": )" + mesh + "}]}").objects[0].mesh->positions;
  };
  const std::vector<glm::vec3> expected{{1, 2, 0}, {3, 4, 0}};
  CHECK(positionsOf(R"({"positions": [[1, 2], [3, 4, 0]]})") == expected);
  CHECK(positionsOf(R"({"positions": [1, 2, 0, 3, 4, 0]})") == expected);
  CHECK(positionsOf(R"({"positions": [1, 2, 3, 4, 5], "size": 2})") == expected);
}

TEST_CASE_FIXTURE(SceneReader, "an object's uniforms are laid over the scene's") {
  const Scene scene = sceneOf(R"({
    "uniforms": { "kept": [[1, 2], [3, 4]], "own": 1 },
    "objects": [{ "mesh": "cube", "uniforms": { "own": false, "tint": "blue" } }] })");
  const UniformSettings& uniforms = scene.objects[0].material->uniforms;
  CHECK(uniforms.at("kept").numbers == std::vector<float>{1, 2, 3, 4});
  CHECK(uniforms.at("own").numbers == std::vector<float>{0});
  CHECK(uniforms.at("tint").numbers == std::vector<float>{0, 0, 1, 1});
}

TEST_CASE_FIXTURE(SceneReader,
                  "things with no name get different ones, and equal meshes are shared") {
  const Scene scene = sceneOf(R"({"objects": [{"mesh": "cube"}, {"mesh": "cube"}]})");
  CHECK(scene.objects[0].name != scene.objects[1].name);
  CHECK(scene.objects[0].mesh == scene.objects[1].mesh);
}

TEST_CASE_FIXTURE(SceneReader, "a camera that looks straight down still has an up") {
  const Scene scene = sceneOf(R"({"camera": {"eye": [0, 5, 0], "fov": 90}})");
  CHECK(Viewport(scene.camera, {0, 0}, {100, 100}).pixelFromWorld({1, 0, -2}) == about(60, 30));
}

// Each fault is marked ‸, and put between `before` and `after`.
void checkFaults(const std::string& before, const std::string& after,
                 std::initializer_list<std::pair<const char*, const char*>> faults) {
  SceneReader reader;
  for (const auto& [marked, cause] : faults) {
    const MarkedText file(std::string(before).append(marked).append(after));
    file.checkOnlyFault(reader.faultsOf(file.text), cause);
  }
}

TEST_CASE("a fault in the scene as a whole is reported with its place and its cause") {
  checkFaults("", "",
              {{R"(‸[])", "A scene must be an object"},
               {R"({"version": ‸2, "novelty": 1})", "Get a newer glassbox.js"},
               {R"({‸"backgruond": "red"})", R"(Did you mean "background"?)"},
               {R"({"background": ‸"#12345"})", "is not a colour"},
               {R"({"bodies": ‸{}})", "must be a list"},
               {R"({"bodies": [‸null]})", "cannot hold null"},
               {R"({"bodies": [‸3]})", "must be a body"},
               {R"({"bodies": [{}], "objects": ‸[{"mesh": "cube"}]})", "but not both"},
               {R"({"bodies": [{"name": "A"}, {"name": ‸"A"}]})", "used twice"},
               {R"({"camera": {"fov": ‸180}})", "at most 179"},
               {R"({"camera": {"eye": ‸[0, 3]}})", "a list of 3 numbers, but it is a list of 2"},
               {R"({"camera": ‸{"near": 5, "far": 1}})", R"("far" must be more than "near")"},
               {R"({"camera": ‸{"eye": [0, 0, 0]}})", "looks nowhere"},
               {R"({"camera": {"up": ‸[0, 0, 1]}})", "must not lie along"}});
}

TEST_CASE("a fault in a body is reported with its place and its cause") {
  checkFaults(
      R"({"bodies": [{)", "}]}",
      {{R"("radius": ‸"big")", R"(must be a number, but it is the text "big")"},
       {R"("radius": ‸"0.5")", "Remove the quotes"},
       {R"("radius": ‸0)", "more than 0"},
       {R"("distance": ‸-1)", "at least 0"},
       {R"("rate": ‸1e300)", "at most"},
       {R"("name": ‸7)", "must be text"},
       {R"("color": [‸255, 0, 0])", "at most 1"},
       {R"("belt": ‸{"count": 5})", R"("distance" is missing)"},
       {R"("belt": {"count": 5, ‸"distanse": 1})", R"(Did you mean "distance"?)"},
       {R"("belt": {"count": ‸2.5, "distance": 1})", "a whole number"},
       {R"("belt": {"count": 5, "distance": ‸[1, 2, 3]})", "a number or a range"},
       {R"("belt": ‸{"count": 2000000, "distance": 1})", "more than 2,000,000 bodies"},
       {R"("name": ‸"Asteroid 5", "belt": {"count": 5, "distance": 1})", "member of the belt"},
       {R"("shapes": [{"type": ‸"disk", "inner": 0.5}])", R"(Did you mean "disc"?)"},
       {R"("shapes": [{"type": "polygon", "points": ‸[[0, 0], [1, 1]]}])", "3 to 1,000 points"},
       {R"("shapes": [{"type": "polygon", "points": ‸[[0, 0], [1, 1], [1, 0], [0, 1]]}])",
        "edges of this polygon cross"}});
}

TEST_CASE("a fault in an object is reported with its place and its cause") {
  checkFaults(
      R"({"objects": [)", "]}",
      {{R"(‸{"name": "A"})", R"("mesh" is missing)"},
       {R"({"mesh": ‸"spere"})", R"(Did you mean "sphere"?)"},
       {R"({"mesh": ‸"cow.obj"})", R"(Cannot load "cow.obj")"},
       {R"({"mesh": "cube", "texture": ‸"a.png"})", R"(Cannot load "a.png")"},
       {R"({"mesh": "cube", "cull": ‸"sideways"})", R"(Use "none", "back" or "front".)"},
       {R"({"mesh": "cube", "depthTest": ‸1})", "true or false"},
       {R"({"mesh": "cube", "editable": ‸true, "name": "A"})", "can be edited"},
       {R"({"mesh": {"type": "cube", ‸"radius": 2}})", "not a key of a mesh"},
       {R"({"mesh": {"type": "torus", "segments": ‸2}})", "at least 3"},
       {R"({"mesh": {"positions": ‸[0, 0, 0, 1]}})", "3 numbers for each vertex"},
       {R"({"mesh": {"positions": [[0, 0], [1, 1]], "indices": [0, ‸2]}})", "at most 1"},
       {R"({"mesh": {"positions": [[0, 0], [1, 1]], "uvs": ‸[[0, 0]]}})", "each of the 2 vertices"},
       {R"({"mesh": {"type": "square", "attributes": {"a": ‸[1, 2, 3]}}})", "each of the 4"}});
}

TEST_CASE("a fault in a control, read-out or step is reported with its place and its cause") {
  const std::string box = R"({"objects": [{"name": "Box", "mesh": "cube", "spin": [0, 1, 0]}], )";
  checkFaults(
      box + R"("controls": [{"name": "A", )", "}]}",
      {{R"("type": ‸"slidr", "range": [0, 1])", R"(Did you mean "slider"?)"},
       {R"("type": "switch", "sets": ‸"Bax.spin", "off": null)", R"(has no "Bax.spin")"},
       {R"("type": "slider", "sets": ‸"Box.spin", "range": [0, 1])", R"(mean "Box.spin.x"?)"},
       {R"("type": "slider", "sets": "Box.spin.y", "range": ‸[1, 0])", "lower number to a higher"},
       {R"("type": "choice", "sets": "Box.mesh", "options": {"B": ‸"cub"})", R"(mean "cube"?)"},
       {R"("type": "scrubber", "sets": ‸"Box.spin")", R"(followed by ".upTo")"},
       {R"("type": "button", "does": "hold-bounce", "of": ‸"Box")", R"(to have a "bounce")"},
       {R"("type": "button", "does": "hold-bounce", "of": ‸"Bax")", "No object is named"}});
  checkFaults(
      box, "}",
      {{R"("readouts": [{"name": "A", "shows": "pose", "of": ‸"Box"}])", "No body or coordinate"},
       {R"("code": [‸"camera"])", R"(has no "camera")"},
       {R"("predict": {"question": "?", "options": ["Yes"], "answer": ‸"No"})", R"(Use "Yes")"},
       {R"("predict": {"question": "?", "options": ["Y"], "answer": "Y", "show": {"A": ‸1}})",
        "No control is named"},
       {R"("steps": [‸{"title": "A"}])", R"("id" is missing)"},
       {R"("steps": [{"id": "a"}, {"id": ‸"a"}])", "used twice"},
       {R"("steps": [{"id": "a", "remove": [‸"Bax"]}])", "nothing named"},
       // Every later step inherits this one, but it is reported once.
       {R"("steps": [{"id": "a", "background": ‸4}, {"id": "b"}])", "must be a colour"}});
}

TEST_CASE_FIXTURE(SceneReader, "all the faults in a file are reported at once, in order") {
  CHECK(faultsOf(R"({
  "background": true, // Read last of all.
  "bodies": [
    { "name": "Sün", "raduis": 1 },
    { "spin": "fast", "radius": -2 },
  ],
})") == Texts{R"(2:17 "background" must be a colour such as "#3388ff", "teal" or [0.2, 0.5, 1],)"
              R"( but it is true.)",
              R"(4:22 "raduis" is not a key of a body. Did you mean "radius"?)",
              R"(5:15 "spin" must be a number, but it is the text "fast".)",
              R"(5:33 "radius" must be more than 0, but it is -2.)"});
}

TEST_CASE_FIXTURE(SceneReader, "a step states only what differs from the step before") {
  const std::vector<StepContent> steps = stepsOf(R"({
    "bodies": [{ "name": "Sun", "radius": 1 }],
    "steps": [
      { "id": "one", "text": "Hello", "bodies": [{ "name": "Sun", "spin": 5 }, { "name": "Comet" }],
        "controls": [{ "name": "Size", "type": "slider", "sets": "Sun.radius", "range": [1, 2] }] },
      { "id": "two", "bodies": [{ "name": "Sun", "radius": 2 }] },
      { "id": "three", "remove": ["Comet", "Size"] },
      { "id": "four", "fresh": true } ] })");
  // The Sun's radius and spin, and the numbers of bodies and controls.
  const auto summary = [&steps](int step) {
    const std::vector<Body>& bodies = steps.at(step).scene.bodies;
    return glm::vec4(bodies[0].radius, bodies[0].spin, bodies.size(),
                     steps.at(step).page.controls.size());
  };
  CHECK(summary(0) == about(1, 5, 2, 1));
  CHECK(summary(1) == about(2, 5, 2, 1));
  CHECK(summary(2) == about(2, 5, 1, 0));
  CHECK(summary(3) == about(1, 0, 1, 0));
  CHECK(steps[0].page.text == "Hello");
  CHECK(steps[1].page.text.empty());
}

}  // namespace
}  // namespace glassbox
