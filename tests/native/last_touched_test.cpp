#include "support/dice.h"
#include "support/test_view.h"

// Whichever of an edit, a control, the scene's text and a dropped file was touched last is what
// shows.
namespace glassbox {
namespace {

constexpr std::string_view litBall = R"({
  "uniforms": { "ks": 0.5, "on": false, "tint": [0, 0, 0], "wave": { "oscillate": [0, 1], "radiansPerSecond": 1 } },
  "shaders": { "fragment": "void main() {} // first" },
  "objects": [
    { "name": "Ball", "mesh": "cube", "color": [1, 1, 1], "texture": "glassbox:tile.png", "uniforms": { "own": 1 },
      "shaders": { "vertex": "uniform float ks, on, own, wave; uniform vec3 tint; void main() { ks, on, own, wave, tint; }" } },
    { "name": "Plain", "mesh": "cube", "shading": "unlit" } ],
  "controls": [
    { "name": "Ks", "type": "slider", "sets": "uniforms.ks", "range": [0, 9], "step": 0.5 },
    { "name": "Own", "type": "slider", "sets": "Ball.uniforms.own", "range": [0, 9], "step": 0.5 },
    { "name": "Red", "type": "slider", "sets": "uniforms.tint.0", "range": [0, 9], "step": 0.5 },
    { "name": "Speed", "type": "slider", "sets": "uniforms.wave.radiansPerSecond", "range": [0, 9] },
    { "name": "Green", "type": "slider", "sets": "Ball.color.1", "range": [0, 1] },
    { "name": "On", "type": "switch", "sets": "uniforms.on" },
    { "name": "Shader", "type": "choice", "sets": "shaders.fragment", "options": { "A": "void main() {} // first", "B": "void main() {} // second" } },
    { "name": "Picture", "type": "choice", "sets": "Ball.texture", "options": { "Tile": "glassbox:tile.png", "Grid": "glassbox:grid.png" } },
    { "name": "Shading", "type": "choice", "sets": "Plain.shading", "options": { "Unlit": "unlit", "Lit": "lambert" } } ] })";

struct Touching : TestView {
  Touching() : TestView(litBall) {}

  void lay(const Json& link, const Json& reader) {
    REQUIRE(run("setLayers", {{"layers", Json::List{link, reader}}})["diagnostics"] == json("[]"));
  }
  static Json onBall(const std::string& patch) {
    return json(R"({"objects": {"Ball": )" + patch + "}}");
  }
  void editBall(const std::string& patch) { lay({}, onBall(patch)); }
  Json value(std::string_view name) { return control(name)["value"]; }
  std::vector<float> uniform(const std::string& name) {
    return object("Ball").material->uniforms.at(name).at(0);
  }
  Json amendments(std::string_view after) { return run("amendments", {{"after", after}}); }
  static std::string textWith(std::string_view old, std::string_view now) {
    std::string text(litBall);
    for (std::size_t at = 0; (at = text.find(old, at)) != std::string::npos; at += now.size())
      text.replace(at, old.size(), now);
    return text;
  }
};

TEST_CASE_FIXTURE(Touching, "a control shows an edited uniform, sets it, and amends the edit") {
  editBall(R"({"uniforms": {"ks": [2], "own": [3], "on": [1], "tint": [4, 5, 6]}})");
  CHECK(value("Ks") == Json(2));
  CHECK(value("Own") == Json(3));
  CHECK(value("On") == Json(true));
  CHECK(value("Red") == Json(4));
  CHECK(amendments("control") == json("[]"));

  set("Red", 7);
  set("On", false);
  CHECK(uniform("tint") == std::vector<float>{7, 5, 6});
  CHECK(uniform("on") == std::vector<float>{0});
  CHECK(amendments("control") == json(R"([{"path": ["Ball", "uniforms", "on"], "value": false},
                                          {"path": ["Ball", "uniforms", "tint"], "value": [7, 5, 6]}])"));
}

TEST_CASE_FIXTURE(Touching, "a choice shows no option for an edited shader, and replaces it") {
  editBall(R"({"shaders": {"fragment": "void main() {} // typed"}})");
  CHECK(value("Shader").isNull());
  set("Shader", "A");
  CHECK(object("Ball").material->shaders->fragment.text == "void main() {} // first");
  CHECK(amendments("control") == json(R"([{"path": ["Ball", "shaders", "fragment"]}])"));
}

TEST_CASE_FIXTURE(Touching,
                  "controls reach a sampler, a colour uniform, a shading and an oscillation") {
  lay({}, json(R"({"objects": {
    "Ball": {"textures": {"s": "glassbox:bricks.png"}, "uniforms": {"u_color": [1, 0, 0], "wave": [5]}},
    "Plain": {"shaders": {"vertex": "void main() {} // v", "fragment": "void main() {} // f"}}}})"));
  CHECK(value("Picture").isNull());
  CHECK(value("Green") == Json(0));
  set("Picture", "Grid");
  set("Green", 0.5);
  set("Speed", 2);
  set("Shading", "Lit");
  const Material& ball = *object("Ball").material;
  CHECK(ball.samplers.at("s")->front() == ball.texture);
  CHECK(uniform("u_color") == std::vector<float>{1, 0.5, 0});
  CHECK(ball.uniforms.at("wave").oscillation.has_value());
  CHECK(object("Plain").material->shaders->fragment.file == "lambert.frag");
}

