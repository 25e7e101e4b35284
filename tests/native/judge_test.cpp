// Exercises as an instructor would write them: a task and a solution, and seldom more.
#include <doctest/doctest.h>

#include "glassbox/exercise/vector_names.h"
#include "support/dice.h"
#include "support/test_student.h"

namespace {

using namespace glassbox;

constexpr char litVertex[] = R"(attribute vec3 position;
attribute vec3 normal;
uniform mat4 modelMatrix, viewMatrix, projectionMatrix, modelViewMatrix;
uniform mat3 normalMatrix;
varying vec3 vNormal, vPosition;
void main() {
  vNormal = normalMatrix * normal;
  vPosition = (modelViewMatrix * vec4(position, 1.0)).xyz;
  gl_Position = projectionMatrix * viewMatrix * modelMatrix * vec4(position, 1.0);
})";

constexpr char litFragment[] = R"(precision highp float;
uniform vec3 lightDirection;
uniform float shininess;
varying vec3 vNormal, vPosition;
void main() {
  vec3 n = normalize(vNormal);
  vec3 l = normalize(lightDirection);
  float diffuse = max(dot(n, l), 0.0);
  vec3 v = normalize(-vPosition);
  vec3 h = normalize(l + v);
  float specular = pow(max(dot(n, h), 0.0), shininess);
  gl_FragColor = vec4(vec3(0.2 + 0.5 * diffuse + 0.3 * specular), 1.0);
})";

std::string exerciseOf(const Json& start, const Json& solution,
                       const Json& more = Json::Members()) {
  return writeJson(start.with(
      "exercise", merged(JsonObject().add("task", "Do it.").add("solution", solution), more)));
}

Json shadersOf(const Json& vertex, const Json& fragment) {
  return JsonObject().add("shaders",
                          Json(Json::Members()).with("vertex", vertex).with("fragment", fragment));
}

Json litBall() {
  return merged(json(R"({"camera": {"eye": [0.5, 1, 3]},
    "uniforms": {"lightDirection": [1, 1, 1], "shininess": 20},
    "objects": [{"name": "Ball", "mesh": {"type": "sphere", "segments": 12}, "position": [0.3, 0, 0], "spin": [0, 30, 0]}],
    "controls": [{"name": "Shininess", "type": "slider", "sets": "uniforms.shininess", "range": [2, 60]}]})"),
                shadersOf(litVertex, "void main() { gl_FragColor = vec4(0.5); }"));
}

struct Lighting : TestStudent {
  Lighting() : TestStudent(exerciseOf(litBall(), shadersOf({}, litFragment))) {}

  std::string with(std::string_view from, std::string_view to) {
    type("fragment", replaced(litFragment, from, to));
    return check();
  }
  std::string withVertex(std::string_view from, std::string_view to) {
    edit(JsonObject().add(
        "objects",
        JsonObject().add("Ball", shadersOf(replaced(litVertex, from, to), litFragment))));
    return check();
  }
};

TEST_CASE_FIXTURE(Lighting, "judge: the start fails, and any way of writing the answer passes") {
  CHECK(check() == "other");
  CHECK(with("void main", "void main") == "passed");
  CHECK(with("normalize(-vPosition)", "-vPosition / length(vPosition)") == "passed");
  CHECK(with("pow(max(dot(n, h), 0.0), shininess)",
             "dot(n, h) > 0.0 ? exp(shininess * log(n.x * h.x + n.y * h.y + n.z * h.z)) : 0.0") ==
        "passed");
  CHECK(withVertex("viewMatrix * modelMatrix * vec4(position, 1.0)", "vec4(vPosition, 1.0)") ==
        "passed");
}

