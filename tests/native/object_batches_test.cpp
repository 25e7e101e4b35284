// Objects that look alike are drawn by one call, and nobody can tell but by counting the calls.
#include <doctest/doctest.h>

#include "glassbox/inspect/frame_stages.h"
#include "support/dice.h"
#include "support/test_view.h"

namespace {

using namespace glassbox;

Json threeOf(glm::vec3 vector) { return Json::List{vector.x, vector.y, vector.z}; }

// Each is named by its number, and has a place, a motion and a colour of its own.
Json::List crowd(int count, const Json& look, Dice& dice, int first = 0) {
  Json::List objects;
  for (int i = first; i < first + count; ++i) {
    const Pose3 pose = dice.pose3();
    objects.push_back(merged(JsonObject()
                                 .add("name", "N" + std::to_string(i))
                                 .add("mesh", "cube")
                                 .add("position", threeOf(pose.origin))
                                 .add("scale", threeOf(0.4F * pose.scale))
                                 .add("spin", threeOf(pose.orientation))
                                 .add("color", threeOf(0.5F + dice.vec3(0.5F))),
                             look));
  }
  return objects;
}

struct Crowd : TestView {
  Crowd(const Json& scene, Json::List objects)
      : TestView(writeJson(scene.with("objects", std::move(objects)))) {
    resize(48, 48);
    seek(0.7);
  }

  DrawList listFor(View::Purpose purpose) {
    DrawList copy;
    view().compose([&copy](const DrawList& list) { copy.append(list); }, purpose);
    return copy;
  }

  int calls() {
    view().draw();
    return view().counts().drawCalls;
  }
};

std::vector<float> colorsIn(const DrawList& list) {
  pipeline::Caches caches;
  pipeline::Pipeline run(list, caches, pipeline::PixelSet(list.canvas.region()));
  run.finish();
  std::vector<float> colors;
  list.canvas.region().forEachPixel([&](glm::ivec2 pixel) {
    for (int channel = 0; channel < 3; ++channel)
      colors.push_back(run.canvas.colorAt(pixel)[channel]);
  });
  return colors;
}

TEST_CASE("a batch draws the very picture that a call for each object does") {
  Dice dice;
  const Json lit = json(R"({"lights": [{"type": "point", "position": [1, 2, 3]}]})");
  for (const char* look :
       {"{}", R"({"shading": "unlit", "texture": "glassbox:checker.png"})",
        R"({"shading": "lambert", "cull": "back", "upTo": 7})", R"({"blend": "add"})",
        R"({"depthTest": false, "mesh": {"type": "cube", "mode": "LINE_STRIP"}})"}) {
    for (const Json& scene : {json("{}"), lit}) {
      INFO(look);
      const Json::List objects = crowd(40, json(look), dice);
      Crowd batched(scene, objects);
      Crowd separate(scene.with("batching", false), objects);
      CHECK(batched.calls() == 1);
      CHECK(separate.calls() == 40);
      CHECK(batched.view().counts().vertices == separate.view().counts().vertices);
      const std::vector<float> wanted = colorsIn(separate.drawList());
      CHECK(std::count(wanted.begin(), wanted.end(), 0.0F) < std::ssize(wanted) - 300);
      CHECK((colorsIn(batched.drawList()) == wanted));
      CHECK((colorsIn(batched.listFor(View::Purpose::Inspector)) == wanted));
    }
  }
}

TEST_CASE("only a run of 32 or more with the standard shaders is batched, and order is kept") {
  Dice dice;
  const Json plain = json("{}");
  CHECK(Crowd(plain, crowd(31, plain, dice)).calls() == 31);
  CHECK(Crowd(plain, crowd(32, plain, dice)).calls() == 1);
  for (const char* look :
       {R"({"shaders": {"fragment": "void main() { gl_FragColor = vec4(1); }"}})",
        R"({"uniforms": {"color": "red"}})", R"({"bind": {"color": "none"}})"})
    CHECK_MESSAGE(Crowd(plain, crowd(32, json(look), dice)).calls() == 32, look);

  CHECK(Crowd(json(R"({"uniforms": {"shininess": 2}})"), crowd(32, plain, dice)).calls() == 1);
  const Json exercise = json(R"({"exercise": {"task": "Use one call.", "solution": {}}})");
  CHECK(Crowd(exercise, crowd(32, plain, dice)).calls() == 32);

  Json::List objects = crowd(81, plain, dice);
  objects[40] = objects[40].with("mesh", "sphere");
  Texts labels;
  for (const Draw& draw : Crowd(plain, objects).drawList().draws) labels.push_back(draw.label);
  CHECK(labels == Texts{"N0", "N40", "N41"});
}

TEST_CASE("read-outs and the inspector show a batch as the one call that it is") {
  Dice dice;
  Crowd page(json(R"({"readouts": [{"name": "Calls", "shows": "calls"},
                                   {"name": "Inputs", "shows": "attributes", "of": "N9"}]})"),
             crowd(50, json("{}"), dice));
  const std::string call = "drawElementsInstanced(TRIANGLES, 36, UNSIGNED_INT, 0, 50)";
  CHECK(page.rows("Calls") == Rows{{call}});
  const Rows inputs = page.rows("Inputs");
  CHECK(std::count_if(inputs.begin(), inputs.end(),
                      [](const Texts& row) { return row[0] == "modelViewMatrix"; }) == 1);

  const DrawList list = page.listFor(View::Purpose::Inspector);
  CHECK(list.draws.at(9).label == "N9");
  const std::vector<inspect::FrameStage> stages = inspect::stagesOf(list);
  REQUIRE(stages.size() == 2);
  CHECK(stages[1].title() == "N0 and 49 more");
  const Texts calls = inspect::callsOf(list, stages[1]);
  CHECK(calls.back() == call);
  // A row has 16 + 9 + 4 floats, and the last column comes after 12 of them.
  CHECK(std::count(calls.begin(), calls.end(),
                   "vertexAttribPointer(modelViewMatrix + 3, 4, FLOAT, false, 116, 48)") == 1);
  CHECK((colorsIn(inspect::upTo(list, stages[1], 36)) == colorsIn(list)));
}

