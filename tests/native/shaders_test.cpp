// How a shader from another course is read, prepared, bound and explained.
#include <doctest/doctest.h>

#include "glassbox/base/text.h"
#include "glassbox/compose/binding.h"
#include "glassbox/compose/binding_checks.h"
#include "glassbox/compose/companion_shader.h"
#include "glassbox/compose/mesh_buffers.h"
#include "glassbox/compose/roles.h"
#include "glassbox/compose/uniform_guess.h"
#include "glassbox/geometry/builders.h"
#include "glassbox/glsl/limits.h"
#include "glassbox/glsl/shader.h"
#include "glassbox/glsl/shader_errors.h"
#include "glassbox/math/random.h"
#include "glassbox/math/transform.h"

namespace {

using namespace glassbox;
using Family = GlslType::Family;

constexpr GlslType floatType{"float", Family::Float, 1};
constexpr GlslType vec2{"vec2", Family::Float, 2};
constexpr GlslType vec3{"vec3", Family::Float, 3};
constexpr GlslType vec4{"vec4", Family::Float, 4};
constexpr GlslType mat3{"mat3", Family::Matrix, 9};
constexpr GlslType mat4{"mat4", Family::Matrix, 16};

bool has(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

PreparedPair prepared(const std::string& vertex, const std::string& fragment, bool webGl2 = true) {
  return prepareShaders(completed({{"v.vert", vertex}, {"f.frag", fragment}}), webGl2);
}

// What the compiler would say of one of the user's lines.
Diagnostic explained(const std::string& fragment, int userLine, const std::string& complaint) {
  const PreparedShader shader = prepared("", fragment).fragment;
  const auto place = std::find(shader.userLines.begin(), shader.userLines.end(), userLine);
  const std::string number = std::to_string(place - shader.userLines.begin() + 1);
  return explainCompileLog("ERROR: 0:" + number + ": " + complaint + "\n", shader).at(0);
}

TEST_CASE("the names that courses use get their roles") {
  struct Case {
    Role role;
    GlslType type;
    std::vector<const char*> names;
  };
  const std::vector<Case> attributes{
      {Role::Position,
       vec4,
       {"a_position", "position", "vPosition", "a_Position", "aVertexPosition", "a_coords",
        "vertPosition"}},
      {Role::Normal, vec3, {"a_normal", "normal", "vNormal", "aVertexNormal"}},
      {Role::Uv,
       vec2,
       {"a_texcoord", "texcoord", "vTexCoord", "aTextureCoord", "a_texCoords", "uv", "vUv"}},
      {Role::VertexColor, vec4, {"a_Color", "color", "vColor", "aVertexColor"}},
      {Role::None, floatType, {"position", "displacement"}}};
  for (const Case& each : attributes) {
    for (const std::string name : each.names)
      CHECK_MESSAGE(attributeRole({name, each.type}) == each.role, name);
  }
  const std::vector<Case> uniforms{
      {Role::Model, mat4, {"u_world", "u_ModelMatrix", "mMatrix", "model", "modelMatrix"}},
      {Role::InverseModel, mat4, {"invMatrix"}},
      {Role::View, mat4, {"u_view", "view", "u_ViewMatrix", "uVMatrix", "vMatrix", "viewMatrix"}},
      {Role::Projection, mat4, {"projectionMatrix", "projection", "uPMatrix", "p", "u_ProjMatrix"}},
      {Role::ModelView, mat4, {"modelViewMatrix", "uMVMatrix", "modelview", "mv", "u_worldView"}},
      {Role::ModelViewProjection,
       mat4,
       {"u_matrix", "uMatrix", "u_MvpMatrix", "mvpMatrix", "u_worldViewProjection",
        "modelviewProjection"}},
      {Role::NormalMatrix, mat3, {"normalMatrix", "uNMatrix", "u_NormalMatrix"}},
      {Role::WorldNormalMatrix, mat4, {"u_worldInverseTranspose", "worldNormalMatrix"}},
      {Role::Time, floatType, {"time", "u_time", "seconds", "iTime"}},
      {Role::Resolution, vec2, {"u_resolution", "iResolution"}},
      {Role::Pointer, vec2, {"u_mouse"}},
      {Role::LightPosition, vec3, {"lightPosition", "lights[2].position", "uLight.position"}},
      {Role::LightDirection, vec3, {"u_lightDirection", "u_reverseLightDirection"}},
      {Role::None, vec3, {"highlight", "p", "view", "material.position"}}};
  for (const Case& each : uniforms) {
    for (const std::string name : each.names)
      CHECK_MESSAGE(uniformRole({name, each.type}) == each.role, name);
  }
}

TEST_CASE("a binding overrules a name, but only with a role that suits the type") {
  Material material;
  material.bindings = {{"time", Role::None}, {"m", Role::View}, {"x", Role::Model}};
  CHECK(asBound({"time", floatType, 1, 0, Role::Time}, material, InputKind::Uniform).role ==
        Role::None);
  CHECK(asBound({"m", mat4, 1, 0, Role::Model}, material, InputKind::Uniform).role == Role::View);
  CHECK(asBound({"x", vec2}, material, InputKind::Uniform).role == Role::None);
}

TEST_CASE("uniforms get the scene's value, else their role's, else a guess") {
  Object object;
  Material material;
  material.uniforms["shininess"].numbers = {7};
  object.material = std::make_shared<Material>(material);
  const Placement placement{&object, {}, translation(glm::vec3(1, 2, 3)), std::nullopt};
  FrameInputs frame;
  frame.canvas = {{300, 200}, {600, 400}};
  frame.pointer = {30, 50};
  const Viewport viewport(PerspectiveCamera{{0, 0, 5}}, {0, 0}, frame.canvas.size);
  const auto value = [&](const char* name, GlslType type) {
    return uniformValue({name, type, 1, 0, uniformRole({name, type})}, placement, viewport, frame);
  };
  CHECK(value("shininess", floatType) == std::vector<float>{7});
  CHECK(value("u_resolution", vec2) == std::vector<float>{600, 400});
  CHECK(value("u_mouse", vec2) == std::vector<float>{60, 300});
  CHECK(value("cameraPosition", vec3) == std::vector<float>{0, 0, 5});
  CHECK(value("modelViewMatrix", mat4)[14] == -2);
  CHECK(value("invMatrix", mat4)[13] == -2);
  CHECK(value("somethingElse", mat3) == std::vector<float>{1, 0, 0, 0, 1, 0, 0, 0, 1});
}

TEST_CASE("no light or material starts out black, and every guess is inside its range") {
  for (const std::string name :
       {"diffuseProduct", "ambientProduct", "specularProduct", "lightPosition", "u_lightDirection",
        "uLightColor", "shininess", "lights[0].color", "intensity", "x"}) {
    for (const GlslType& type : {floatType, vec2, vec3, vec4}) {
      CAPTURE(name);
      const UniformGuess guess = guessUniform({name, type, 2});
      REQUIRE(guess.value.size() == 2 * type.components);
      CHECK(guess.value[0] > 0);
      for (const float number : guess.value) CHECK((number >= guess.low && number <= guess.high));
    }
  }
}

TEST_CASE("a normal that is read as a vec4 has w = 0, and an unknown attribute is named") {
  Object object;
  object.mesh = std::make_shared<Mesh>(makeSquare());
  Material material;
  material.shaders = std::make_shared<ShaderPair>();
  object.material = std::make_shared<Material>(material);
  const Attribute attribute =
      MeshBuffers().attribute(object.mesh, {"vNormal", vec4, 1, 0, Role::Normal});
  const std::span<const float> normals = attribute.buffer.as<float>();
  CHECK(std::vector(normals.begin(), normals.begin() + 4) == std::vector<float>{0, 0, 1, 0});
  const Diagnostics found = checkBindings(object, {{}, {{"a_tangent", vec3}}, {}});
  REQUIRE(found.size() == 1);
  CHECK(has(found[0].message, "a_tangent"));
}

TEST_CASE("#version goes first, then #extension, then the precision") {
  const PreparedPair pair =
      prepared("", "\n  // a comment\n  #version 300 es\n#extension GL_X : enable\nvoid main() {}");
  const std::vector<std::string_view> lines = splitLines(pair.fragment.text);
  CHECK(lines.at(0) == "  #version 300 es");
  CHECK(lines.at(1) == "#extension GL_X : enable");
  CHECK(lines.at(2) == "precision highp float;");
  CHECK_MESSAGE(pair.vertex.text.starts_with("#version 300 es\n"),
                "the other stage is raised to match");
}

TEST_CASE("whatever is added, every line of the user's keeps its number") {
  const std::vector<std::string> pieces{"#version 300 es",
                                        "#extension GL_OES_standard_derivatives : enable",
                                        "/* a\n b */",
                                        "// é",
                                        "float\u00A0x;",
                                        "",
                                        "void main() { position; fwidth(iTime); }"};
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    Random random(seed);
    std::string text;
    for (int i = 0; i < 6; ++i)
      text += pieces[random.next() % pieces.size()] + (seed % 2 == 0 ? "\n" : "\r\n");
    const int expected = static_cast<int>(splitLines(text).size()) + 1;
    const PreparedShader shader = prepared(text + "marker", "", seed % 3 != 0).vertex;
    const std::vector<std::string_view> lines = splitLines(shader.text);
    REQUIRE(lines.size() == shader.userLines.size());
    CHECK(shader.userLines.at(std::find(lines.begin(), lines.end(), "marker") - lines.begin()) ==
          expected);
  }
}

TEST_CASE("what three.js would declare is declared, but nothing is declared twice") {
  const std::string text =
      prepared("attribute vec4 position; // normal\nvoid main() { uv; position; modelViewMatrix; }",
               "", false)
          .vertex.text;
  CHECK(has(text, "attribute vec2 uv;"));
  CHECK(has(text, "uniform mat4 modelViewMatrix;"));
  CHECK_FALSE(has(text, "vec3 position"));
  CHECK_FALSE(has(text, "normal"));
}

TEST_CASE("a missing stage is written to suit the other") {
  const ShaderPair pair =
      completed({{"v", "", true},
                 {"f", "in vec2 v_texcoord; varying float mystery; void f(in vec3 normal) {}"}});
  CHECK(has(pair.vertex.text, "varying vec2 v_texcoord;"));
  CHECK(glsl::readShader(pair.vertex.text, Origin::VertexShader).tree.globals("varying").size() ==
        1);
}

TEST_CASE("faults that need no compiler are found at their place") {
  const Diagnostic stray =
      prepared("", "// − is fine here\nfloat\u00A0x = −1.0;").diagnostics.at(0);
  CHECK(std::pair(stray.line, stray.column) == std::pair(2, 11));
  CHECK(has(stray.message, "−"));
  CHECK(has(prepared("#version 330 core\n", "").diagnostics.at(0).message, "desktop"));
  CHECK(has(prepared("#version 300 es\n", "", false).diagnostics.at(0).message, "WebGL 2"));
  CHECK(has(prepared(std::string(glsl::mostShaderBytes + 1, ' '), "").diagnostics.at(0).message,
            "limit"));
}

TEST_CASE("the commonest errors are put in plain words, on the line to change") {
  const Diagnostic semicolon =
      explained("void main() {\n  float x = 1.0 // one\n\n  x++;\n}", 4, "'x' : syntax error");
  CHECK(has(semicolon.message, "semicolon"));
  CHECK(std::pair(semicolon.line, semicolon.column) == std::pair(2, 16));
  CHECK_FALSE(
      has(explained("void main() {\n  float x = 1.0 +\n  ;\n}", 3, "';' : syntax error").message,
          "semicolon"));

  const Diagnostic mixed = explained("void main() {\n  float x = 1;\n}", 2,
                                     "'=' : cannot convert from 'const int' to 'highp float'");
  CHECK(has(mixed.message, "Write 1.0"));
  CHECK(std::pair(mixed.line, mixed.column) == std::pair(2, 11));

  const Diagnostics varyings =
      explainLinkLog("FRAGMENT varying shade does not match",
                     prepared("varying vec2 shade;", "varying float unused;\nvarying vec3 shade;"));
  REQUIRE(varyings.size() == 1);
  CHECK(has(varyings[0].message, "vec3 here, but a vec2"));
  CHECK(varyings[0].line == 2);
}

}  // namespace