TEST_CASE_FIXTURE(Lighting,
                  "judge: each classic slip in a shader is named, on the student's line") {
  CHECK(with("-vPosition", "vPosition") == "sign");
  CHECK(message ==
        "Yours is what you get if the direction to the eye is reversed. Look at `v`, on line 9.");
  CHECK(with("normalize(lightDirection)", "normalize(-lightDirection)") == "sign");
  CHECK(message ==
        "Yours is what you get if the direction to the light is reversed. Look at `l`, on line 7.");
  CHECK(with("l + v", "l - v") == "sign");
  CHECK(mentions(message, "`v`, on line 10"));
  CHECK(with("normalize(vNormal)", "vNormal") == "not-normalised");
  CHECK(message ==
        "Yours is what you get if the normal is not normalised. Look at `n`, on line 6.");
  CHECK(with("normalize(l + v)", "(l + v) / 2.0") == "not-normalised");
  CHECK(with("max(dot(n, l), 0.0)", "dot(n, l)") == "not-clamped");
  CHECK(mentions(message, "`diffuse`, on line 8"));
  CHECK(with("max(dot(n, l), 0.0)", "abs(dot(n, l))") == "not-clamped");

  CHECK(withVertex("viewMatrix * modelMatrix", "modelMatrix * viewMatrix") == "order");
  CHECK(mentions(message, "on line 9 of the vertex shader") == false);
  CHECK(mentions(message, "on line 9"));
  CHECK(withVertex("projectionMatrix * viewMatrix * modelMatrix",
                   "modelMatrix * viewMatrix * projectionMatrix") == "order");
  CHECK(withVertex("normalMatrix * normal", "(modelViewMatrix * vec4(normal, 1.0)).xyz") ==
        "point-for-direction");
  CHECK(withVertex("(modelViewMatrix * vec4(position, 1.0))",
                   "(modelViewMatrix * vec4(position, 0.0))") == "point-for-direction");
}

TEST_CASE_FIXTURE(Lighting, "judge: two slips that do the same are told apart by the text") {
  CHECK(withVertex("normalMatrix * normal", "normal * normalMatrix") == "order");
  CHECK(withVertex("normalMatrix * normal", "transpose(normalMatrix) * normal") == "transposed");
}

TEST_CASE_FIXTURE(Lighting,
                  "judge: a slip is found in an answer that is nothing like the solution") {
  type("fragment", R"(precision highp float;
uniform vec3 lightDirection;
uniform float shininess;
varying vec3 vNormal, vPosition;
float facing(vec3 a, vec3 b) { return clamp(dot(normalize(a), normalize(b)), 0.0, 1.0); }
void main() {
  vec3 ray = normalize(vPosition);
  float sum = 0.2 + 0.5 * facing(vNormal, lightDirection);
  sum += 0.3 * pow(facing(vNormal, normalize(lightDirection) + ray), shininess);
  gl_FragColor = vec4(sum, sum, sum, 1.0);
})");
  CHECK(check() == "sign");
  CHECK(mentions(message, "`ray`"));
}

TEST_CASE_FIXTURE(Lighting, "judge: what matches no slip is other") {
  CHECK(with("0.3 * specular", "0.4 * specular") == "other");
  CHECK(with(" + 0.3 * specular", "") == "other");
  CHECK(with("vec3(0.2 + 0.5 * diffuse + 0.3 * specular)", "vec3(0.0)") == "other");
  // Two slips at once are neither of them.
  type("fragment", replaced(replaced(litFragment, "normalize(vNormal)", "vNormal"),
                            "max(dot(n, l), 0.0)", "dot(n, l)"));
  CHECK(check() == "other");
  // There are many ways to draw nothing.
  CHECK(
      withVertex("gl_Position = projectionMatrix * viewMatrix * modelMatrix * vec4(position, 1.0)",
                 "gl_Position = vec4(0.0)") == "other");
}

TEST_CASE_FIXTURE(Lighting, "judge: an answer that fits only the opening picture fails") {
  CHECK(with("), shininess)", "), 20.0)") == "other");
  CHECK(message ==
        "Yours starts out right, but differs from the target with \"Shininess\" changed.");
  CHECK(withVertex("viewMatrix * modelMatrix * vec4(position, 1.0)",
                   "viewMatrix * vec4(position + vec3(0.3, 0, 0), 1.0)") == "other");
  CHECK(mentions(message, "1.3 seconds later"));
}

