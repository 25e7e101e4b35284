#include "glassbox/base/json_writer.h"
#include "glassbox/geometry/builders.h"
#include "glassbox/import/packed_mesh.h"
#include "glassbox/lesson/starter.h"
#include "glassbox/view/saved_state.h"
#include "support/test_view.h"

namespace glassbox {
namespace {

constexpr std::string_view twoSquares = R"({ // As it was typed.
  "objects": [
    { "name": "Left", "mesh": "square", "scale": 1 },
    { "children": [{ "mesh": "square" }] } ],
  "controls": [{ "name": "Size", "type": "slider", "sets": "Left.scale", "range": [1, 4] }] })";

Json setLayers(TestView& page, const Json& layers) {
  return page.run("setLayers", {{"layers", layers}});
}

Json withScene(std::string_view text) { return Json::List{JsonObject().add("scene", text)}; }

Json edited(TestView& page, std::string_view object = "") {
  return page.run("editing", {{"object", object}})["object"];
}

}  // namespace

TEST_CASE("edits: later layers win, and reach objects that have no name") {
  TestView page(twoSquares);
  setLayers(page, json(R"([{"objects": {"Object 2": {"color": "red", "cull": "back"}}},
                        {"objects": {"Object 2": {"color": "blue"}, "Gone": {"color": 5}}}])"));
  CHECK(page.object("Object 2").color == Color(0, 0, 1, 1));
  CHECK(page.object("Object 2").material->culling.cull == Cull::Back);
  CHECK(page.object("Left").color == Color(1));
  setLayers(page, Json::List{});
  CHECK(page.object("Object 2").color == Color(1));
}

TEST_CASE("edits: a shader that fails stays in the editor while the last good one runs") {
  TestView page(twoSquares);
  const Json progress = setLayers(page, json(R"([{
    "objects": {"Left": {"shaders": {"fragment": "#error\n"}}},
    "lastGood": {"objects": {"Left": {"shaders": {"fragment": "void main() {} // good"}}}} }])"));
  CHECK(progress["diagnostics"].items().size() == 1);
  CHECK(page.object("Left").material->shaders->fragment.text == "void main() {} // good");
  CHECK(edited(page)["fragment"]["text"] == Json("#error\n"));
  CHECK(edited(page)["problems"] == progress["diagnostics"]);
  CHECK(edited(page)["vertex"]["automatic"].flag());
  CHECK(edited(page, "Object 2")["problems"].items().empty());
}

TEST_CASE("edits: faults in the scene's text are placed in it, and outlast a control") {
  TestView page(twoSquares);
  CHECK(page.run("sceneText").text() == twoSquares);
  const Json progress = setLayers(page, withScene("\n\n\n\n\n\n\n{ \"objets\": [] }"));
  REQUIRE(progress["diagnostics"].items().size() == 1);
  CHECK(progress["diagnostics"].items()[0]["line"] == Json(8));
  page.set("Size", 2);
  CHECK(page.describe()["diagnostics"] == progress["diagnostics"]);
  CHECK(page.view().scene().objects.size() == 2);
}

TEST_CASE("edits: a control keeps its setting unless the edit is to the same value") {
  TestView page(twoSquares);
  page.set("Size", 2);
  setLayers(page, json(R"([{"objects": {"Left": {"color": "red"}}}])"));
  CHECK(page.control("Size")["value"] == Json(2));
  setLayers(page, json(R"([{"objects": {"Left": {"scale": 3}}}])"));
  CHECK(page.control("Size")["value"] == Json(3));
  // A saved state has only what controls have changed since.
  CHECK(saveState(page.view())["edits"].isNull());
}

TEST_CASE("edits: an edit wins over a control even if it puts back the scene's own value") {
  TestView page(twoSquares);
  page.set("Size", 2);
  setLayers(page, json(R"([{"objects": {"Left": {"scale": 1}}}])"));
  CHECK(page.control("Size")["value"] == Json(1));
}

TEST_CASE("edits: controls go on moving the last good picture while an edit is broken") {
  TestView page(twoSquares);
  setLayers(page, json(R"([{"objects": {"Left": {"color": "red"}}},
                        {"objects": {"Left": {"shaders": {"fragment": "#error\n"}}}}])"));
  page.set("Size", 3);
  CHECK(page.object("Left").pose.scale.x == 3);
  CHECK(page.object("Left").color == Color(1, 0, 0, 1));
  CHECK(page.describe()["diagnostics"].items().size() == 1);
}

