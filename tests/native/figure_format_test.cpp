// Cameras, poses, meshes, instances, lights and passes, as a scene file gives them.
#include <doctest/doctest.h>

#include <numbers>

#include "glassbox/base/text.h"
#include "glassbox/geometry/builders.h"
#include "glassbox/inspect/invisible.h"
#include "glassbox/math/transform.h"
#include "glassbox/pipeline/coarse_grid.h"
#include "support/about.h"
#include "support/dice.h"
#include "support/messages.h"
#include "support/pixel.h"

namespace glassbox {
namespace {

constexpr glm::vec2 middlePixel(150.5F, 150.5F);

// Under a flat camera, whose picture runs from -1 to 1.
std::string flatSceneOf(const std::string& objects, const std::string& more = "") {
  return R"({"camera": {"extent": 1}, "objects": [)" + objects + "]" +
         (more.empty() ? "" : ", " + more) + "}";
}

std::string unlitSquare(const std::string& name, const std::string& keys) {
  return R"({"name": ")" + name + R"(", "mesh": "square", "shading": "unlit", )" + keys + "}";
}

glm::vec3 middleOfScene(const std::string& scene) {
  TestView page(scene);
  return Pixel(page, middlePixel).color;
}

glm::vec3 carriedBy(const std::string& keys, glm::vec3 point) {
  TestView page(inObject(R"("name": "It", )" + keys));
  return transformPoint(page.placement("It").worldFromModel, point);
}

TEST_CASE("an orthographic camera sees a box, and its read-out has the textbook's matrix") {
  TestView page(
      R"({"camera": {"projection": "orthographic", "eye": [5, 0, 0], "extent": 2, "near": 1, "far": 9},
    "objects": [{"name": "Near", "mesh": "cube", "position": [3, 1, 0]}, {"name": "Far", "mesh": "cube", "position": [-3, -1, 0]},
                {"name": "Beyond", "mesh": "cube", "position": [-5, 0, 1.2]}],
    "readouts": [{"name": "P", "shows": "projection-matrix"}]})");
  page.resize(600, 300);
  // 1 / 4, 1 / 2, -2 / (far - near) and -(far + near) / (far - near)
  CHECK(page.rows("P") == Rows{{"0.25", "0.00", "0.00", "0.00"},
                               {"0.00", "0.50", "0.00", "0.00"},
                               {"0.00", "0.00", "−0.25", "−1.25"},
                               {"0.00", "0.00", "0.00", "1.00"}});
  // Both cubes are 75 pixels wide.
  CHECK(page.pick({336, 75}) == "Near");
  CHECK(page.pick({336, 225}) == "Far");
  CHECK(page.pick({339, 75}).empty());
  CHECK(page.pick({339, 225}).empty());
  CHECK(page.pickAt({-5, 0, 1.2F}).empty());
  page.key("+");
  CHECK(page.pixelOf({0, 1, 0}) == about(300, 0).within(0.01));
}

TEST_CASE("any camera's ray goes back through its pixel, and its frame stays in sight") {
  Dice dice;
  for (int trial = 0; trial < 200; ++trial) {
    const float frame = dice.real(0.5F, 2);
    const glm::vec2 size(dice.real(100, 900), dice.real(100, 900));
    for (const Camera& camera :
         {Camera(FlatCamera{{0, 0}, 2, frame}),
          Camera(OrthographicCamera{.extent = 2, .frame = frame}),
          Camera(PerspectiveCamera{.eye = {0, 0, 2}, .fov = 90, .frame = frame})}) {
      const Viewport viewport(camera, {0, 0}, size);
      const glm::vec2 pixel = size * (0.5F + dice.vec2(0.5F));
      CHECK(viewport.pixelFromWorld(viewport.rayThrough(pixel).at(0.1F)) ==
            about(pixel).within(0.05));
      // The frame's corner just touches the picture's edge.
      const glm::vec3 corner = ndcFromClip(viewport.clipFromWorld({2 * frame, 2, 0}));
      CHECK(std::max(corner.x, corner.y) == about(1));
    }
  }
}

TEST_CASE("a matrix is written row by row, and rotations agree in all their forms") {
  CHECK(carriedBy(R"("matrix": [[1, 2, 0, 5], [0, 1, 0, 6], [0, 0, 3, 7], [0, 0, 0, 1]])",
                  {1, 1, 1}) == about(8, 7, 10));
  for (const std::string rotation :
       {"[0, 0, 90]", R"({"axis": [0, 0, 7], "angle": 90})", R"({"quaternion": [0, 0, 3, 3]})",
        R"({"from": [0, 0, 30], "to": {"axis": [0, 0, 1], "angle": 110}, "at": 0.75})"})
    CHECK(carriedBy(R"("rotation": )" + rotation, {1, 0, 0}) == about(0, 1, 0));
  CHECK(
      carriedBy(R"("rotation": [0, 0, 90], "scale": 2, "pivot": [1, 0, 0], "position": [0, 0, 4])",
                {2, 0, 0}) == about(1, 2, 4));
  // Slerp takes the short way from 350 to 10 degrees, and the angles the long way.
  const std::string blend =
      R"("rotation": {"from": [0, 0, 350], "to": [0, 0, 10], "at": 0.5, "by": )";
  CHECK(carriedBy(blend + R"("slerp"})", {1, 0, 0}) == about(1, 0, 0));
  CHECK(carriedBy(blend + R"("angles"})", {1, 0, 0}) == about(-1, 0, 0));
}

TEST_CASE("slerp turns at a steady rate between any two orientations") {
  Dice dice;
  const auto apart = [](glm::quat a, glm::quat b) {
    return std::acos(std::min(std::abs(glm::dot(a, b)), 1.0F));
  };
  for (int trial = 0; trial < 200; ++trial) {
    const glm::vec3 angles = dice.vec3(180);
    const RotationBlend blend{quaternionOf(angles), quaternionOf(dice.vec3(180))};
    CHECK(glm::mat4_cast(blend.from) == about(rotation(angles)));
    const float share = dice.real(0.1F, 0.9F);
    CHECK(apart(blend.from, blend.valueAt(share)) ==
          about(share * apart(blend.from, blend.to)).within(2e-3));
  }
}

TEST_CASE("a cone is closed and wound outwards, and a plane faces up") {
  for (const float top : {0.0F, 0.25F, 0.5F}) {
    const Mesh cone = makeCone({0.5F, top, 2, 400});
    double volume = 0;
    for (const auto& [a, b, c] : assemble(cone)) {
      const glm::vec3 normal =
          glm::cross(cone.positions[b] - cone.positions[a], cone.positions[c] - cone.positions[a]);
      volume += glm::dot(cone.positions[a], normal) / 6;
      CHECK(glm::dot(glm::normalize(normal), cone.normals[a]) > 0.999F);
    }
    CHECK(volume == about(std::numbers::pi * 2 * (0.25 + 0.5 * top + top * top) / 3).within(1e-3));
  }
  const Mesh plane = makePlane(3);
  glm::vec3 area(0);
  for (const auto& [a, b, c] : assemble(plane))
    area += glm::cross(plane.positions[b] - plane.positions[a],
                       plane.positions[c] - plane.positions[a]) /
            2.0F;
  CHECK(area == about(0, 1, 0));
}

TEST_CASE("an interleaved buffer goes to GL whole, with its stride and offsets") {
  TestView page(flatSceneOf(
      R"({"name": "It", "shading": "unlit", "mesh": {"stride": 20,
    "buffer": [[0, 1, 1, 0, 0], [-1, -0.5, 0, 1, 0], [1, -0.5, 0, 0, 1]],
    "layout": {"position": {"size": 2}, "color": {"size": 3, "offset": 8}}}})",
      R"("controls": [{"name": "Stride", "type": "slider", "sets": "It.mesh.stride", "range": [8, 24], "step": 4}])"));
  CHECK(isNear(Pixel(page, middlePixel).color, glm::vec3(1.0F / 3)));
  std::set<std::pair<int, const void*>> strided;
  for (const Attribute& each : page.drawList().attributes) {
    if (each.stride == 20 && each.buffer.size == 60)
      strided.emplace(each.offset, each.buffer.bytes.get());
  }
  REQUIRE(strided.size() == 2);
  CHECK(strided.begin()->first == 0);
  CHECK(*strided.rbegin() == std::pair(8, strided.begin()->second));
  // The second vertex now starts at the fourth float, and the fourth vertex's colour ends at
  // byte 56.
  page.set("Stride", 12);
  CHECK(page.object("It").mesh->positions ==
        std::vector<glm::vec3>{{0, 1, 0}, {0, 0, 0}, {-0.5F, 0, 0}, {0, 1, 0}});
}