TEST_CASE_FIXTURE(Lighting,
                  "judge: where the student has left the controls and the clock does not count") {
  type("fragment", litFragment);
  set("Shininess", 55);
  seek(4);
  drag({100, 100}, {180, 120});
  CHECK(check() == "passed");
  edit(JsonObject().add(
      "objects",
      JsonObject().add(
          "Ball", shadersOf({}, litFragment).with("uniforms", json(R"({"shininess": [7]})")))));
  CHECK(check() == "passed");
}

TEST_CASE_FIXTURE(Lighting, "judge: a shader that never ends fails") {
  CHECK(with("vec3 n =",
             "for (int i = 0; i >= 0; i += 0) { if (shininess < 0.0) discard; } vec3 n =") ==
        "other");
  CHECK(message == "A shader did not run to its end.");
}

TEST_CASE("judge: a long quotation is cut between names, and never inside one") {
  const std::string start(40, 'a');
  CHECK(exercise::shortened(start + " *\n  lightDirection") == start + " * lightDirection");
  CHECK(exercise::shortened(start + " * lightDirection.xyz, 0.0") ==
        start + " * lightDirection.xyz…");
  CHECK(exercise::shortened(std::string(500, 'a')) == std::string(96, 'a') + "…");
}

TEST_CASE("judge: angles and matrices that are written out in a shader") {
  const std::string solution = R"(attribute vec2 position;
uniform float angle;
void main() {
  float a = radians(angle);
  float c = cos(a), s = sin(a);
  mat2 turn = mat2(c, s, -s, c);
  gl_Position = vec4(turn * position, 0.0, 1.0);
})";
  TestStudent student(exerciseOf(
      merged(
          json(
              R"({"uniforms": {"angle": 30}, "objects": [{"mesh": {"positions": [[0, 0], [0.8, 0], [0, 0.4]]}}]})"),
          shadersOf("attribute vec2 position; void main() { gl_Position = vec4(position, 0, 1); }",
                    "void main() { gl_FragColor = vec4(1); }")),
      shadersOf(solution, {})));
  const auto with = [&](std::string_view from, std::string_view to) {
    student.type("vertex", replaced(solution, from, to));
    return student.check();
  };
  CHECK(with("radians(angle)", "angle * 3.14159 / 180.0") == "passed");
  CHECK(with("radians(angle)", "angle") == "degrees");
  CHECK(mentions(student.message, "on line 4"));
  CHECK(with("radians(angle)", "angle * 180.0 / 3.14159265") == "degrees");
  CHECK(with("c, s, -s, c", "c, -s, s, c") == "transposed");
  CHECK(with("radians(angle)", "-radians(angle)") == "sign");
  CHECK(with("turn * position", "position * turn") == "order");
}

TEST_CASE("judge: an edit to the scene's shader goes to every object that has it") {
  const Json two =
      merged(litBall(),
             json(R"({"objects": [{"name": "Box", "mesh": "cube", "position": [-1.2, 0, 0]}]})"));
  TestStudent student(exerciseOf(two, shadersOf({}, litFragment)));
  student.type("fragment", litFragment);
  CHECK(student.check() == "passed");
}

struct Placing : TestStudent {
  explicit Placing(
      const char* solution =
          R"({"objects": [{"name": "Box", "position": [1, 0.5, 0], "rotation": [0, 0, 40], "scale": [1.5, 0.5, 1]}]})")
      : TestStudent(exerciseOf(
            json(
                R"({"camera": {"eye": [1, 1, 4]}, "objects": [{"name": "Box", "mesh": "cube", "texture": "glassbox:grid.png"}]})"),
            json(solution))) {}

  std::string as(const std::string& keys) {
    retype(json(R"({"objects": [{"name": "Box", )" + keys + "}]}"));
    return check();
  }
};