TEST_CASE("each thing that an object can ask to have sketched is, by itself") {
  const auto marksWith = [](const std::string& keys) {
    TestView page(
        R"({"objects": [{"name": "A", "mesh": {"positions": [[0, 0], [1, 0], [0, 1]]}, )" + keys +
        "}]}");
    const std::size_t draws = page.drawList().draws.size();
    return draws - 1 + page.view().annotations().size();
  };
  CHECK(marksWith(R"("show": {})") == 0);
  CHECK(marksWith(R"("editable": true)") == 3);
  CHECK(marksWith(R"("label": "A")") == 1);
  for (const std::string key : {"axes", "normals", "wireframe", "vertexNumbers", "triangleLetters",
                                "winding", "faceNormals"})
    CHECK_MESSAGE(marksWith(R"("show": {")" + key + R"(": true})") > 0, key);
}

TEST_CASE("objects that share a shader of their own each get their own uniforms") {
  Dice dice;
  const Json scene = json(R"({"lights": [{"type": "point", "position": [1, 2, 3]}],
    "uniforms": {"seen": {"role": "model-view", "of": "camera"}},
    "shaders": {"vertex": [
      "attribute vec3 position; uniform vec3 theta, lightDirection; uniform vec4 color;",
      "uniform mat4 model, mvp, modelView, inv, invMv, worldNormal, normalMatrix, seen;",
      "void main() { gl_Position = model * mvp * modelView * inv * invMv * worldNormal *",
      "  normalMatrix * seen * (vec4(position + theta + lightDirection, 1) + color); }"]}})");
  const Json::List objects = crowd(3, json("{}"), dice);
  const DrawList together = Crowd(scene, objects).drawList();
  for (std::size_t i = 0; i < objects.size(); ++i) {
    const std::span<const double> own =
        together.draws.at(i).uniformValues.of(together.uniformValues);
    CHECK((std::vector(own.begin(), own.end()) ==
           Crowd(scene, {objects[i]}).drawList().uniformValues));
  }
}

}  // namespace