TEST_CASE("instances are one call, under the standard shaders and under a user's") {
  const std::string copies =
      R"("name": "It", "mesh": "square", "instances": {"grid": [3, 2, 1], "spacing": 0.5,
    "scales": [0.2], "colors": ["red", "lime"], "attributes": {"glow": [0, 0, 0, 0, 0, 1]}})";
  for (
      const std::string look :
      {R"("shading": "unlit")",
       R"("shaders": {"fragment": "varying vec4 vColor; void main() { gl_FragColor = vColor; }"})"}) {
    TestView page(flatSceneOf(concatenated({"{", copies, ", ", look, "}"})));
    CHECK(Pixel(page, page.pixelOf({-0.5F, -0.25F, 0})).color == glm::vec3(1, 0, 0));
    CHECK(Pixel(page, page.pixelOf({0.5F, 0.25F, 0})).color == glm::vec3(0, 1, 0));
    CHECK(page.pickAt({0.5F, 0.25F, 0}) == "It");
    CHECK(page.pickAt({0.25F, 0.25F, 0}).empty());
    page.view().draw();
    CHECK(page.run("stats") == json(R"({"drawCalls": 1, "triangles": 12, "bodies": 1})"));
    page.engine.shared.setRenderer(nullptr);
    CHECK(page.pickAt({0.5F, 0.25F, 0}) == "It");
  }
  TestView own(flatSceneOf("{" + copies + R"(, "shaders": {
    "vertex": "attribute vec3 position; attribute vec2 instanceOffset; attribute float glow; varying float v; void main() { v = glow; gl_Position = vec4(0.2 * position.xy + instanceOffset, 0, 1); }",
    "fragment": "varying float v; void main() { gl_FragColor = vec4(v, 1, 0, 1); }"}})"));
  CHECK(Pixel(own, own.pixelOf({0, 0.25F, 0})).color == glm::vec3(0, 1, 0));
  CHECK(Pixel(own, own.pixelOf({0.5F, 0.25F, 0})).color == glm::vec3(1, 1, 0));
}

