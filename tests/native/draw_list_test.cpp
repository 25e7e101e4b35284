// What a view tells GL.
#include <doctest/doctest.h>

#include "glassbox/base/text.h"
#include "support/test_view.h"

namespace glassbox {
namespace {

using Numbers = std::vector<double>;

// The key of an object whose shaders use these uniforms, and no others.
std::string reading(std::initializer_list<std::string_view> uniforms) {
  std::string declarations;
  std::string uses;
  for (const std::string_view each : uniforms) {
    declarations += concatenated({"uniform ", each, "; "});
    uses += concatenated({each.substr(0, each.find('[')).substr(each.find(' ')), ";"});
  }
  return concatenated({R"("shaders": {"vertex": "void main() {}", "fragment": ")", declarations,
                       "void main() {", uses, R"(}"})"});
}

std::string squareReading(std::initializer_list<std::string_view> uniforms) {
  return R"({"objects": [{"mesh": "square", )" + reading(uniforms) + "}]}";
}

// Of the first draw.
Numbers uniformOf(TestView& page, std::string_view name) {
  const DrawList list = page.drawList();
  Numbers found;
  list.forEachUniform(list.draws.at(0), [&](const ProgramInput& uniform, auto value) {
    if (uniform.name == name) found.assign(value.begin(), value.end());
  });
  return found;
}

// A square whose scene file names a picture of 64 x 32, as its `texture` or among its `textures`.
void loadWithPicture(TestView& page, const std::string& keys) {
  page.load(R"({"objects": [{"mesh": "square", )" + keys + "}]}");
  page.run("supply", {{"name", "a.png"}, {"kind", "picture"}, {"width", 64}, {"height", 32}},
           std::string(std::size_t{4} * 64 * 32, '\xFF'));
  page.run("resume");
}

TEST_CASE("a draw list has each object's name, vertices and state, and marks the overlays") {
  TestView page(R"({"background": "blue", "show": {"axes": true}, "objects": [
    {"name": "Box", "mesh": "cube", "cull": "back", "show": {"wireframe": true}},
    {"name": "Glass", "mesh": "square", "color": "#ff000080", "depthTest": false}]})");
  const DrawList list = page.drawList();
  REQUIRE(list.passes.size() == 1);
  CHECK(list.passes[0].clear.color == Color(0, 0, 1, 1));
  CHECK(list.passes[0].viewport.size == glm::ivec2(300));
  REQUIRE(list.draws.size() == 4);

  const Draw& box = list.draws[0];
  CHECK(box.label == "Box");
  CHECK(box.range.count == 36);
  CHECK(box.state.culling.cull == Cull::Back);
  CHECK((box.state.depth && !box.state.blend && !box.isOverlay));
  const Draw& glass = list.draws[1];
  CHECK((!glass.state.depth && !glass.isOverlay));
  CHECK(glass.state.blend.value_or(Blend()).color == alphaBlending);
  CHECK(list.draws[2].range.mode == Mode::Lines);
  CHECK((list.draws[2].isOverlay && list.draws[3].isOverlay));
}

TEST_CASE("a user's shader is no overlay, whatever its inputs are called") {
  TestView page(R"({"show": {"axes": true}, "objects": [{"mesh": "cube", )" +
                reading({"vec3 wireColor"}) + "}]}");
  const DrawList list = page.drawList();
  CHECK((!list.draws.at(0).isOverlay && list.draws.at(1).isOverlay));
}

TEST_CASE("a draw list outlives its scene, and does not change as time goes on") {
  DrawList cube;
  DrawList belt;
  std::vector<glm::vec2> before;
  {
    TestView page(R"({"objects": [{"mesh": "cube"}]})");
    cube = page.drawList();
    page.load(R"({"bodies": [{"radius": 0.01, "distance": 0.5, "rate": 90,
                              "belt": {"count": 100, "distance": 0.2}}]})");
    belt = page.drawList();
    before.assign(page.view().bodies().positions().begin(), page.view().bodies().positions().end());
    page.seek(1);
    page.view().draw();
    CHECK(page.view().bodies().positions()[0] != before[0]);
  }
  CHECK(std::abs(cube.attributes.at(0).buffer.as<glm::vec3>().back().x) == 0.5F);
  const std::span<const glm::vec2> kept = belt.attributes.at(0).buffer.as<glm::vec2>();
  CHECK(std::vector(kept.begin(), kept.end()) == before);
}

TEST_CASE("a great many polygons come in several lists, of which only the first clears") {
  TestView page(R"({"bodies": [{"belt": {"count": 300, "distance": 0.5,
                                         "shapes": [{"type": "star", "tips": 250}]}}]})");
  int lists = 0;
  int clears = 0;
  int vertices = 0;
  page.view().compose([&](const DrawList& list) {
    ++lists;
    for (const Pass& pass : list.passes) clears += pass.clear.color ? 1 : 0;
    for (const Draw& draw : list.draws) vertices += draw.range.count;
  });
  CHECK(lists > 1);
  CHECK(clears == 1);
  // An outline of n corners is n - 2 triangles, and the belt's own body is a quad.
  CHECK(vertices == 300 * 3 * (500 - 2) + 6);
}