TEST_CASE_FIXTURE(Placing, "judge: each classic slip in a transform is named") {
  const std::string place = R"("position": [1, 0.5, 0], "scale": [1.5, 0.5, 1], )";
  CHECK(check() == "other");
  CHECK(as(place + R"("rotation": {"axis": [0, 0, -2], "angle": 320})") == "passed");
  CHECK(as(place + R"("rotation": [0, 0, -40])") == "sign");
  CHECK(message == "Yours is what you get if the `rotation` of `Box` has the wrong sign.");
  CHECK(as(place + R"("rotation": [0, 0, 0.698])") == "degrees");
  CHECK(as(place + R"("rotation": [0, 0, 0])") == "other");
  // cos 40° = 0.766 and sin 40° = 0.643.
  CHECK(
      as(R"("matrix": [[1.149, -0.321, 0, 1], [0.964, 0.383, 0, 0.5], [0, 0, 1, 0], [0, 0, 0, 1]])") ==
      "passed");
  CHECK(
      as(R"("matrix": [[1.149, 0.964, 0, 0], [-0.321, 0.383, 0, 0], [0, 0, 1, 0], [1, 0.5, 0, 1]])") ==
      "transposed");
  CHECK(
      as(R"("matrix": [[1.149, -0.964, 0, 1], [0.321, 0.383, 0, 0.5], [0, 0, 1, 0], [0, 0, 0, 1]])") ==
      "order");
  CHECK(as(R"("position": [0.445, 1.026, 0], "rotation": [0, 0, 40], "scale": [1.5, 0.5, 1])") ==
        "order");
}

TEST_CASE("judge: a pose written as a matrix passes, whatever the pose") {
  Dice dice;
  for (int round = 0; round < 4; ++round) {
    const Json pose = JsonObject()
                          .add("name", "Box")
                          .add("position", Json::List{dice.real(-1, 1), dice.real(-1, 1), 0})
                          .add("rotation", Json::List{dice.real(-180, 180), dice.real(-80, 80),
                                                      dice.real(-180, 180)});
    const Json solution = JsonObject().add("objects", Json::List{pose});
    Placing student(writeJson(solution).c_str());
    student.retype(solution);
    const glm::mat4 matrix = student.placement("Box").worldFromModel;
    Json::List rows;
    for (int r = 0; r < 4; ++r) {
      Json::List row;
      for (int c = 0; c < 4; ++c) row.emplace_back(std::round(1000.0 * matrix[c][r]) / 1000);
      rows.emplace_back(row);
    }
    CHECK(student.as("\"matrix\": " + writeJson(rows)) == "passed");
  }
}

TEST_CASE("judge: a moon's system, turned and moved in the wrong order") {
  TestStudent student(exerciseOf(
      json(
          R"({"camera": {"extent": 2}, "systems": [{"name": "Moon", "shapes": [{"type": "star", "radius": 0.4}]}]})"),
      json(R"({"systems": [{"name": "Moon", "origin": [1, 0], "spin": 40}]})")));
  student.retype(json(R"({"remove": ["Moon"], "systems": [{"name": "Arm", "spin": 40, "children": [
    {"name": "Star", "origin": [1, 0], "shapes": [{"type": "star", "radius": 0.4}]}]}]})"));
  CHECK(student.check() == "order");
  CHECK(student.message ==
        "Yours is what you get if the matrix of `Moon` is R · T, where it should be T · R.");
}

TEST_CASE("judge: a control that the solution sets is part of the answer") {
  TestStudent student(exerciseOf(merged(litBall(), shadersOf({}, litFragment)),
                                 json(R"({"uniforms": {"shininess": 50}})")));
  CHECK(student.check() == "other");
  student.set("Shininess", 50);
  CHECK(student.check() == "passed");
}

TEST_CASE("judge: an author's mistake comes before Glassbox's own") {
  const Json more = json(R"j({"mistakes": [
    {"name": "phong", "message": "That is Phong's.", "replace": {"dot(n, h)": "dot(reflect(-l, n), v)"}},
    {"name": "eye", "message": "The eye is at the origin.", "replace": {"-vPosition": "vPosition"}},
    {"name": "dull", "message": "Too dull.", "answer": {"objects": [{"name": "Ball", "scale": 0.5}]}}]})j");
  TestStudent student(exerciseOf(litBall(), shadersOf({}, litFragment), more));
  student.type("fragment", replaced(litFragment, "dot(n, h)", "dot(v, 2.0 * dot(n, l) * n - l)"));
  CHECK(student.check() == "phong");
  CHECK(student.message == "That is Phong's.");
  student.type("fragment", replaced(litFragment, "l + v", "l - v"));
  CHECK(student.check() == "eye");
  student.retype(
      shadersOf({}, litFragment).with("objects", json(R"([{"name": "Ball", "scale": 0.5}])")));
  CHECK(student.check() == "dull");
}