TEST_CASE("visibility, the depth test and the drawing order decide what is on top") {
  const auto seen = [](const std::string& front, const std::string& back,
                       const std::string& more = "") {
    return middleOfScene(flatSceneOf(unlitSquare("Front", R"("position": [0, 0, 1], )" + front) +
                                         ", " + unlitSquare("Back", back),
                                     more));
  };
  const std::string red = R"("color": "red")";
  const std::string blue = R"("color": "blue")";
  CHECK(seen(red, blue) == glm::vec3(1, 0, 0));
  CHECK(seen(red + R"(, "visible": false, "children": [{"mesh": "cube"}])", blue) ==
        glm::vec3(0, 0, 1));
  CHECK(seen(red + R"(, "depthWrite": false)", blue) == glm::vec3(0, 0, 1));
  CHECK(seen(red, blue + R"(, "depthFunc": "GREATER")") == glm::vec3(0, 0, 1));
  const std::string glass = R"("color": [1, 0, 0, 0.5])";
  CHECK(isNear(seen(glass, blue), {0.5F, 0, 0}));
  CHECK(isNear(seen(glass, blue, R"("order": ["Back", "Front"])"), {0.5F, 0, 0.5F}));
  CHECK(isNear(seen(glass, R"("color": [0, 0, 1, 0.5])", R"("order": "back-to-front")"),
               {0.5F, 0, 0.25F}));
}

TEST_CASE("an order moves an object's children with it") {
  const std::string groups = R"({"name": "A", "children": [)" +
                             unlitSquare("a", R"("color": "red", "depthTest": false)") +
                             R"(]}, {"name": "B", "children": [)" +
                             unlitSquare("b", R"("color": "blue", "depthTest": false)") + "]}";
  CHECK(middleOfScene(flatSceneOf(groups)) == glm::vec3(0, 0, 1));
  CHECK(middleOfScene(flatSceneOf(groups, R"("order": ["B", "A"])")) == glm::vec3(1, 0, 0));
  CHECK(middleOfScene(flatSceneOf(groups, R"("order": ["b", "A"])")) == glm::vec3(1, 0, 0));
}

TEST_CASE("a mirrored instance has the normals of a mirrored object") {
  const std::string showing =
      R"("fragment": "varying vec3 vNormal; void main() { gl_FragColor = vec4(0.5 + 0.5 * normalize(vNormal), 1); }")";
  const std::string mirrored =
      R"("mesh": "square", "cull": "none", "instances": {"count": 1, "scales": [[-1, 1, 1]]})";
  CHECK(isNear(middleOfScene(flatSceneOf("{" + mirrored + R"(, "shaders": {)" + showing + "}}")),
               {0.5F, 0.5F, 1}));
}

TEST_CASE("a read-out of vertices is of the first instance") {
  TestView page(flatSceneOf(
      R"({"name": "It", "mesh": {"positions": [[0, 0], [1, 0], [0, 1]]}, "instances": {"positions": [[0.5, 0, 0], [9, 0, 0]]}})",
      R"("readouts": [{"name": "V", "shows": "vertices", "of": "It"}])"));
  CHECK(page.rows("V")[0][2] == "(225, 150)");
}

TEST_CASE("a step can give a rotation another form, and the angles read-out follows") {
  TestView page(R"({"steps": [
    {"id": "axis", "objects": [{"name": "It", "mesh": "cube", "rotation": {"axis": [0, 1, 0], "angle": 40}}],
      "readouts": [{"name": "Angles", "shows": "angles", "of": "It"}]},
    {"id": "quaternion", "objects": [{"name": "It", "rotation": {"quaternion": [0.5, 0, 0, 0.8660254]}}],
      "readouts": [{"name": "Angles", "shows": "angles", "of": "It"}]}]})");
  CHECK(page.rows("Angles") == Rows{{"60°", "0°", "0°"}});
  page.startStep("axis");
  CHECK(page.rows("Angles") == Rows{{"0°", "40°", "0°"}});
}

