// The scene exercises of the first five lessons, answered as students would answer them.
#include <doctest/doctest.h>

#include "support/test_student.h"

namespace {

using namespace glassbox;

// Hands in the solution's shader, with one piece of it written another way.
struct ShaderRewriter : TestStudent {
  ShaderRewriter(std::string_view lesson, std::string_view step, std::string_view shaderStage)
      : TestStudent(lesson, step), stage(shaderStage), right(solution(stage)) {}

  std::string with(std::string_view from, std::string_view to) {
    type(stage, replaced(right, from, to));
    return check();
  }

  std::string stage;
  std::string right;
};

// Retypes the mesh of the scene's one object.
struct MeshRewriter : TestStudent {
  MeshRewriter(std::string_view lesson, std::string_view step, std::string_view objectName)
      : TestStudent(lesson, step), name(objectName) {}

  std::string as(const Json& mesh, std::string_view otherKeys = "{}") {
    const Json patch = json(otherKeys).with("name", name).with("mesh", mesh);
    retype(JsonObject().add("objects", Json::List{patch}));
    return check();
  }
  std::string drawing(std::string_view mode, std::string_view indices,
                      std::string_view otherKeys = "{}") {
    return as(JsonObject().add("mode", mode).add("indices", json(indices)), otherKeys);
  }

  std::string name;
};

TEST_CASE("triangle/multiply: the product, and the ways to get it wrong") {
  ShaderRewriter student("triangle", "multiply", "vertex");
  const auto as = [&](std::string_view product) {
    return student.with("projectionMatrix * viewMatrix *\n      modelMatrix * point", product);
  };
  CHECK(as("modelMatrix * point; gl_Position = viewMatrix * gl_Position;"
           "gl_Position = projectionMatrix * gl_Position; gl_Position /= gl_Position.w") ==
        "passed");
  // The model matrix as it is at the start.
  CHECK(as("projectionMatrix * viewMatrix * vec4(mat2(0.9397, 0.342, -0.342, 0.9397) * point.xy + "
           "vec2(0.5, 0), -1.5, 1)") == "other");
  CHECK(mentions(student.message, "starts out right"));
  CHECK(as("modelMatrix * viewMatrix * projectionMatrix * point") == "order");
  CHECK(as("projectionMatrix * modelMatrix * viewMatrix * point") == "order");
  CHECK(as("viewMatrix * projectionMatrix * modelMatrix * point") == "order");
  CHECK(as("point * modelMatrix * viewMatrix * projectionMatrix") == "order");
  CHECK(as("point * projectionMatrix * viewMatrix * modelMatrix") == "order");
  CHECK(as("viewMatrix * (modelMatrix * point)") == "no-projection");
  CHECK(student.with("position, 1.0", "position, 0.0") == "point-for-direction");
}

TEST_CASE("primitives/to-strip: any zigzag that shows its front passes") {
  MeshRewriter student("primitives", "to-strip", "Arch");
  CHECK(student.check() == "not-a-strip too-many-vertices");
  const auto strip = [&](std::string_view indices) {
    return student.drawing("TRIANGLE_STRIP", indices);
  };
  CHECK(strip("[3, 4, 2, 5, 1, 6, 0, 7]") == "passed");
  CHECK(
      student.as(json(
          R"({"mode": "TRIANGLE_STRIP", "indices": null, "positions": [[-0.95, -0.6], [-0.45, -0.6],
    [-0.5, 0.6], [-0.25, 0.1], [0.5, 0.6], [0.25, 0.1], [0.95, -0.6], [0.45, -0.6]]})")) ==
      "passed");
  CHECK(strip("[4, 3, 5, 2, 6, 1, 7, 0]") == "reversed");
  CHECK(strip("[7, 0, 6, 1, 5, 2, 4]") == "gap");
  CHECK(strip("[7, 0, 6, 1, 2, 5, 4, 3]") == "gap back-faces overlap");
  CHECK(strip("[7, 0, 6, 1, 5, 2, 4, 3, 3]") == "too-many-vertices");
}