struct Building : TestStudent {
  explicit Building(const std::string& checks, const std::string& solution = "tetrahedron")
      : TestStudent(
            R"({"camera": {"eye": [1, 1, 3]}, "objects": [{"name": "Solid", "mesh": "square"}],
        "exercise": {"task": "Build it.", "solution": {"objects": [{"name": "Solid", "mesh": ")" +
            solution + R"("}]}, "checks": )" + checks + "}}") {}

  std::string as(const std::string& mesh) {
    retype(json(R"({"objects": [{"name": "Solid", "mesh": )" + mesh + "}]}"));
    return check();
  }
};

TEST_CASE("judge: named checks of a solid") {
  Building student(
      R"([{"type": "closed"}, {"type": "corners", "count": [4, 5]}, {"type": "equal-edges", "name": "uneven"},
                       {"type": "wound-outwards", "of": "Solid"}])");
  const std::string corners =
      R"({"positions": [[1, 1, 1], [1, -1, -1], [-1, 1, -1], [-1, -1, 1]], "indices": )";
  CHECK(student.as(corners + "[0, 1, 2, 0, 3, 1, 0, 2, 3, 1, 3, 2]}") == "passed");
  CHECK(student.as(R"("pyramid")") == "passed");
  CHECK(student.as(corners + "[0, 1, 2, 0, 1, 3, 0, 2, 3, 1, 3, 2]}") == "wound-outwards");
  CHECK(student.message ==
        "The triangle of vertices 0, 1 and 3 is wound inwards: its front is inside the shape.");
  CHECK(student.as(corners + "[0, 2, 1, 0, 1, 3, 0, 3, 2, 1, 2, 3]}") == "wound-outwards");
  CHECK(student.message.starts_with("4 triangles are wound inwards"));
  CHECK(student.as(corners + "[0, 1, 2, 0, 3, 1, 0, 2, 3]}") == "closed");
  CHECK(
      student.as(
          R"({"positions": [[0, 0, 0], [1, 0, 0], [0, 1, 0], [0, 0, 1]], "indices": [0, 2, 1, 0, 1, 3, 0, 3, 2, 1, 2, 3]})") ==
      "uneven");
  CHECK(mentions(student.message, "is 1.000 long"));
  CHECK(mentions(student.message, "is 1.414."));
  CHECK(student.as(R"("cube")") == "corners");
  CHECK(student.as(R"("tetrahedron", "scale": [1, 2, 1])") == "uneven");
}

TEST_CASE("judge: a check's name is given only where it is true") {
  Building student(R"([{"type": "faces", "count": [4, 5]}, {"type": "wound-outwards"}])");
  CHECK(student.as(R"("pyramid")") == "passed");
  CHECK(student.as(R"("cube")") == "faces");
  CHECK(student.message == "The number of flat faces is 6, and should be at most 5.");
  CHECK(student.as(R"("square")") == "faces other");
  CHECK(student.as(R"("cube", "visible": false)") == "other");
}

TEST_CASE("judge: a ring is wound outwards, though half of it faces its middle") {
  Building student(R"([{"type": "wound-outwards"}, {"type": "uv-area"}])");
  CHECK(student.as(R"({"type": "torus", "segments": 8})") == "passed");
  CHECK(student.as(R"({"type": "torus", "segments": 8}, "frontFace": "cw")") == "wound-outwards");
  CHECK(
      student.as(
          R"({"positions": [[1, 1, 1], [1, -1, -1], [-1, 1, -1], [-1, -1, 1]], "uvs": [[0, 0], [0.5, 0.5], [1, 1], [0, 1]],
                       "indices": [0, 1, 2, 0, 3, 1, 0, 2, 3, 1, 3, 2]})") == "uv-area");
  CHECK(student.message.starts_with("The triangle of vertices 0, 1 and 2 has its UVs on one line"));
}