TEST_CASE("an angle needs two sides, and a step in device coordinates ends where its sum is") {
  TestView page(R"({"objects": [{"mesh": "cube"}], "marks": [
    {"name": "none", "type": "arrow", "to": [0, 0, 0]},
    {"name": "a", "type": "angle", "between": ["none", [1, 0, 0]]},
    {"name": "to", "type": "arrow", "in": "camera.ndc", "from": [0.5, 0, 0], "to": [1, 0, 0.5]},
    {"name": "along", "type": "arrow", "in": "camera.ndc", "from": [0.5, 0, 0], "along": [0.5, 0, 0.5]}],
    "readouts": [{"name": "M", "shows": "marks", "of": ["a", "to", "along"]}]})");
  const Rows rows = page.rows("M");
  CHECK(rows[0] == Rows::value_type{"a", "undefined", ""});
  CHECK(rows[1][1] == rows[2][1]);
}

TEST_CASE("the copies that passes make, and rasterising, count against the scene's limits") {
  const auto repeated = [](const std::string& item, int times) {
    std::string list = item;
    for (int i = 1; i < times; ++i) list += "," + item;
    return list;
  };
  const std::string passed = R"({"objects": [)" + repeated(R"({"mesh": "square"})", 200) +
                             R"(], "passes": [{"name": "p", "uniforms": {"u": [)" +
                             repeated("1", 20'000) + "]}}]}";
  CHECK(messagesFor(passed).find("2,000,000 numbers") != std::string::npos);
  // Its triangles have no area, but its box is 256 pixels each way.
  const std::string wide = R"({"mesh": {"rasterise": {}, "positions": [)" +
                           repeated("[-128, -128], [128, 128], [0, 0]", 200) + "]}}";
  CHECK(messagesFor(R"({"objects": [)" + repeated(wide, 3) + "]}").find("30,000,000 pixels") !=
        std::string::npos);
}

TEST_CASE("wrap says what lies past a texture's edge") {
  // The checker's squares are an eighth wide, and its first in the top row is dark.
  const auto at = [](const std::string& wrap, const std::string& u) {
    return middleOfScene(
               flatSceneOf(
                   R"({"mesh": "square", "texture": "glassbox:checker.png", "wrap": )" + wrap +
                   R"(, "shaders": {"fragment": "uniform sampler2D t; void main() { gl_FragColor = texture2D(t, vec2()" +
                   u + R"(, 0.94)); }"}})"))
               .r < 0.5F;
  };
  CHECK(at(R"("repeat")", "1.06"));
  CHECK(!at(R"("repeat")", "1.19"));
  CHECK(!at(R"("mirror")", "1.06"));
  CHECK(at(R"(["mirrored-repeat", "clamp"])", "1.19"));
  CHECK(!at(R"("clamp")", "1.06"));
  CHECK(!at(R"("clamp")", "1.19"));
}

TEST_CASE("under the scene's lights, an object still shows its texture") {
  const std::string lit = R"("lights": [{"type": "directional", "direction": [0, 0, 1]}],
    "passes": [{"name": "Red", "objects": [], "background": "red"}])";
  const std::string square = R"({"mesh": "square", "shading": "lambert")";
  CHECK(isNear(middleOfScene(flatSceneOf(square + "}", lit)), glm::vec3(1)));
  CHECK(isNear(middleOfScene(flatSceneOf(square + R"(, "texture": "pass:Red"})", lit)), {1, 0, 0}));
  const std::string tiled = square + R"(, "texture": "glassbox:bricks.png"})";
  CHECK(
      isNear(middleOfScene(flatSceneOf(tiled, lit)),
             middleOfScene(flatSceneOf(
                 R"({"mesh": "square", "shading": "unlit", "texture": "glassbox:bricks.png"})"))));
}

TEST_CASE("the built-in shadings add up the scene's lights, each in its own way") {
  const auto lit = [](const std::string& lights, glm::vec3 at = glm::vec3(0)) {
    TestView page(R"({"camera": {"eye": [0, 6, 3]}, "lights": [)" + lights +
                  R"(], "objects": [{"mesh": "plane", "scale": 9, "shading": "lambert"}]})");
    return (Pixel(page, page.pixelOf(at)).color - 0.2F) / 0.8F;
  };
  const std::string sun = R"({"type": "directional", "direction": [1.732, 1, 0], "color": "red"})";
  CHECK(isNear(lit(sun), {0.5F, 0, 0}));
  CHECK(isNear(lit(sun + R"(, {"type": "point", "position": [0, 3, 4], "color": "lime"})"),
               {0.5F, 0.6F, 0}));
  CHECK(isNear(lit(R"({"type": "point", "position": [0, 2, 0], "falloff": 1, "intensity": 2})"),
               glm::vec3(0.5F)));
  const std::string spot = R"({"type": "spot", "position": [0, 2, 0], "angle": 45, "softness": 0})";
  CHECK(isNear(lit(spot, {1.5F, 0, 0}), glm::vec3(0.8F), 0.02F));
  CHECK(isNear(lit(spot, {2.2F, 0, 0}), glm::vec3(0)));
}

TEST_CASE(
    "a user's shader gets the lights in the space that it works in, and guesses if there are "
    "none") {
  const auto given = [](const std::string& uniforms, const std::string& sum,
                        bool hasLights = true) {
    TestView page(
        R"({"camera": {"eye": [0, 0, 5]}, "lights": [)" +
        std::string(
            hasLights
                ? R"({"type": "point", "position": [1, 2, 3], "intensity": 0.5}, {"type": "directional", "direction": [0, 2, 0]})"
                : "") +
        R"(], "objects": [{"mesh": "cube", "shaders": {"vertex": "attribute vec4 position; )" +
        uniforms + " void main() { gl_Position = position + " + sum + R"(; }"}}]})");
    const DrawList list = page.drawList();
    std::vector<double> found;
    list.forEachUniform(list.draws[0],
                        [&found](const ProgramInput& each, std::span<const double> value) {
                          if (lowerCase(each.name).find("light") != std::string::npos)
                            found.assign(value.begin(), value.end());
                        });
    return found;
  };
  using Numbers = std::vector<double>;
  CHECK(given("uniform vec4 lightPosition;", "lightPosition") == Numbers{1, 2, -2, 1});
  CHECK(given("uniform vec4 lightPosition; uniform mat4 u_world;", "u_world * lightPosition") ==
        Numbers{1, 2, 3, 1});
  CHECK(given("uniform vec3 u_lightWorldPosition;", "u_lightWorldPosition.xyzz") ==
        Numbers{1, 2, 3});
  CHECK(given("uniform vec3 lightColor[3];", "lightColor[2].xyzz") ==
        Numbers{0.5, 0.5, 0.5, 1, 1, 1, 0, 0, 0});
  CHECK(given("struct L { vec4 position; }; uniform L lights[2];", "lights[1].position") ==
        Numbers{0, 1, 0, 0});
  CHECK(given("uniform vec4 lightPosition;", "lightPosition", false) == Numbers{1.5, 2.5, 4, 1});
}