TEST_CASE("edits: a shader that fails holds back nothing else in its layer") {
  TestView page(twoSquares);
  setLayers(page,
            json(R"([{"objects": {"Left": {"shaders": {"fragment": "#error\n"}, "color": "red"},
                                     "Object 2": {"shaders": {"fragment": "void main() {} // new"}}},
                         "lastGood": {"objects": {"Left": {"shaders": {"fragment": "void main() {} // old"}}}}}])"));
  CHECK(page.run("outcome")["workingPatches"] ==
        json(R"({"Left": {"shaders": {"fragment": "void main() {} // old"}, "color": "red"},
                 "Object 2": {"shaders": {"fragment": "void main() {} // new"}}})"));
  CHECK(page.object("Left").material->shaders->fragment.text == "void main() {} // old");
  CHECK(page.object("Left").color == Color(1, 0, 0, 1));
  CHECK(page.object("Object 2").material->shaders->fragment.text == "void main() {} // new");
}

TEST_CASE("edits: patches lie over the last good scene text while the text is broken") {
  TestView page(twoSquares);
  const Json good = JsonObject().add("scene", R"({"objects": [{"name": "Box", "mesh": "cube"}]})");
  const Json layer = json(R"({"scene": "{", "objects": {"Box": {"color": "red"}}})");
  CHECK(setLayers(page, Json::List{layer.with("lastGood", good)})["diagnostics"].items().size() ==
        1);
  CHECK(page.object("Box").color == Color(1, 0, 0, 1));
  CHECK(page.run("sceneText").text() == "{");
  CHECK(page.run("outcome") == json(R"({"drawn": true, "sceneTextFailed": true, "unplaced": []})"));
  // A state is not to blame for the text.
  CHECK(page.run("restoreState", {}, R"({"version": 1, "edits": {"background": "red"}})") ==
        json("[]"));
}

TEST_CASE("edits: a check, or a revision that lacks a file, leaves the view as it was") {
  TestView page(twoSquares);
  const Json before = page.describe();
  const Json broken = json(R"([{"objects": {"Left": {"shaders": {"fragment": "#error\n"}}}}])");
  CHECK(page.run("check", {{"layers", broken}})["diagnostics"].items().size() == 1);
  CHECK(setLayers(page, json(R"([{"objects": {"Left": {"texture": "a.png"}}}])"))["wanted"]
            .items()
            .size() == 1);
  CHECK(page.describe() == before);
  CHECK(page.run("document") == TestView(twoSquares).run("document"));
}

TEST_CASE("edits: a patch's fault cites no file, and a patch with no object is listed") {
  TestView page("shader-sphere", "flat");
  const Json progress = setLayers(
      page, json(R"([{"objects": {"Sphere": {"cull": "x"}, "Ball": {"cull": "back"}}}])"));
  const Json fault = progress["diagnostics"].items().at(0);
  CHECK(fault["file"] == Json(""));
  CHECK(fault["line"] == Json(0));
  CHECK(page.run("outcome")["unplaced"] == json(R"(["Ball"])"));
}

TEST_CASE("edits: a uniform named type is a uniform like any other") {
  TestView page(R"({"objects": [{"name": "A", "mesh": "cube", "uniforms": {"type": 1, "k": 5},
      "shaders": {"fragment": "uniform float type, k; void main() { type, k; }"}}],
    "controls": [{"name": "K", "type": "slider", "sets": "A.uniforms.k", "range": [0, 9]},
                 {"name": "Kind", "type": "choice", "sets": "A.uniforms",
                  "options": {"one": {"type": 1}, "three": {"type": 3}}}]})");
  const auto uniforms = [&page] { return page.run("document")["objects"].items()[0]["uniforms"]; };
  page.set("K", 7);
  setLayers(page, json(R"([{"objects": {"A": {"uniforms": {"type": [2]}}}}])"));
  CHECK(uniforms() == json(R"({"type": 2, "k": 7})"));
  page.set("Kind", "three");
  CHECK(uniforms() == json(R"({"type": 3, "k": 7})"));
  CHECK(page.control("Kind")["value"] == Json("three"));
}

TEST_CASE("edits: in a saved scene file, a control still reaches the value that an edit overrode") {
  TestView page(
      R"({"uniforms": {"k": 5, "p": [0, 0]}, "objects": [{"name": "A", "mesh": "cube"}, {"mesh": "cube"}],
    "shaders": {"fragment": "uniform float k; uniform vec2 p; void main() { gl_FragColor = vec4(p, k, 1); }"},
    "controls": [{"name": "K", "type": "slider", "sets": "uniforms.k", "range": [0, 9]},
                 {"name": "P", "type": "point", "sets": "uniforms.p"}]})");
  setLayers(
      page,
      json(
          R"([{"objects": {"A": {"uniforms": {"k": [2]}}, "Object 1": {"uniforms": {"p": [1, 1]}}}}])"));
  TestView saved(writeJson(page.run("document")));
  CHECK(saved.control("K")["value"] == Json(2));
  saved.set("K", 7);
  saved.set("P", json("[0.5, 0.25]"));
  const Json document = saved.run("document");
  CHECK(document["uniforms"] == json(R"({"k": 7, "p": [0.5, 0.25]})"));
  CHECK(document["objects"].items()[0]["uniforms"] == json(R"({"k": 7})"));
  CHECK(document["objects"].items()[1]["uniforms"] == json(R"({"p": [0.5, 0.25]})"));
}