TEST_CASE("judge: named checks of calls and pixels") {
  TestStudent student(
      R"({"camera": {"extent": 1}, "objects": [{"name": "Shape", "mesh": "square"}], "exercise": {"task": "A strip.",
    "solution": {"objects": [{"name": "Shape", "mesh": {"mode": "TRIANGLE_STRIP", "positions": [[-0.5, -0.5], [0.5, -0.5], [-0.5, 0.5], [0.5, 0.5]]}}]},
    "checks": [{"type": "draw-calls", "count": 1}, {"type": "mode", "is": "TRIANGLE_STRIP"}, {"type": "vertices", "count": [0, 4]},
               {"type": "front-faces"}, {"type": "no-extra-pixels"}, {"type": "no-missing-pixels", "message": "Look left."}]}})");
  const auto as = [&](const std::string& positions) {
    student.retype(json(
        R"({"objects": [{"name": "Shape", "color": "red", "mesh": {"mode": "TRIANGLE_STRIP", "positions": )" +
        positions + "}}]}"));
    return student.check();
  };
  CHECK(student.check() == "mode vertices");
  CHECK(as("[[0.5, -0.5], [0.5, 0.5], [-0.5, -0.5], [-0.5, 0.5]]") == "passed");
  CHECK(as("[[0.5, -0.5], [-0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]]") == "front-faces");
  CHECK(as("[[0.5, -0.5], [0.5, 0.5], [-0.5, -0.5], [-0.6, 0.5]]") == "no-extra-pixels");
  CHECK(as("[[0.5, -0.5], [0.5, 0.5], [-0.5, -0.5]]") == "no-missing-pixels");
  CHECK(student.message == "Yours leaves pixels empty that the target covers. Look left.");
}

TEST_CASE("judge: triangles that share an edge do not overlap") {
  Building student(R"([{"type": "no-overlap"}])", "square");
  const std::string corners = R"({"positions": [[0, 0], [1, 0], [1, 1], [0, 1]], "indices": )";
  CHECK(student.as(corners + "[0, 1, 2, 0, 2, 3]}") == "passed");
  CHECK(student.as(corners + "[0, 1, 2, 0, 1, 3]}") == "no-overlap");
}

TEST_CASE("judge: an exercise whose solution is wrong gives no verdict") {
  CHECK(Building(R"([{"type": "corners", "count": 5}])").judged()["fault"] ==
        "Its solution fails a check. The number of corners is 4, and should be 5.");
  TestStudent student(
      exerciseOf(litBall(), shadersOf({}, "void main() { gl_FragColor = nothing; }")));
  CHECK(student.judged()["fault"].text().starts_with("Its solution does not work."));
}

TEST_CASE_FIXTURE(Lighting, "judge: the pictures show where an answer differs") {
  const auto pictures = [this] {
    submit();
    ask("pictures", {{"width", 80}, {"height", 60}});
    return finish()["pictures"];
  };
  type("fragment", litFragment);
  set("Shininess", 5);
  CHECK(pictures()["differing"] == 0);
  CHECK(pictures()["pixel"].isNull());
  type("fragment",
       replaced(
           litFragment, "gl_FragColor =",
           "if (gl_FragCoord.x > 40.0 && gl_FragCoord.y > 30.0) diffuse = 0.0; gl_FragColor ="));
  const Json shown = pictures();
  CHECK(shown["differing"].number() > 100);
  CHECK(shown["pixel"].items().at(0).number() > 40);
  CHECK(shown["pixel"].items().at(1).number() > 30);
}

TEST_CASE_FIXTURE(Lighting, "exercise: the solution is shown only on request") {
  CHECK_FALSE(mentions(run("sceneText").text(), "specular"));
  CHECK_FALSE(mentions(writeJson(describe()), "specular"));
  CHECK(
      describe()["exercise"] ==
      json(
          R"({"task": "Do it.", "hints": [], "isStepsOwn": true, "object": "", "file": "fragment"})"));
  submit();
  const Json listings = ask("solution");
  REQUIRE(listings.items().size() == 1);
  CHECK(listings.items()[0]["lines"].items().at(8) == "  vec3 v = normalize(-vPosition);");
}