TEST_CASE("a pass draws what it names into a texture, for later passes and the picture") {
  const auto shown = [](const std::string& texture, const std::string& keys = "") {
    return middleOfScene(flatSceneOf(
        unlitSquare("Hidden", R"("color": "red", "visible": false)") + ", " +
            unlitSquare("Screen", R"("texture": ")" + texture + '"') + ", " +
            R"({"name": "Filter", "mesh": "square", "visible": false, "fillsPicture": true, "texture": "pass:First", "shaders":
            {"fragment": "uniform sampler2D t; varying vec2 vUv; void main() { gl_FragColor = texture2D(t, vUv).grba; }"}})",
        R"("passes": [{"name": "First", "size": 8, "objects": ["Hidden"])" + keys +
            R"(}, {"name": "Second", "size": [4, 6], "objects": ["Filter"]}])"));
  };
  CHECK(shown("pass:First") == glm::vec3(1, 0, 0));
  CHECK(shown("pass:Second") == glm::vec3(0, 1, 0));
  CHECK(shown("pass:First", R"(, "camera": {"center": [5, 0]}, "background": "blue")") ==
        glm::vec3(0, 0, 1));
  CHECK(
      shown(
          "pass:First",
          R"(, "uniforms": {"k": 1}, "shaders": {"fragment": "uniform float k; void main() { gl_FragColor = vec4(k); }"})") ==
      glm::vec3(1));
  // 3 from the eye is a quarter of the way from 2 to 6.
  CHECK(isNear(shown("pass:First.depth",
                     R"(, "camera": {"projection": "orthographic", "near": 2, "far": 6})"),
               glm::vec3(0.25F)));
}

TEST_CASE("no draw reads the texture that it draws into") {
  for (const std::string objects : {"", R"(, "objects": ["Screen"])"}) {
    TestView page(flatSceneOf(
        unlitSquare("Screen", R"("texture": "pass:It")"),
        R"("passes": [{"name": "It", "size": 4, "background": "blue")" + objects + "}]"));
    const DrawList list = page.drawList();
    for (const Draw& draw : list.passes[0].draws.of(list.draws))
      CHECK(draw.textures.of(list.textures)[0].texture.id == 0);
    CHECK(Pixel(page, middlePixel).color == (objects.empty() ? glm::vec3(0, 0, 1) : glm::vec3(1)));
  }
}

