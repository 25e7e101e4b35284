// The exercises of the lessons from transforms to shadows. Each has a right answer that is unlike
// its solution, and slips are made in that answer.
#include <doctest/doctest.h>

#include "support/test_student.h"

namespace {

using namespace glassbox;

// Writes `answer` in place of the piece `stub` of the starting shader.
class LaterStudent : public TestStudent {
 public:
  LaterStudent(const std::string& lesson, const std::string& step, std::string stage,
               std::string stub, std::string answer)
      : TestStudent(lesson, step),
        stage_(std::move(stage)),
        stub_(std::move(stub)),
        answer_(std::move(answer)) {
    const exercise::Submission given = submission();
    start_ = codeAt(given.start, changedPlaces(given.start, given.solution).at(0),
                    judgeModule.sessions.at(1).files);
  }

  std::string asWritten() { return verdictOn(answer_); }
  std::string with(std::string_view from, std::string_view to) {
    return verdictOn(replaced(answer_, from, to));
  }

 private:
  std::string verdictOn(const std::string& answer) {
    type(stage_, replaced(start_, stub_, answer));
    return check();
  }

  std::string stage_;
  std::string stub_;
  std::string answer_;
  std::string start_;
};

TEST_CASE("transforms/place: the aeroplane's matrix") {
  TestStudent student("transforms", "place");
  const auto with = [&student](const std::string& keys) {
    student.retype(json(R"({"objects": [{"name": "Aeroplane", )" + keys + "}]}"));
    return student.check();
  };
  const auto withRows = [&with](const std::string& rows) {
    return with(R"("matrix": [)" + rows + "]");
  };
  CHECK(with(R"("matrix": null, "position": [0.6, 0.5, -0.4], "rotation": [0, 270, 0],
                "scale": [1, 1, 1.5])") == "passed");
  CHECK(withRows("[0, 0, 1, 0], [0, 1, 0, 0], [-1.5, 0, 0, 0], [0.6, 0.5, -0.4, 1]") ==
        "transposed");
  CHECK(withRows("[0, 0, 1.5, 0.6], [0, 1, 0, 0.5], [-1, 0, 0, -0.4], [0, 0, 0, 1]") == "sign");
  CHECK(withRows("[0, 0, -1.5, 0.6], [0, 1, 0, 0.5], [1, 0, 0, 0.6], [0, 0, 0, 1]") == "order");
}

TEST_CASE("transforms/hinge: the door turns about its pivot") {
  LaterStudent student("transforms", "hinge", "vertex", "// Turn p and n about the pivot here.", R"(
  float a = radians(angle);
  mat3 R = mat3(cos(a), 0, -sin(a), 0, 1, 0, sin(a), 0, cos(a));
  p = R * (p - pivot) + pivot;
  n = R * n;)");
  CHECK(student.asWritten() == "passed");
  CHECK(student.with("radians(angle)", "angle") == "degrees");
  CHECK(student.with("-sin(a), 0, 1, 0, sin(a)", "sin(a), 0, 1, 0, -sin(a)") == "transposed");
  CHECK(student.with("R * (p - pivot)", "(p - pivot) * R") == "order");
  CHECK(student.with("radians(angle)", "radians(55.0)") == "other");
  CHECK(student.with("R * n", "R * (n - pivot) + pivot") == "point-for-direction");
}

TEST_CASE("cameras/aim: lookAt") {
  LaterStudent student("cameras", "aim", "vertex", "return move(vec3(0.0, -0.6, -5.5));", R"(
  vec3 f = normalize(target - eye);
  vec3 s = normalize(cross(f, up));
  vec3 u = cross(s, f);
  return mat4(s.x, u.x, -f.x, 0, s.y, u.y, -f.y, 0, s.z, u.z, -f.z, 0,
              -dot(s, eye), -dot(u, eye), dot(f, eye), 1);)");
  CHECK(student.asWritten() == "passed");
  CHECK(student.with("cross(f, up)", "cross(up, f)") == "order");
  CHECK(student.with("cross(s, f)", "cross(f, s)") == "order");
  CHECK(student.with("normalize(cross(f, up))", "cross(f, up)") == "not-normalised");
}

TEST_CASE("cameras/lens: the perspective matrix") {
  LaterStudent student("cameras", "lens", "vertex",
                       "// Replace this orthographic matrix with your own.", R"(
  float top = near * tan(radians(fov * 0.5));
  return mat4(near / (top * aspect), 0, 0, 0, 0, near / top, 0, 0,
              0, 0, -(far + near) / (far - near), -1,
              0, 0, -2.0 * far * near / (far - near), 0);)");
  CHECK(student.asWritten() == "passed");
  CHECK(student.with("-2.0 * far", "2.0 * far") == "sign");
  CHECK(student.with("radians(fov * 0.5)", "fov * 0.5") == "degrees");
  CHECK(student.with("-1,\n              0, 0, -2.0 * far * near / (far - near)",
                     "-2.0 * far * near / (far - near), 0, 0, -1") == "transposed");
}

TEST_CASE("pixels/fill: barycentric weights") {
  LaterStudent student("pixels", "fill", "fragment",
                       "// Replace this. It fills the box round the triangle.", R"(
  vec2 b = inverse(mat2(v1 - v0, v2 - v0)) * (p - v0);
  if (b.x < 0.0 || b.y < 0.0 || b.x + b.y > 1.0) return outside;
  return c0 + b.x * (c1 - c0) + b.y * (c2 - c0);)");
  CHECK(student.asWritten() == "passed");
  CHECK(student.with(" || b.x + b.y > 1.0", "") == "edge-0-untested");
}

TEST_CASE("pixels/correct: perspective-correct weights") {
  LaterStudent student("pixels", "correct", "fragment", "return b0 * uv0 + b1 * uv1 + b2 * uv2;",
                       R"(
  vec3 k = vec3(b0, b1, b2) / vec3(w0, w1, w2);
  k /= k.x + k.y + k.z;
  return mat3x2(uv0, uv1, uv2) * k;)");
  CHECK(student.asWritten() == "passed");
  CHECK(student.with(") / vec3", ") * vec3") == "times-w");
}

TEST_CASE("lighting/lamp: a point light") {
  LaterStudent student("lighting", "lamp", "fragment",
                       "return vec3(0.2 + 0.12 * normalize(vNormal).y);", R"(
  vec3 toLight = lightPosition - vPosition;
  float cosine = dot(normalize(vNormal), normalize(toLight));
  return lightColor * clamp(cosine, 0.0, 1.0) / dot(toLight, toLight);)");
  CHECK(student.asWritten() == "passed");
  CHECK(student.with("clamp(cosine, 0.0, 1.0)", "cosine") == "not-clamped");
  CHECK(student.with("normalize(vNormal)", "vNormal") == "not-normalised");
  CHECK(student.with("lightPosition - vPosition", "vPosition - lightPosition") == "sign");
}

TEST_CASE("lighting/cone: a spot light") {
  LaterStudent student("lighting", "cone", "fragment", "return 1.0;", R"(
  float c = dot(l, normalize(lightPosition - aim));
  vec2 ends = cos(radians(vec2(outer, inner)));
  float t = clamp((c - ends.x) / (ends.y - ends.x), 0.0, 1.0);
  return t * t * (3.0 - 2.0 * t);)");
  CHECK(student.asWritten() == "passed");
  CHECK(student.with("radians(vec2(outer, inner))", "vec2(outer, inner)") == "degrees");
  CHECK(student.with("normalize(lightPosition - aim)", "lightPosition - aim") == "not-normalised");
}

TEST_CASE("textures/linear: bilinear filtering") {
  LaterStudent student("textures", "linear", "fragment", "return texel(ivec2(floor(uv * size)));",
                       R"(
  vec3 sum = vec3(0.0);
  for (int i = 0; i < 4; ++i) {
    vec2 at = floor(uv * size - 0.5) + vec2(i % 2, i / 2);
    vec2 weight = 1.0 - abs(uv * size - (at + 0.5));
    sum += weight.x * weight.y * texel(ivec2(at));
  }
  return sum;)");
  CHECK(student.asWritten() == "passed");
  CHECK(student.with("1.0 - abs", "abs") == "shares-reversed");
}

TEST_CASE("textures/bumps: a normal map") {
  LaterStudent student("textures", "bumps", "fragment", "return N;", R"(
  vec3 m = texture(normals, vUv).xyz - 0.5;
  return normalize(bumps * (m.x * T + m.y * cross(N, T)) + m.z * N);)");
  CHECK(student.asWritten() == "passed");
  CHECK(student.with("cross(N, T)", "cross(T, N)") == "order");
}

TEST_CASE("shadows/cast: the comparison of depths") {
  LaterStudent student("shadows", "cast", "fragment", "return 1.0;", R"(
  vec3 q = (clip.xyz + clip.w) / (2.0 * clip.w);
  return step(q.z, texture(shadowMap, q.xy).x + bias);)");
  CHECK(student.asWritten() == "passed");
  CHECK(student.with("+ bias", "- bias") == "sign");
}

TEST_CASE("shadows/soften: percentage-closer filtering") {
  LaterStudent student("shadows", "soften", "fragment",
                       "return depth > texture(shadowMap, uv).r ? 0.0 : 1.0;", R"(
  int side = 2 * reach + 1;
  int blocked = 0;
  for (int i = 0; i < side * side; ++i) {
    ivec2 at = ivec2(uv * size) + ivec2(i % side, i / side) - reach;
    if (texelFetch(shadowMap, clamp(at, 0, int(size.x) - 1), 0).r < depth) ++blocked;
  }
  return 1.0 - float(blocked) / float(side * side);)");
  CHECK(student.asWritten() == "passed");
}

}  // namespace