TEST_CASE("edits: only a value that is read as a file's name is cut out of a scene's text") {
  const std::string text = R"({"title": "a.frag", "objects": [ // "a.frag"
    {"name": "a.frag", "mesh": "m.obj", "shaders": {"fragment": "a.frag"}}, {"mesh": "m.obj"}]})";
  TestView page;
  page.load(text);
  page.run("supply", {{"name", "a.frag"}, {"kind", "text"}}, "void main() {}");
  page.run("supply", {{"name", "m.obj"}, {"kind", "model"}}, packMesh(makeCube()));
  page.run("resume");
  std::string marked;
  const Json pieces = page.run("fileNames", {}, text);
  for (const Json& piece : pieces.items())
    marked +=
        piece.isText() ? piece.text() : "<" + piece["name"].text() + piece["text"].text() + ">";
  CHECK(marked == R"({"title": "a.frag", "objects": [ // "a.frag"
    {"name": "a.frag", "mesh": <m.obj>, "shaders": {"fragment": <a.fragvoid main() {}>}}, {"mesh": <m.obj>}]})");
}

TEST_CASE("edits: a control's change does not bring back what the edit removed") {
  CHECK(rebased(json(R"([{"name": "A", "x": 1}, {"name": "B", "x": 1, "y": 1}])"),
                json(R"([{"name": "A", "x": 2}, {"name": "B", "x": 2}])"),
                json(R"([{"name": "B", "x": 1, "y": 1, "z": 1}, {"name": "C"}])")) ==
        json(R"([{"name": "B", "x": 2, "z": 1}, {"name": "C"}])"));
}

TEST_CASE("edits: the text of every built-in step reads back as that step") {
  const Json catalogue = TestView().run("catalogue");
  for (const Json& lesson : catalogue.items()) {
    TestView page(lesson["id"].text(), "");
    for (const Json& step : lesson["steps"].items()) {
      INFO(step["id"].text());
      page.startStep(step["id"]);
      const Json before = page.run("document");
      CHECK(setLayers(page, withScene(page.run("sceneText").text())) ==
            json(R"({"wanted": [], "diagnostics": []})"));
      CHECK(page.run("document") == before);
    }
  }
}

TEST_CASE("edits: a built-in lesson can be given a file, which is asked for again if it failed") {
  TestView page("shader-sphere", "flat");
  const Json layers = json(R"([{"objects": {"Sphere": {"texture": "mine.png"}}}])");
  const Json wanted = json(R"([{"name": "mine.png", "kind": "picture"}])");
  CHECK(setLayers(page, layers)["wanted"] == wanted);
  page.run("supply", {{"name", "mine.png"}, {"kind", "failure"}}, "no.");
  CHECK(page.run("resume")["wanted"].items().empty());
  CHECK(setLayers(page, layers)["wanted"] == wanted);
  page.run("supply", {{"name", "mine.png"}, {"kind", "picture"}, {"width", 1}, {"height", 1}},
           "RGBA");
  CHECK(page.run("resume")["diagnostics"].items().empty());
  CHECK(page.object("Sphere").material->texture != nullptr);
}

TEST_CASE("edits: only the uniforms that the engine does not supply get a control") {
  TestView page(
      R"({"objects": [{"mesh": "cube", "color": "red", "uniforms": {"time": 2}, "shaders": {
    "vertex": "uniform mat4 mvp; uniform vec3 color; uniform float time, shininess; void main() { mvp, color, time, shininess; }",
    "fragment": "void main() {}"}}]})");
  const Json::List uniforms = edited(page)["uniforms"].items();
  CHECK(uniforms.at(0)["control"].isNull());
  CHECK(uniforms.at(1)["control"]["kind"] == Json("color"));
  CHECK(uniforms.at(1)["control"]["value"] == json("[1, 0, 0]"));
  CHECK(uniforms.at(2)["role"] == Json("none"));
  CHECK(uniforms.at(2)["control"]["value"] == json("[2]"));
  CHECK(uniforms.at(3)["control"]["value"].items().at(0).number() > 1);
}

TEST_CASE("edits: shaders with no scene get one that suits them") {
  const auto triangles = [](std::string_view vertex, std::string_view fragment) {
    TestView page("{}");
    const Json shaders =
        json(R"({"objects": {"Shape": {"shaders": {"fragment": "void main() {}"}}}})");
    setLayers(page, Json::List{starterFor(vertex, fragment), shaders});
    return primitiveCount(*page.object("Shape").mesh);
  };
  CHECK(triangles("", "varying vec2 vUv; // no vNormal") == 2);
  CHECK(triangles("", "varying vec3 vNormal;") > 100);
  CHECK(triangles("attribute vec2 p; // no matrix", "") == 2);
  CHECK(triangles("void main() { gl_Position = projectionMatrix * p; }", "") > 100);
}

}  // namespace glassbox