TEST_CASE("a shadow map: a uniform has a pass's matrix, and the editor reaches the pass's shader") {
  TestView page(R"({"camera": {"eye": [0, 3, 5]},
    "passes": [{"name": "Map", "size": 32, "objects": ["Roof", "Floor"], "shaders": {"fragment": "void main() { gl_FragColor = vec4(1.0); }"},
                "camera": {"projection": "orthographic", "eye": [0, 5, 0], "extent": 2, "near": 1, "far": 9}}],
    "objects": [{"name": "Roof", "mesh": "plane", "position": [1, 2, 0]},
      {"name": "Floor", "mesh": "plane", "scale": 4, "texture": "pass:Map.depth", "uniforms": {"toMap": {"role": "model-view-projection", "of": "Map"}},
       "shaders": {"vertex": "attribute vec4 position; uniform mat4 mvp, toMap; varying vec3 at; void main() { at = 0.5 + 0.5 * (toMap * position).xyz; gl_Position = mvp * position; }",
                   "fragment": "uniform sampler2D map; varying vec3 at; void main() { gl_FragColor = vec4(step(at.z - 0.01, texture2D(map, at.xy).r)); }"}}]})");
  CHECK(Pixel(page, page.pixelOf({1, 0, 0})).color == glm::vec3(0));
  CHECK(Pixel(page, page.pixelOf({-1, 0, 0})).color == glm::vec3(1));
  CHECK(page.pickAt({1, 0, 0}) == "Floor");

  const Json editing = page.run("editing", {{"object", "Map"}});
  CHECK(textsOf(editing["objects"]) == Texts{"Roof", "Floor", "Map"});
  CHECK(editing["object"]["fragment"]["text"] == "void main() { gl_FragColor = vec4(1.0); }");
  const auto edit = [&page](const std::string& text) {
    return page.run("setLayers",
                    {{"layers", json(R"([{"objects": {"Map": {"shaders": {"fragment": ")" + text +
                                     R"("}}}}])")}})["diagnostics"];
  };
  CHECK(edit("void main() { gl_FragColor = vec4(1.0); discard; }").items().empty());
  CHECK(Pixel(page, page.pixelOf({1, 0, 0})).color == glm::vec3(1));
  CHECK(!edit("void main() { oops; }").items().empty());
}

TEST_CASE("cameras share the picture, and each shows its own objects") {
  TestView page(flatSceneOf(
      unlitSquare("A", R"("color": "red")") + ", " +
          unlitSquare("B", R"("color": "blue", "position": [0, 0, -1])"),
      R"("cameras": [{"name": "Both"}, {"name": "Only B", "objects": ["B"]}, {"name": "Inset", "viewport": [0, 0, 0.2, 0.2], "objects": [], "background": "lime"}])"));
  page.resize(600, 300);
  CHECK(page.pick({150, 150}) == "A");
  CHECK(page.pick({450, 150}) == "B");
  CHECK(Pixel(page, {10, 290}).color == glm::vec3(0, 1, 0));
  page.resize(300, 600);
  CHECK(page.pick({150, 150}) == "A");
  CHECK(page.pick({150, 450}) == "B");

  // The first camera's A hides B, but the second shows it.
  pipeline::Caches caches;
  inspect::Frame frame(page.drawList(), caches);
  inspect::InvisibleSearch search(frame, {}, 10);
  std::int64_t work = INT64_MAX;
  search.advance(work);
  CHECK(search.found.empty());
}

TEST_CASE("a camera with an aspect is given that shape, unless its viewport stretches it") {
  const std::string scene =
      R"({"camera": {"eye": [0, 0, 1], "fov": 90, "aspect": 1}, "objects": [{"mesh": "cube"}])";
  TestView fitted(scene + "}");
  fitted.resize(600, 300);
  CHECK(fitted.pixelOf({1, 1, 0}) == about(450, 0).within(0.01));
  TestView stretched(scene + R"(, "cameras": [{"name": "It", "viewport": [0, 0, 1, 1]}]})");
  stretched.resize(600, 300);
  CHECK(stretched.pixelOf({1, 1, 0}) == about(600, 0).within(0.01));
}

TEST_CASE("on a coarse grid, each sample of a rectangle goes to just one of its two triangles") {
  Dice dice;
  for (int trial = 0; trial < 60; ++trial) {
    const float w = static_cast<float>(dice.whole(1, 6));
    const float h = static_cast<float>(dice.whole(1, 6));
    const glm::vec3 low = glm::vec3(dice.whole(-8, 8), dice.whole(-8, 8), 0) / 8.0F;
    Mesh mesh;
    mesh.positions = {low, low + glm::vec3(w, 0, 0), low + glm::vec3(w, h, 0),
                      low + glm::vec3(0, h, 0)};
    mesh.indices = {0, 1, 2, 0, 2, 3};
    for (const int samples : {1, 4}) {
      const pipeline::CoarseGrid grid(mesh, samples);
      int covered = 0;
      Region{{-2, -2}, {12, 12}}.forEachPixel([&](glm::ivec2 pixel) {
        for (int i = 0; i < samples; ++i)
          covered += int{grid.covers(0, pixel, i)} + int{grid.covers(1, pixel, i)};
      });
      CHECK(covered == static_cast<int>(w * h) * samples);
    }
  }
}