TEST_CASE("the uniforms read-out shows the pointer that the shader is given") {
  TestView page(R"({"objects": [{"name": "A", "mesh": "square", )" + reading({"vec2 u_mouse"}) +
                R"(}],
                    "readouts": [{"name": "It", "shows": "uniforms", "of": "A"}]})");
  page.pointer("move", {30, 50});
  CHECK(uniformOf(page, "u_mouse") == Numbers{30, 250});
  CHECK(page.rows("It") == Rows{{"u_mouse", "uniform2fv", "30.00, 250.00"}});
}

TEST_CASE("iMouse follows a drag and not a hover, and its signs tell of the button") {
  TestView page(squareReading({"vec4 iMouse"}));
  page.pointer("move", {5, 5});
  CHECK(uniformOf(page, "iMouse") == Numbers{0, 0, 0, 0});
  page.pointer("down", {30, 50});
  CHECK(uniformOf(page, "iMouse") == Numbers{30, 250, 30, 250});
  page.view().draw();
  CHECK(uniformOf(page, "iMouse") == Numbers{30, 250, 30, 250});
  CHECK(page.view().needsAnotherFrame());
  page.view().draw();
  CHECK(uniformOf(page, "iMouse") == Numbers{30, 250, 30, -250});
  page.pointer("move", {100, 200});
  CHECK(uniformOf(page, "iMouse") == Numbers{100, 100, 30, -250});
  page.pointer("up", {100, 200});
  page.pointer("move", {5, 5});
  CHECK(uniformOf(page, "iMouse") == Numbers{100, 100, -30, -250});
  CHECK_FALSE(page.view().needsAnotherFrame());
}

TEST_CASE("Shadertoy's clocks") {
  TestView page(squareReading({"int iFrame", "float iTimeDelta", "float iFrameRate", "vec4 iDate",
                               "float iSampleRate", "float iChannelTime[4]"}));
  CHECK(page.view().moves());
  CHECK(uniformOf(page, "iFrame") == Numbers{0});
  page.seek(2.5);
  CHECK(uniformOf(page, "iFrame") == Numbers{150});
  CHECK(uniformOf(page, "iTimeDelta").at(0) == doctest::Approx(1 / 60.0));
  CHECK(uniformOf(page, "iFrameRate") == Numbers{60});
  CHECK(uniformOf(page, "iSampleRate") == Numbers{44100});
  CHECK(uniformOf(page, "iChannelTime") == Numbers{0, 0, 0, 0});
  // 30 years with 7 leap days, then January and 28 days of February: 29 February 2000.
  page.view().date = (30 * 365 + 7 + 31 + 28) * 86400.0 + 3661.5;
  CHECK(uniformOf(page, "iDate") == Numbers{2000, 1, 29, 3661.5});
}

TEST_CASE("a shader is told the sizes of its pictures") {
  TestView page;
  const std::string sizes = reading({"vec2 u_tex0Resolution", "vec3 iChannelResolution[2]"});
  loadWithPicture(page, sizes + R"(, "texture": "a.png")");
  CHECK(uniformOf(page, "u_tex0Resolution") == Numbers{64, 32});
  loadWithPicture(page, sizes + R"(, "textures": {"iChannel1": "a.png"})");
  CHECK(uniformOf(page, "iChannelResolution") == Numbers{1, 1, 1, 64, 32, 1});
}

TEST_CASE("a picture is resampled only where the GPU cannot take it as it is") {
  TestView page;
  const auto sizeOn = [&page](const GpuLimits& gpu) {
    page.useGpu(gpu);
    loadWithPicture(page, R"("texture": "a.png")");
    const Texture texture = page.drawList().textures.at(0).texture;
    CHECK(texture.faces[0].size == 4 * texture.size.x * texture.size.y);
    return glm::ivec2(texture.size);
  };
  CHECK(sizeOn({}) == glm::ivec2(64, 32));
  CHECK(sizeOn({.textureSize = 48}) == glm::ivec2(48, 32));
}

TEST_CASE("a picture can go to one element of an array of samplers, and not to none in silence") {
  TestView page;
  const std::string layers = reading({"sampler2D layers[2]"});
  loadWithPicture(page, layers + R"(, "textures": {"layers[1]": "a.png"})");
  const DrawList list = page.drawList();
  CHECK(list.textures.at(0).texture.size.x == 1);
  CHECK(list.textures.at(1).texture.size.x == 64);
  CHECK(list.textures.at(1).number == 1);
  CHECK(page.describe()["diagnostics"] == json("[]"));
  loadWithPicture(page, layers + R"(, "textures": {"layer": "a.png"})");
  CHECK(mentions(page.describe()["diagnostics"].items().at(0)["message"].text(),
                 R"(Did you mean "layers"?)"));
}