TEST_CASE("primitives/to-fan: any centre that sees the whole star passes") {
  MeshRewriter student("primitives", "to-fan", "Star");
  CHECK(student.check() == "not-a-fan too-many-vertices");
  const auto fan = [&](std::string_view indices) {
    return student.drawing("TRIANGLE_FAN", indices);
  };
  CHECK(fan("[8, 2, 3, 4, 5, 6, 7, 0, 1, 2]") == "passed");
  CHECK(fan("[1, 2, 3, 4, 5, 6, 7, 0]") == "passed");
  CHECK(fan("[8, 2, 1, 0, 7, 6, 5, 4, 3, 2]") == "reversed");
  CHECK(fan("[8, 0, 1, 2, 3, 4, 5, 6, 7, 8]") == "not-closed");
  CHECK(fan("[8, 2, 3, 4, 5, 6, 7, 0, 1]") == "gap");
  CHECK(fan("[0, 1, 2, 3, 4, 5, 6, 7, 0]") == "wrong-centre");
}

TEST_CASE("primitives/mend: only turning the two triangles over passes") {
  MeshRewriter student("primitives", "mend", "Gem");
  const auto list = [&](std::string_view indices, std::string_view otherKeys = "{}") {
    return student.drawing("TRIANGLES", indices, otherKeys);
  };
  CHECK(list("[5, 4, 3, 3, 1, 0, 0, 2, 3, 1, 3, 4, 2, 5, 3]") == "passed");
  CHECK(list("[0, 2, 3, 1, 3, 0, 1, 3, 4, 2, 5, 3, 4, 5, 3]") == "back-faces gap");
  CHECK(list("[0, 2, 3, 1, 0, 3, 1, 3, 4, 2, 5, 3, 3, 4, 5]") == "back-faces gap");
  CHECK(student.message.starts_with("Triangle 4,"));
  CHECK(list("[0, 2, 3, 1, 3, 4, 2, 5, 3]") == "gap");
  CHECK(list("[3, 2, 0, 3, 1, 0, 4, 3, 1, 3, 5, 2, 5, 4, 3]") == "all-reversed");
  CHECK(list("[0, 2, 3, 0, 1, 3, 1, 3, 4, 2, 5, 3, 3, 4, 5]", R"({"cull": "none"})") ==
        "culling-off");
}

TEST_CASE("primitives/join: a bridge is told from a strip that is reversed") {
  MeshRewriter student("primitives", "join", "Strips");
  const auto strip = [&](std::string_view indices) {
    return student.drawing("TRIANGLE_STRIP", indices);
  };
  CHECK(strip("[0, 1, 2, 3, 4, 4, 5, 5, 5, 6, 7, 8, 9]") == "passed");
  CHECK(strip("[0, 1, 2, 3, 4, 4, 9, 9, 8, 7, 6, 5]") == "passed");
  CHECK(strip("[5, 6, 7, 8, 9, 9, 0, 0, 0, 1, 2, 3, 4]") == "passed");
  CHECK(strip("[0, 1, 2, 3, 4, 4, 4, 4, 5, 6, 7, 8, 9]") == "bridge");
  CHECK(strip("[0, 1, 2, 3, 4, 5, 5, 5, 6, 7, 8, 9]") == "bridge back-faces");
  CHECK(strip("[5, 6, 7, 8, 9, 9, 0, 1, 2, 3, 4]") == "bridge back-faces");
  CHECK(strip("[0, 1, 2, 3, 4, 4, 4, 5, 5, 5, 6, 7, 8, 9]") == "reversed");
  CHECK(strip("[0, 1, 2, 3, 4, 4, 4, 9, 9, 8, 7, 6, 5]") == "reversed");
  CHECK(strip("[0, 1, 2, 3, 4]") == "gap");
  CHECK(
      student.as(json(
          R"({"indices": null, "strips": [[0, 1, 2, 3, 4], [5, 6, 7, 8, 9]], "join": "separate"})")) ==
      "extra-calls");
}