TEST_CASE(
    "a rasterised mesh is squares in the colours of their centres, and its read-out has their "
    "numbers") {
  TestView page(
      R"({"camera": {"center": [2, 2], "extent": 2}, "objects": [{"name": "It", "shading": "unlit",
    "mesh": {"positions": [[0, 0], [4, 0], [0, 4]], "colors": ["red", "lime", "blue"], "rasterise": {"samples": 1}}}],
    "marks": [{"name": "P", "type": "point", "at": [1.9, 0.1], "visible": false}], "readouts": [{"name": "Pixel", "shows": "coverage", "of": "It", "at": "P"}],
    "controls": [{"name": "Multisample", "type": "switch", "sets": "It.mesh.rasterise.samples", "off": 1, "on": 4}]})");
  CHECK(isNear(Pixel(page, page.pixelOf({1.9F, 0.1F, 0})).color, {0.5F, 0.375F, 0.125F}));
  CHECK(page.rows("Pixel") == Rows{{"0", "1 → 2", "8.00", "0.50"},
                                   {"1", "2 → 0", "6.00", "0.38"},
                                   {"2", "0 → 1", "2.00", "0.13"}});
  // The long edge is a right one, so the centres on it are left out. It cuts those pixels in half.
  CHECK(page.pickAt({1.2F, 2.2F, 0}).empty());
  CHECK(
      TestView(
          R"({"objects": [{"mesh": {"positions": [[0, 0], [9, 0], [9, 0.4]], "rasterise": {}}}]})")
          .drawList()
          .draws.at(0)
          .isWithheld);
  page.set("Multisample", true);
  CHECK(isNear(Pixel(page, page.pixelOf({1.2F, 2.2F, 0})).color,
               0.5F * glm::vec3(0, 0.375F, 0.625F)));
}

TEST_CASE("what only looks like a slip gets no message, and one slip gets one") {
  CHECK(
      messagesFor(
          R"t({"objects": [{"mesh": "cube"}], "text": ["It is $5,", "equal to $6.", "\\[u\\_time = 1\\] and $a$", "ablaze"]})t")
          .empty());
  const std::string quotedNumbers =
      messagesFor(R"({"objects": [{"mesh": "cube"}], "camera": {"eye": ["0", "1", "5"]}})");
  CHECK(quotedNumbers.find("looks nowhere") == std::string::npos);
  CHECK(!quotedNumbers.empty());
}

