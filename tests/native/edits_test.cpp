#include "glassbox/app/edits.h"

#include "glassbox/app/saved_state.h"
#include "support/test_view.h"

namespace glassbox {
namespace {

constexpr std::string_view twoSquares = R"({ // As it was typed.
  "objects": [
    { "name": "Left", "mesh": "square", "scale": 1 },
    { "children": [{ "mesh": "square" }] } ],
  "controls": [{ "name": "Size", "type": "slider", "sets": "Left.scale", "range": [1, 4] }] })";

Json revise(TestView& page, const Json& layers, bool resumed = false) {
  return page.run("revise", {{"layers", layers}, {"resumed", resumed}});
}

Json withScene(std::string_view text) { return Json::List{JsonObject().add("scene", text)}; }

Json edited(TestView& page, std::string_view object = "") {
  return page.run("editing", {{"object", object}})["object"];
}

}  // namespace

TEST_CASE("edits: later layers win, and reach objects that have no name") {
  TestView page(twoSquares);
  revise(page, json(R"([{"objects": {"Object 2": {"color": "red", "cull": "back"}}},
                        {"objects": {"Object 2": {"color": "blue"}, "Gone": {"color": 5}}}])"));
  CHECK(page.object("Object 2").material.color == Color(0, 0, 1, 1));
  CHECK(page.object("Object 2").material.cull == Cull::Back);
  CHECK(page.object("Left").material.color == Color(1));
  revise(page, Json::List{});
  CHECK(page.object("Object 2").material.color == Color(1));
}

TEST_CASE("edits: a shader that fails stays in the editor while the last good one runs") {
  TestView page(twoSquares);
  revise(page, json(R"([{"objects": {"Left": {"shaders": {"fragment": "good {}"}}}}])"));
  const Json progress =
      revise(page, json(R"([{"objects": {"Left": {"shaders": {"fragment": "#error\n"}}}}])"));
  CHECK(progress["diagnostics"].items().size() == 1);
  CHECK(page.object("Left").material.shaders->fragment.text == "good {}");
  CHECK(edited(page)["fragment"]["text"] == Json("#error\n"));
  CHECK(edited(page)["problems"] == progress["diagnostics"]);
  CHECK(edited(page)["vertex"]["automatic"].flag());
  CHECK(edited(page, "Object 2")["problems"].items().empty());
}

TEST_CASE("edits: faults in the scene's text are placed in it, and outlast a control") {
  TestView page(twoSquares);
  CHECK(page.run("sceneText").text() == twoSquares);
  const Json progress = revise(page, withScene("\n\n\n\n\n\n\n{ \"objets\": [] }"));
  REQUIRE(progress["diagnostics"].items().size() == 1);
  CHECK(progress["diagnostics"].items()[0]["line"] == Json(8));
  page.set("Size", 2);
  CHECK(page.describe()["diagnostics"] == progress["diagnostics"]);
  CHECK(page.view().scene().objects.size() == 2);
}

TEST_CASE("edits: a control keeps its setting unless the edit is to the same value") {
  TestView page(twoSquares);
  page.set("Size", 2);
  revise(page, json(R"([{"objects": {"Left": {"color": "red"}}}])"));
  CHECK(page.control("Size")["value"] == Json(2));
  revise(page, json(R"([{"objects": {"Left": {"scale": 3}}}])"));
  CHECK(page.control("Size")["value"] == Json(3));
  // A saved state has only what controls have changed since.
  CHECK(saveState(page.view())["edits"].isNull());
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
      page.run("step", {{"id", step["id"]}});
      const Json before = page.run("document");
      CHECK(revise(page, withScene(page.run("sceneText").text())) ==
            json(R"({"wanted": [], "diagnostics": []})"));
      CHECK(page.run("document") == before);
    }
  }
}

TEST_CASE("edits: a built-in lesson can be given a file, which is asked for again if it failed") {
  TestView page("shader-sphere", "flat");
  const Json layers = json(R"([{"objects": {"Sphere": {"texture": "mine.png"}}}])");
  const Json wanted = json(R"([{"name": "mine.png", "kind": "picture"}])");
  CHECK(revise(page, layers)["wanted"] == wanted);
  page.run("supply", {{"name", "mine.png"}, {"kind", "failure"}, {"forEdits", true}}, "no.");
  CHECK(revise(page, layers, true)["wanted"].items().empty());
  CHECK(revise(page, layers)["wanted"] == wanted);
  page.run(
      "supply",
      {{"name", "mine.png"}, {"kind", "picture"}, {"width", 1}, {"height", 1}, {"forEdits", true}},
      "RGBA");
  CHECK(revise(page, layers, true)["diagnostics"].items().empty());
  CHECK(page.object("Sphere").material.texture != nullptr);
}

TEST_CASE("edits: only the uniforms that the engine does not supply get a control") {
  TestView page(R"({"objects": [{"mesh": "cube", "color": "red", "uniforms": {"time": 2}}]})");
  using Family = GlslType::Family;
  page.renderer().program.uniforms = {
      {"mvp", {"mat4", Family::Matrix, 16}, 1, 0, Role::ModelViewProjection},
      {"color", {"vec3", Family::Float, 3}, 1, 1, Role::Color},
      {"time", {}, 1, 2, Role::Time},
      {"shininess", {}}};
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
    const Json shaders = json(R"({"objects": {"Shape": {"shaders": {"fragment": "{}"}}}})");
    revise(page, Json::List{starterFor(vertex, fragment), shaders});
    return primitiveCount(*page.object("Shape").mesh);
  };
  CHECK(triangles("", "varying vec2 vUv; // no vNormal") == 2);
  CHECK(triangles("", "varying vec3 vNormal;") > 100);
  CHECK(triangles("attribute vec2 p; // no matrix", "") == 2);
  CHECK(triangles("void main() { gl_Position = projectionMatrix * p; }", "") > 100);
}

}  // namespace glassbox