TEST_CASE_FIXTURE(Touching, "a control sets a link's value without making it the reader's") {
  lay(onBall(R"({"uniforms": {"ks": [2]}})"), json("{}"));
  set("Ks", 4);
  CHECK(uniform("ks") == std::vector<float>{4});
  CHECK(amendments("control") == json("[]"));
}

TEST_CASE_FIXTURE(Touching,
                  "typing in the scene's text overrules only the edits to what it changes") {
  const Json edits = onBall(R"({"uniforms": {"ks": [2], "own": [3]}})");
  const Json typed = textWith(R"("ks": 0.5)", R"("ks": 8)");
  SUBCASE("the reader's are taken out") {
    lay({}, edits);
    lay({}, edits.with("scene", typed));
    CHECK(writeJson(amendments("typing")) == R"([{"path":["Ball","uniforms","ks"]}])");
  }
  SUBCASE("a link's are written over") {
    lay(edits, json("{}"));
    lay(edits, JsonObject().add("scene", typed));
    CHECK(writeJson(amendments("typing")) == R"([{"path":["Ball","uniforms","ks"],"value":null}])");
  }
}

TEST_CASE_FIXTURE(Touching, "an object that is renamed in the scene's text keeps its edits") {
  const Json edits = onBall(R"({"shaders": {"fragment": "void main() {} // typed"}})");
  lay({}, edits);
  lay({}, edits.with("scene", textWith("Ball", "Globe")));
  CHECK(amendments("typing") == json(R"([{"path": ["Ball", "shaders", "fragment"]},
    {"path": ["Globe", "shaders", "fragment"], "value": "void main() {} // typed"}])"));
}

TEST_CASE("edits follow an unnamed object that is renumbered, but not a scene that is pasted in") {
  TestView page(R"({"objects": [{"mesh": "cube"}]})");
  const Json edits = json(R"({"objects": {"Object 1": {"cull": "back"}}})");
  const auto afterTyping = [&](std::string_view text) {
    page.run("setLayers", {{"layers", Json::List{edits}}});
    page.run("setLayers", {{"layers", Json::List{edits.with("scene", text)}}});
    return page.run("amendments", {{"after", "typing"}});
  };
  CHECK(
      afterTyping(R"({"objects": [{"mesh": "sphere"}, {"mesh": "cube"}]})") ==
      json(R"([{"path": ["Object 1", "cull"]}, {"path": ["Object 2", "cull"], "value": "back"}])"));
  CHECK(afterTyping(R"({"objects": [{"name": "Ball", "mesh": "sphere"}]})") == json("[]"));
}

TEST_CASE("Show me puts back an edited value that a control sets, and leaves other edits") {
  TestView page("torus", "specular");
  const Json ks = page.control("Ks")["value"];
  page.run(
      "setLayers",
      {{"layers", json(R"([{"objects": {"Torus": {"uniforms": {"ks": [0]}, "cull": "back"}}}])")}});
  page.run("showPrediction");
  CHECK(page.object("Torus").material->uniforms.at("ks").at(0).at(0) ==
        doctest::Approx(ks.number()));
  CHECK(page.object("Torus").material->culling.cull == Cull::Back);
}

TEST_CASE("a dropped copy of a file overrules the edits that were made to that file") {
  TestView page;
  page.load(
      R"({"shaders": {"vertex": "a.vert", "fragment": "a.frag"}, "objects": [{"name": "A", "mesh": "cube"}]})");
  for (const char* name : {"a.vert", "a.frag"})
    page.run("supply", {{"name", name}, {"kind", "text"}}, "{}");
  page.run("resume");
  const Json layers = json(
      R"([{"objects": {"A": {"shaders": {"vertex": "void main() {} // v", "fragment": "void main() {} // f"}}}}])");
  CHECK(page.run("amendments",
                 {{"after", "drop"}, {"layers", layers}, {"files", json(R"(["a.frag"])")}}) ==
        json(R"([{"path": ["A", "shaders", "fragment"]}])"));
}

TEST_CASE_FIXTURE(Touching, "after any run of edits and slider moves, the last one shows") {
  Dice dice;
  for (const auto& [slider, name] : {std::pair{"Ks", "ks"}, {"Own", "own"}}) {
    for (int turn = 0; turn < 60; ++turn) {
      // Few values, so that a change often lands on one that was there before.
      const double now = dice.whole(1, 3) / 2.0;
      const auto edit = [&, key = std::string(name)](double to) {
        editBall(R"({"uniforms": {")" + key + R"(": [)" + std::to_string(to) + "]}}");
      };
      if (dice.oneIn(2)) {
        if (dice.oneIn(3)) lay({}, json("{}"));
        edit(now);
      } else {
        set(slider, now);
        const Json amended = amendments("control");
        for (const Json& each : amended.items()) edit(each["value"].number());
      }
      CAPTURE(turn);
      REQUIRE(value(slider) == Json(now));
      REQUIRE(uniform(name) == std::vector{static_cast<float>(now)});
    }
  }
}

}  // namespace
}  // namespace glassbox