TEST_CASE("each new key has its own message") {
  const auto inScene = [](const std::string& keys) {
    return R"({"objects": [{"name": "Cube", "mesh": "cube"}], )" + keys + "}";
  };
  const auto inList = [&](const std::string& list, const std::string& keys, int times = 1) {
    std::string items;
    for (int i = 0; i < times; ++i)
      items += R"({"name": "n)" + std::to_string(i) + R"(", )" + keys + "},";
    return inScene('"' + list + R"(": [)" + items + "]");
  };
  const auto inMesh = [](const std::string& keys) {
    return R"({"objects": [{"mesh": {)" + keys + "}}]}";
  };
  const std::vector<std::pair<std::string, std::string>> cases{
      {inScene(R"("camera": {"eye": [0, 0, 3], "extent": 2})"),
       R"(add "projection": "orthographic")"},
      {inScene(R"("camera": {"projection": "ortographic"})"), R"(Did you mean "orthographic"?)"},
      {inObject(R"("matrix": [1, 0, 0, 1])"), "four rows of four"},
      {inObject(
           R"("scale": 2, "matrix": [[1, 0, 0, 0], [0, 1, 0, 0], [0, 0, 1, 0], [0, 0, 0, 1]])"),
       "takes the place of"},
      {inObject(R"("rotation": {"quaternion": [0, 0, 0, 0]})"), "no rotation"},
      {inObject(R"("rotation": {"axis": [0, 0, 0], "angle": 5})"), "cannot be 0"},
      {inObject(
           R"("rotation": {"from": [0, 0, 0], "to": {"quaternion": [0, 0, 0, 1]}, "at": 0, "by": "angles"})"),
       "as Euler angles"},
      {inObject(R"("depthFunc": "lequals")"), R"(Did you mean "lequal"?)"},
      {inObject(R"("wrap": [])"), "one for u and one for v"},
      {inObject(R"("texture": "pass:Map")"), R"(The scene has no "passes")"},
      {inObject(R"("uniforms": {"m": {"role": "view", "of": "camra"}})"),
       R"(Did you mean "camera"?)"},
      {inObject(R"("instances": {})"), R"(need a "count")"},
      {inObject(R"("instances": {"grid": [1000, 1000, 1000]})"), "1,000,000 instances"},
      {inObject(R"("instances": {"count": 2, "attributes": {"a": [1, 2, 3]}})"),
       "each of the 2 instances"},
      {R"({"objects": [{"mesh": "sphere", "instances": {"count": 100000}}]})",
       "100,000,000 vertices"},
      {inMesh(R"("buffer": [0], "stride": 6, "layout": {"position": {"size": 2}})"),
       "counts bytes"},
      {inMesh(R"("buffer": [0], "stride": 8, "layout": {"uv": {"size": 2}})"),
       R"(needs a "position")"},
      {inMesh(R"("type": "square", "rasterise": {"samples": 2})"), "1 or 4"},
      {inMesh(R"("type": "sphere", "rasterise": {})"), "at most 200"},
      {inMesh(R"("positions": [[0, 0], [999, 0], [0, 1]], "rasterise": {})"), "within 128"},
      {inScene(R"("order": ["Cube", "Cube"])"), "listed twice"},
      {inList("lights", R"("type": "spot", "position": [0, 0, 0])"), "shines nowhere"},
      {inList("lights", R"("type": "point", "position": [0, 0, 0])", 9), "at most 8"},
      {inList("cameras", R"("objects": ["Cub"])"), R"(Did you mean "Cube"?)"},
      {inList("cameras", R"("viewport": [0.5, 0, 0.6, 1])"), "inside the picture"},
      {inList("cameras", "", 10), "at most 9"},
      {inList("passes", R"("size": 5000)"), "at most 4,096"},
      {inList("passes", R"("size": 4096)", 3), "texels"},
      {inList("passes", "", 17), "at most 16"},
      {R"({"bodies": [{}], "passes": [{"name": "p"}]})", "Only a scene of 3D"},
      {R"({"objects": [{"instances": {"count": 2}, "children": [{"mesh": "cube"}]}]})",
       "Give them to a child"},
      {R"({"objects": [{"name": "G", "children": [{"mesh": "cube"}]}],
          "marks": [{"type": "grid", "from": [0, 0], "to": [3, 3], "samples": "G"}]})",
       "has no samples"},
      {R"({"objects": [{"name": "G", "mesh": {"type": "square", "rasterise": {}}}],
          "marks": [{"type": "grid", "from": [0, 0], "to": [65, 64], "samples": "G"}]})",
       "4,096 pixels in grids"},
      {inScene(R"("lights": [{"name": "Sun", "type": "directional", "direction": [0, 1, 0]}],
          "marks": [{"type": "point", "at": "Sun"}])"),
       "has no place"},
      {inList("marks", R"("type": "arrow", "in": "camera.ndc", "normal": [0, 0, 1])"),
       "normalised device"},
      {inObject(R"("rotation": [0, 0, 0, 1])"), "For a quaternion"},
      {R"({"passes": [{"name": "Map"}], "objects": [{"mesh": "cube", "texture": "Map"}]})",
       R"(Write "pass:Map")"},
      {inScene(R"("text": "So $a \times b$ is")"), R"(Write \\times for \times.)"},
      {inScene(R"("text": "$$\nabla f$$")"), R"(Write \\nabla)"},
      {inScene(R"t("text": "So \\(x^2\\) is")t"), "between $ and $"},
      {inScene(
           R"("uniforms": {"p": [0, 0]}, "controls": [{"name": "P", "type": "point", "sets": "p"}])"),
       R"(Did you mean "uniforms.p"?)"},
      {inScene(R"("uniforms": {"p": [0, 0]}, "code": ["uniforms.p[1]"])"),
       R"(Did you mean "uniforms.p.1"?)"},
      {inScene(R"("code": ["Cube.depthWrite"])"), R"(Does "Cube" have "depthWrite"?)"},
      {inList("marks", R"("type": "arrow")"), "needs just one of"},
      {inList("marks", R"("type": "point", "at": "n0")"), "or earlier mark"},
      {inList("marks", R"("type": "point", "at": "Cube.mesh")"), "the path to such a list"},
      {inList("marks", R"("type": "point", "at": [0, 0], "in": "eye")"), "No object or camera"},
      {inList("marks", R"("type": "point", "at": [0, 0], "seenBy": "outside")"),
       "No camera is named"},
      {inList("marks", R"("type": "angle", "between": [0, 1])"), "two directions"},
      {inList("marks", R"("type": "line", "through": [[0, 0]])"), "two places or more"},
      {inList("marks", R"("type": "grid", "from": [0, 0, 0], "to": [1, 1, 1])"), "A grid is flat"},
      {inList("marks", R"("type": "grid", "from": [0, 0], "to": [500, 1])"), "at most 128"},
      {inList("marks", R"("type": "grid", "from": [0, 0], "to": [1, 1], "samples": "Cube")"),
       "has no samples"},
      {inList("marks", R"("type": "trail", "of": "Cube", "at": [1, 0])"), "A trail needs"},
      {inList("marks", R"("type": "label")", 501), "at most 500"},
      {inList("controls", R"("type": "point", "sets": "Cube.name")"), "A handle sets a list"},
      {inList("controls", R"("type": "point", "sets": [])"), "at least one path"},
      {inList("controls", R"("type": "color", "sets": "Cube.name")"), "sets a colour"},
      {inList("controls", R"("type": "order", "sets": "Cube.name")"), R"(the scene's "order")"},
      {inList("readouts", R"("shows": "marks", "of": ["n"])"), "No mark is named"}};
  for (const auto& [scene, wanted] : cases) {
    const std::string messages = messagesFor(scene);
    const std::string start = scene.substr(0, 200);
    CHECK_MESSAGE(messages.find(wanted) != std::string::npos, start, " gave ", messages);
  }
}

}  // namespace
}  // namespace glassbox