TEST_CASE("a cube map is the same texture after a control has rebuilt the scene") {
  TestView page;
  loadWithPicture(page, reading({"samplerCube sky"}) +
                            R"(, "name": "A", "scale": 1, "textures": {"sky": "a.png"}}],
    "controls": [{"name": "Size", "type": "slider", "sets": "A.scale", "range": [1, 4])");
  const auto faces = [&page] { return page.drawList().textures.at(0).texture.faces; };
  const std::array<Buffer, 6> before = faces();
  CHECK(before[5].size == 4 * 32 * 32);
  CHECK(before[5].bytes == before[0].bytes);
  page.set("Size", 2);
  CHECK(faces()[0].bytes == before[0].bytes);
}

TEST_CASE("the read-outs use the shader's own names, and say when there is no draw list") {
  TestView page;
  page.load(R"({"readouts": [{"name": "It", "shows": "uniforms", "of": "A"}],
    "objects": [{"name": "A", "mesh": "square", "shaders": {"fragment": [
      "#extension GL_OES_standard_derivatives : enable", "uniform sampler2D texture;",
      "void main() { gl_FragColor = fwidth(texture2D(texture, vec2(0))); }"]}}]})");
  CHECK(page.rows("It").back().at(0) == "texture");
  page.engine.shared.setRenderer(nullptr);
  CHECK(mentions(page.readout("It")["note"].text(), "not running"));
}

TEST_CASE("the elements of an array can be set one by one") {
  TestView page;
  const auto given = [&page](const std::string& uniforms) {
    page.load(R"({"objects": [{"mesh": "square", )" + reading({"vec3 pal[3]", "float pale"}) +
              R"(, "uniforms": {"pale": 9, )" + uniforms + "}}]}");
    return uniformOf(page, "pal");
  };
  CHECK(given(R"("pal[0]": [1, 2, 3], "pal[2]": [7, 8, 9], "pal[1]": "blue")") ==
        Numbers{1, 2, 3, 0, 0, 1, 7, 8, 9});
  CHECK(page.describe()["diagnostics"] == json("[]"));
  CHECK(given(R"("pal": [0, 0, 0, 0, 0, 0, 0, 0, 0], "pal[1]": [4, 5, 6, 7, 8, 9])") ==
        Numbers{0, 0, 0, 4, 5, 6, 7, 8, 9});
  CHECK(page.describe()["diagnostics"] == json("[]"));
  given(R"("pal[2]": [1, 2, 3, 4])");
  CHECK(mentions(page.describe()["diagnostics"].items().at(0)["message"].text(),
                 "pal[2] of Object 1 holds 3 numbers, but is given 4"));
}

TEST_CASE("the editor has a control for each element of an array that is set by element") {
  TestView page;
  page.load(R"({"objects": [{"mesh": "square", )" + reading({"float k[2]"}) +
            R"(, "uniforms": {"k": [1, 2], "k[1]": 5}}]})");
  const Json::List shown = page.run("editing", {{"object", ""}})["object"]["uniforms"].items();
  REQUIRE(shown.size() == 2);
  CHECK(shown[0]["control"]["value"] == json("[1]"));
  CHECK(shown[1]["name"] == Json("k[1]"));
  CHECK(shown[1]["control"]["value"] == json("[5]"));
}

TEST_CASE("a value that matches no uniform is reported, and one that might is not") {
  TestView page;
  const auto warnings = [&page](const std::string& own, const std::string& shared = "") {
    page.load(R"({"uniforms": {)" + shared + R"(}, "objects": [{"name": "A", "mesh": "square"},
      {"name": "B", "mesh": "cube", "uniforms": {)" +
              own + R"(}, "shaders": {"fragment":
       ["struct Lamp { float power; }; uniform Lamp lamp; uniform vec3 pal[2];",
        "uniform float glow, spare;\n#if 0\nuniform float dead;\n#endif\nvoid main() { glow, pal, lamp; }"]}}]})");
    std::string all;
    const Json described = page.describe();
    for (const Json& each : described["diagnostics"].items()) all += each["message"].text();
    return all;
  };
  CHECK(warnings(R"("glow": 1, "pal[1]": [1, 2, 3], "lamp.power": 2, "spare": 3)").empty());
  CHECK(warnings("", R"("spare": 3)").empty());
  CHECK(warnings(R"("glow": 1)", R"("glow": 2)").empty());
  CHECK(mentions(warnings("", R"("gloww": 1)"), R"("gloww" is given a value)"));
  CHECK(warnings(R"("glwo": 1)")
            .starts_with(
                R"("glwo" is given a value, but the shaders of B use no uniform of that name.)"));
  CHECK(mentions(warnings(R"("gloww": 1)"), R"(Did you mean "glow"?)"));
  for (const std::string name : {"dead", "pal[2]", "lamp.colour", "lamp"})
    CHECK(mentions(warnings('"' + name + "\": 1"), '"' + name + "\" is given a value"));
}

}  // namespace
}  // namespace glassbox