TEST_CASE("torus/highlight: each slip in Blinn's term is named") {
  ShaderRewriter student("torus", "highlight", "fragment");
  const std::string_view term = "pow(max(0.0, dot(n, h)), shininess)";
  CHECK(student.with(
            term,
            "0.0; if (diffuse > 0.0) { vec3 m = l - vPosition / length(vPosition);"
            "specular = exp2(shininess * log2(clamp(dot(m, n) / length(m), 1e-4, 1.0))); }") ==
        "passed");
  CHECK(student.with("), shininess)", "), 3e1)") == "fixed-shininess");
  CHECK(student.with("-vPosition", "vPosition") == "sign");
  CHECK(mentions(student.message, "the eye is reversed"));
  CHECK(student.with("l + v", "v - l") == "sign");
  CHECK(student.with("normalize(-vPosition)", "-vPosition") == "not-normalised");
  CHECK(student.with("normalize(l + v)", "(l + v) / 2.0") == "not-normalised");
  CHECK(student.with("normalize(l + v)", "l + v") == "not-normalised");
  CHECK(student.with("l + v", "lightDirection + v") == "not-normalised");
  CHECK(student.with("dot(n, h)", "dot(vNormal, h)") == "not-normalised");
  // Where the light is in front, n · h is below 0 only on a surface that faces away from the eye.
  CHECK(student.with(term, "pow(dot(n, h), shininess)") == "not-clamped");
  CHECK(mentions(student.message, "dot(n, h)"));
  CHECK(student.with("max(0.0, dot(n, l))", "dot(n, l)") == "not-clamped");
  CHECK(student.with("dot(n, h)", "dot(v, 2.0 * dot(n, l) * n - l)") == "phong");
}

TEST_CASE("torus/solid: any regular tetrahedron or equilateral pyramid passes") {
  MeshRewriter student("torus", "solid", "Solid");
  const Json tetrahedron = json(R"({"positions": [[1, 1, 1], [1, -1, -1], [-1, 1, -1], [-1, -1, 1]],
    "uvs": [[0, 0], [1, 0], [0, 1], [1, 1]], "indices": [0, 1, 2, 0, 3, 1, 0, 2, 3, 1, 3, 2]})");
  const auto with = [&](std::string_view key, std::string_view value) {
    return student.as(tetrahedron.with(key, json(value)));
  };
  CHECK(student.as(tetrahedron) == "passed");
  CHECK(
      student.as(json(
          R"({"positions": [[-0.5, 0, 0.5], [0.5, 0, 0.5], [0.5, 0, -0.5], [-0.5, 0, -0.5], [0, 0.707, 0]],
    "uvs": [[0, 0], [1, 0], [1, 1], [0, 1], [0.5, 0.5]],
    "indices": [0, 1, 4, 1, 2, 4, 2, 3, 4, 3, 0, 4, 0, 2, 1, 0, 3, 2]})")) == "passed");
  CHECK(with("positions", "[[-0.5, -0.289, 0], [0.5, -0.289, 0], [0, 0.577, 0], [0, 0, -0.866]]") ==
        "unequal-edges");
  CHECK(with("positions", "[[-0.5, -0.289, 0], [0.5, -0.289, 0], [0, 0.577, 0], [0, 0, 0.816]]") ==
        "wound-inwards");
  CHECK(with("indices", "[0, 1, 2, 0, 1, 3, 0, 2, 3, 1, 3, 2]") == "wound-inwards");
  CHECK(with("indices", "[0, 1, 2, 0, 3, 1, 0, 2, 3]") == "not-closed wrong-faces");
  CHECK(with("uvs", "[[0, 0], [1, 0], [0.5, 0.87], [0.5, 0]]") == "flat-uvs");
  CHECK(with("uvs", "[[0, 0], [1, 0], [0.5, 0.87], [0, 0]]") == "flat-uvs");
  CHECK(student.as("cube") == "wrong-faces");
}

TEST_CASE("shader-sphere/pass-normal: the varying may have any name, but must carry the normal") {
  TestStudent student("shader-sphere", "pass-normal");
  const std::string vertex = replaced(student.solution("vertex"), "vec3 vNormal", "vec4 way");
  const std::string fragment = replaced(student.solution("fragment"), "vec3 vNormal", "vec4 way");
  const auto as = [&](std::string_view written, std::string_view read) {
    const Json shaders = JsonObject()
                             .add("vertex", replaced(vertex, "vNormal = normal", written))
                             .add("fragment", replaced(fragment, "normalize(vNormal)", read));
    student.edit(JsonObject().add("objects",
                                  JsonObject().add("Shape", JsonObject().add("shaders", shaders))));
    return student.check();
  };
  CHECK(student.describe()["exercise"]["file"] == "vertex");
  CHECK(as("way = vec4(2.0 * normal, 0.0)", "way.xyz / length(way)") == "passed");
  CHECK(as("way = vec4(position / 50.0, 0.0)", "normalize(way.xyz)") == "position-for-normal");
  CHECK(as("way = vec4(normalize(normal), 0.0)", "way.xyz") == "not-normalised");
  CHECK(as("way = vec4(-normal, 0.0)", "normalize(way.xyz)") == "sign");
  CHECK(as("vec4 way = vec4(normal, 0.0)", "normalize(way.xyz)") == "not-written");
  CHECK(as("way = modelViewMatrix * vec4(normal, 0.0)", "normalize(way.xyz)") == "eye-space");
}