TEST_CASE_FIXTURE(Lighting, "exercise: an exported step keeps its exercise, whatever was typed") {
  type("fragment", replaced(litFragment, "-vPosition", "vPosition"));
  TestStudent other(writeJson(run("document")));
  CHECK(other.check() == "sign");
  other.type("fragment", litFragment);
  CHECK(other.check() == "passed");
}

TEST_CASE_FIXTURE(Lighting, "exercise: a control that was moved before an export is still varied") {
  run("set", {{"name", "Shininess"}, {"value", 50}});
  TestStudent other(writeJson(run("document")));
  other.type("fragment", litFragment);
  CHECK(other.check() == "passed");
  other.type("fragment", replaced(litFragment, "0.0), shininess)", "0.0), 20.0)"));
  CHECK(other.check() == "other");
}

TEST_CASE("exercise: one that the student has typed is not the step's own") {
  TestStudent student(exerciseOf(litBall(), shadersOf({}, litFragment)));
  CHECK(student.describe()["exercise"]["isStepsOwn"].flag());
  student.edit(JsonObject().add("scene", exerciseOf(litBall(), Json::Members())));
  CHECK_FALSE(student.describe()["exercise"]["isStepsOwn"].flag());
}

TEST_CASE("judge: a count is made in every trial in which the solution has it") {
  TestStudent student(R"({"objects": [{"name": "A", "mesh": {"type": "sphere", "segments": 4}}],
    "controls": [{"name": "Segments", "type": "slider", "sets": "A.mesh.segments", "range": [4, 40], "step": 1}],
    "exercise": {"task": "", "solution": {"background": "red"}, "checks": [{"type": "vertices", "count": [0, 200]}]}})");
  CHECK(student.check() == "passed");
}

TEST_CASE("exercise: it belongs to one step, and a lesson can open on another") {
  const std::string steps = R"("objects": [{"name": "Box", "mesh": "cube"}], "steps": [{"id": "a"},
    {"id": "b", "exercise": {"task": "Move it.", "solution": {"objects": [{"name": "Box", "position": [1, 0, 0]}]}}}, {"id": "c"}]})";
  TestView page("{" + steps);
  CHECK(page.describe()["step"] == 2);
  CHECK(page.describe()["exercise"].isNull());
  CHECK(page.placement("Box").pose.origin == about(0, 0, 0));
  CHECK(page.describe()["lesson"]["steps"].items()[1] ==
        json(R"({"id": "b", "title": "b", "isExercise": true})"));
  CHECK(TestView(R"({"opensOn": "a", )" + steps).describe()["step"] == 0);
}

TEST_CASE("exercise: its faults are reported when the file is loaded, each in its place") {
  const auto faultIn = [](const std::string& exercise, std::string_view cause) {
    const MarkedText marked(R"({"objects": [{"name": "Box", "mesh": "cube"}], "exercise": )" +
                            exercise + "}");
    Texts faults;
    const Json progress = TestView().load(marked.text);
    for (const Json& each : progress["diagnostics"].items())
      faults.push_back(writeJson(each["line"]) + ":" + writeJson(each["column"]) + " " +
                       each["message"].text());
    marked.checkOnlyFault(faults, cause);
  };
  const std::string start = R"({"task": "", "solution": {}, )";
  faultIn(R"(‸{"task": "Do it."})", R"("solution")");
  faultIn(R"({"task": "", "solution": {"objects": [{"name": "Box", ‸"postion": [1, 0, 0]}]}})",
          R"(Did you mean "position"?)");
  faultIn(
      start +
          R"("mistakes": [{"name": "a", "message": "b", "answer": {"background": ‸"nocolour"}}]})",
      "nocolour");
  faultIn(start + R"("mistakes": [{"name": "a", "message": "b", "replace": {‸"x": "y"}}]})",
          "nowhere in the solution's code");
  faultIn(start + R"("checks": [{"type": ‸"equal-edge"}]})", R"(Did you mean "equal-edges"?)");
  faultIn(start + R"("checks": [{"type": "closed", "of": ‸"Bx"}]})", "No object is named");
  faultIn(R"({"task": "", "solution": ‸{"program": "let a;"}})", "the other needs one too");
  faultIn(start + R"("tries": ‸[{"time": 1}]})", R"(Only a "program")");
}

}  // namespace