TEST_CASE("shader-sphere/displace: the step must be a direction, in the vertex's own space") {
  ShaderRewriter student("shader-sphere", "displace", "vertex");
  const std::string head = student.right.substr(0, student.right.find("vec3 point"));
  const auto as = [&](const std::string& clip) {
    student.type("vertex",
                 head + "mat4 mvp = projectionMatrix * modelViewMatrix;\n" +
                     "vec4 p = vec4(position, 1.0);\nfloat d = displacement * amplitude;\n" +
                     "gl_Position = " + clip + ";\n}\n");
    return student.check();
  };
  CHECK(as("mvp * p + d * (mvp * vec4(normal, 0.0))") == "passed");
  CHECK(as("mvp * vec4(position + 0.7 * displacement * normal, 1.0)") == "other");
  CHECK(mentions(student.message, "Amplitude"));
  CHECK(as("mvp * vec4(position * (1.0 + d / length(position)), 1.0)") == "away-from-centre");
  CHECK(as("mvp * p + vec4(normal * d, 0.0)") == "after-projection");
  CHECK(as("projectionMatrix * (modelViewMatrix * p + vec4(normal * d, 0.0))") == "after-view");
  CHECK(as("mvp * (p + d * vec4(normal, 1.0))") == "point-for-direction");
  CHECK(as("mvp * (p + vec4(d * normal, 1.0))") == "point-for-direction");
  CHECK(as("mvp * vec4(position - d * normal, 1.0)") == "sign");
}

TEST_CASE("planet-mobile/moon: it must follow Earth, and inherit nothing else") {
  TestStudent student("planet-mobile", "moon");
  const Json moon = json(student.run("sceneText").text())["systems"].items().back();
  // Puts the Moon in a new system with this pose, inside each of `parents` in turn.
  const auto hang = [&](const Texts& parents, std::string_view pose,
                        std::string_view moonsPose = "{}") {
    Json system =
        json(pose).with("name", "arm").with("children", Json::List{merged(moon, json(moonsPose))});
    for (const std::string& parent : parents)
      system = JsonObject().add("name", parent).add("children", Json::List{system});
    student.retype(
        JsonObject().add("remove", Json::List{"moonCS"}).add("systems", Json::List{system}));
    return student.check();
  };
  const Texts orbit{"earthOrbitCS"};
  const Texts earth{"earthCS", "earthOrbitCS"};
  CHECK(hang(orbit, R"({"origin": [2.7, 0], "orientation": 90, "spin": 60, "scale": 2})",
             R"({"origin": [0, -0.7], "orientation": -90, "scale": 0.5})") == "passed");
  CHECK(hang(earth, R"({"spin": 60})") == "inherited-scale");
  // This is right until Earth's size changes.
  CHECK(hang(earth, R"({"spin": 25})", R"({"origin": [1.75, 0], "scale": 1.25})") ==
        "inherited-scale");
  CHECK(hang(orbit, R"({"origin": [2.7, 0]})", R"({"spin": 60})") == "order");
  CHECK(hang(orbit, R"({"spin": 60})", R"({"origin": [4.1, 0]})") == "order");
  CHECK(hang(orbit, R"({"origin": [2.7, 0], "spin": 1.047})") == "degrees");
  CHECK(hang(orbit, R"({"origin": [2.7, 0], "spin": -60})") == "sign");
  CHECK(hang({}, R"({"origin": [2.7, 0], "spin": 60})") == "left-behind");
}

}  // namespace
