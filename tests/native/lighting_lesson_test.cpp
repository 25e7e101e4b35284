// What each step of the lighting lesson teaches, against values from the maths.
#include <doctest/doctest.h>

#include "support/pixel.h"

namespace glassbox {
namespace {

struct LightingPage : TestView {
  explicit LightingPage(std::string_view step) : TestView("lighting", step) { resize(800, 600); }

  glm::vec3 colorAt(glm::vec3 world) { return Pixel(*this, pixelOf(world)).color; }
  glm::vec3 colorAt(glm::vec3 world, std::string_view camera) {
    return Pixel(*this, pixelOf(world, camera)).color;
  }
  glm::vec3 arrow(std::string_view name) {
    const std::vector<glm::vec3> ends = mark(name);
    return glm::normalize(ends[1] - ends[0]);
  }
  void dragTo(std::string_view handle, glm::vec3 world) { drag(knob(handle), pixelOf(world)); }
  void place(std::string_view handle, glm::vec3 at) { set(handle, Json::List{at.x, at.y, at.z}); }

  // The red of the ball (#6488c8) with no highlight.
  static float matt(glm::vec3 n, glm::vec3 l) {
    return 100.0F / 255 * (0.3F + 0.7F * std::max(0.0F, glm::dot(n, l)));
  }
  // The specular term where the ball has that normal.
  float highlight(glm::vec3 n, glm::vec3 l) { return (colorAt(n).r - matt(n, l)) / 0.6F; }
  // The lamp's light on the floor (#9aa0ab), in red, with the encoding and the ambient taken off.
  float lightOnFloor(glm::vec3 at) {
    return std::pow(colorAt(at).r / (154.0F / 255), 2.2F) - 0.03F;
  }

  // `from`, turned towards `to`. Both have length 1.
  static glm::vec3 turned(glm::vec3 from, glm::vec3 to, float degrees) {
    const glm::vec3 across = glm::normalize(to - glm::dot(from, to) * from);
    return std::cos(glm::radians(degrees)) * from + std::sin(glm::radians(degrees)) * across;
  }
};

TEST_CASE("lighting/beam: the patch is 1 / cos θ long, and cos θ as bright") {
  LightingPage page("beam");
  const auto checkPatch = [&page](float cosine) {
    CHECK(page.colorAt({0.5, 0, 0.5}).r == about(cosine).within(0.01));
    CHECK(page.colorAt({1 / cosine - 0.05F, 0, 0.5}).r == about(cosine).within(0.01));
    CHECK(page.colorAt({1 / cosine + 0.05F, 0, 0.5}).r < 0.2F);
  };
  checkPatch(0.7071F);
  page.dragTo("Angle", {0, 1.4, 0});
  checkPatch(1);
  page.run("showPrediction");
  CHECK(page.rows("The beam's slant") == Rows{{"θ", "60°", "cosine 0.50"}});
  checkPatch(0.5F);
}

TEST_CASE("lighting/diffuse: brightness follows n · l, and is the same all round l") {
  LightingPage page("diffuse");
  const glm::vec3 l(-0.64, 0.6, 0.48);
  for (const glm::vec3 n : {l, glm::vec3(0, 0, 1), glm::vec3(0.6, -0.48, 0.64)})
    CHECK(page.colorAt(n).r == about(LightingPage::matt(n, l)).within(0.01));

  const float toP = glm::degrees(std::acos(glm::dot(page.arrow("n"), l)));
  page.run("showPrediction");
  for (const glm::vec3 side : {glm::vec3(0, 0, 1), glm::vec3(0, -0.6, 0.8)}) {
    CHECK(page.colorAt(LightingPage::turned(l, side, toP)).r > 0.95F);
    CHECK(page.colorAt(LightingPage::turned(l, side, toP + 3)).r < 0.4F);
  }

  page.dragTo("P", l);
  CHECK(page.rows("At P")[2][2] == "cosine 1.00");
  const glm::vec3 moved(0.6, 0, 0.8);
  page.dragTo("l", page.mark("P")[0] + 0.8F * moved);
  CHECK(page.colorAt({0, 0, 1}).r == about(LightingPage::matt({0, 0, 1}, moved)).within(0.01));
}

TEST_CASE("lighting/phong: the highlight is where r meets v, and tightens with the power") {
  LightingPage page("phong");
  const glm::vec3 n = page.arrow("n");
  const glm::vec3 l = page.arrow("l");
  CHECK(isNear(page.arrow("r") + l, 2 * glm::dot(n, l) * n));

  // Turning the normal towards l by half of α turns r by α.
  const glm::vec3 peak = glm::normalize(l + page.arrow("v"));
  const glm::vec3 at17 = LightingPage::turned(peak, l, 8.5F);
  CHECK(page.highlight(peak, l) == about(1.0).within(0.02));
  CHECK(page.highlight(at17, l) == about(0.5).within(0.04));
  CHECK(isNear(page.colorAt(peak, "Viewer"), page.colorAt(peak), 0.03F));
  page.run("showPrediction");
  CHECK(page.highlight(peak, l) == about(1.0).within(0.02));
  CHECK(page.highlight(LightingPage::turned(peak, l, 3), l) == about(0.5).within(0.06));
  CHECK(page.highlight(at17, l) < 0.02F);

  const glm::vec3 mattBefore = page.colorAt({0, 0, 1});
  page.drag(page.knob("v"), page.pixelOf(page.mark("r")[1]));
  CHECK(page.rows("At P")[0][2] == "cosine 1.00");
  CHECK(page.colorAt({0, 0, 1}) == mattBefore);
  page.place("P", {0, 0, 1});
  CHECK(page.highlight(n, l) == about(1.0).within(0.03));
  // The inset looks along v.
  CHECK(glm::distance(page.pixelOf(page.arrow("v"), "Viewer"), page.pixelOf({0, 0, 0}, "Viewer")) <
        0.5F);
}

TEST_CASE("lighting/blinn: the highlight is where n meets h, and Phong needs a quarter the power") {
  LightingPage page("blinn");
  const glm::vec3 l = page.arrow("l");
  const glm::vec3 h = glm::normalize(l + page.arrow("v"));
  CHECK(isNear(page.arrow("h"), h));
  const glm::vec3 off = LightingPage::turned(h, l, 10);
  const float blinn = std::pow(std::cos(glm::radians(10.0F)), 32.0F);
  CHECK(page.highlight(off, l) == about(blinn).within(0.03));

  page.run("showPrediction");
  CHECK(page.highlight(h, l) == about(1.0).within(0.02));
  CHECK(page.highlight(off, l) == about(std::pow(std::cos(glm::radians(20.0)), 32)).within(0.03));
  page.set("Shininess", 8);
  CHECK(page.highlight(off, l) == about(blinn).within(0.03));

  page.dragTo("P", h);
  CHECK(isNear(page.arrow("h"), h));
  CHECK(isNear(page.arrow("n"), h));
}

TEST_CASE("lighting/sunset: Phong's highlight is round, and Blinn's is cos θ as wide as tall") {
  LightingPage page("sunset");
  // The gleam that is seen some degrees off the mirror direction, over water with a red of 0.09.
  const auto gleam = [&page](std::string_view model, float sunHeight, glm::vec3 side, float off) {
    const glm::vec3 mirror = LightingPage::turned({0, 0, -1}, {0, -1, 0}, sunHeight);
    const glm::vec3 ray = LightingPage::turned(mirror, side, off);
    return page.colorAt(glm::vec3(0, 1, 0) + ray, model).r - 0.08F;
  };
  const glm::vec3 down(0, -1, 0);
  const glm::vec3 across(1, 0, 0);
  // cos(9.5°) to the 50th is a half, and so is cos(4.75°) to the 200th.
  const auto half = about(0.5).within(0.06);
  CHECK(gleam("Phong", 25, down, 9.5F) == half);
  CHECK(gleam("Phong", 25, across, 9.5F) == half);
  CHECK(gleam("Blinn", 25, down, 9.5F) == half);
  CHECK(gleam("Blinn", 25, across, 9.5F * 0.423F) == half);

  page.run("showPrediction");
  CHECK(gleam("Phong", 7, across, 9.5F) == half);
  CHECK(gleam("Blinn", 7, down, 9.5F) == half);
  CHECK(gleam("Blinn", 7, across, 9.5F * 0.122F) == half);

  page.drag(page.knob("Sun", "Blinn"), {page.knob("Sun", "Blinn").x, 0});
  CHECK(gleam("Blinn", 32, across, 9.5F * 0.53F) == half);
}

TEST_CASE(
    "lighting/shading: a facet has one colour, and Gouraud finds highlights only at vertices") {
  LightingPage page("shading");
  // The vertex 22.5° up and round, and the middle of the cell between it and (0, 0, 1).
  const glm::vec3 vertex(0.3536, 0.3827, 0.8536);
  const glm::vec3 between = (vertex + glm::vec3(0, 0, 1)) / 2.0F;
  CHECK(page.colorAt(vertex, "Gouraud").r > 0.88F);
  CHECK(page.colorAt(vertex, "Per pixel").r > 0.88F);
  CHECK(isNear(page.colorAt({0.1, 0.05, 1}, "Flat"), page.colorAt({0.3, 0.2, 1}, "Flat")));
  CHECK_FALSE(isNear(page.colorAt({0.1, 0.05, 1}, "Flat"), page.colorAt({-0.1, 0.05, 1}, "Flat")));

  page.run("showPrediction");
  CHECK(page.colorAt(between, "Gouraud").r < 0.42F);
  CHECK(page.colorAt(between, "Per pixel").r > 0.95F);
  page.set("Segments", 96);
  CHECK(page.colorAt(between, "Gouraud").r > 0.9F);

  page.drag(page.knob("Light"), page.pixelOf({0, 0, 0}, "The mesh"));
  CHECK(page.colorAt({0, 0, 1}, "Per pixel").r > 0.95F);
}

TEST_CASE("lighting/gamma: half the light is the value 0.73") {
  LightingPage page("gamma");
  const glm::vec3 plain(-1.15, 0, 0);
  const glm::vec3 encoded(1.15, 0, 0);
  const glm::vec3 halfLit = LightingPage::turned({-0.8, 0.36, 0.48}, {0, 0, 1}, 60);
  CHECK(page.colorAt(plain + halfLit).r == about(0.5).within(0.01));
  CHECK(page.colorAt(encoded + halfLit).r == about(0.73).within(0.01));

  page.run("showPrediction");
  float stripes = 0;
  for (const float row : {0.0F, 1.0F, 2.0F, 3.0F})
    stripes += Pixel(page, page.pixelOf({1.5, -1.6, 0}) + glm::vec2(0, row)).color.r / 4;
  CHECK(stripes == about(0.5));
  CHECK(std::pow(page.colorAt({0, -1.6, 0}).r, 2.2F) == about(stripes).within(0.01));

  page.dragTo("Light", encoded);
  CHECK(page.colorAt(plain).r == about(1.0).within(0.01));
}

TEST_CASE("lighting/point: light is the cosine over d², so raising the lamp can brighten a point") {
  LightingPage page("point");
  // As far from the lamp as P is, and clear of the marks. The lamp's intensity is 1.2.
  const glm::vec3 likeP(0.6, 0, 1.7);
  CHECK(page.rows("At P")[0][2] == "length 2.06");
  CHECK(page.rows("At P")[1][2] == "cosine 0.24");
  CHECK(page.lightOnFloor(likeP) / 1.2F == about(0.057).within(0.003));
  page.run("showPrediction");
  CHECK(page.rows("At P")[0][2] == "length 2.44");
  CHECK(page.rows("At P")[1][2] == "cosine 0.57");
  CHECK(page.lightOnFloor(likeP) / 1.2F == about(0.096).within(0.003));

  for (const float height : {1.0F, 2.0F}) {
    page.dragTo("Lamp", {-2, height, 0.5});
    CHECK(page.lightOnFloor({-2, 0, 0.6}) / 1.2F == about(1 / (height * height)).within(0.03));
  }
  page.dragTo("P", {-2, 0, 0.5});
  CHECK(page.rows("At P")[1][2] == "cosine 1.00");
}

TEST_CASE("lighting/spot: only the cone is lit, and nothing casts a shadow") {
  LightingPage page("spot");
  const glm::vec3 lamp(-2, 2.3, 1.2);
  const auto onFloor = [&lamp](glm::vec3 ray) { return lamp - ray * lamp.y / ray.y; };
  const auto unshaded = [&lamp](glm::vec3 at) {
    return 11 * lamp.y / std::pow(glm::distance(lamp, at), 3.0F);
  };
  const glm::vec3 inside = onFloor(LightingPage::turned(page.arrow("s"), {1, 0, 1}, 18));
  const glm::vec3 outside = onFloor(LightingPage::turned(page.arrow("s"), {1, 0, 1}, 30));
  CHECK(page.lightOnFloor(inside) == about(unshaded(inside)).within(0.02));
  CHECK(page.lightOnFloor(outside) == about(0.0).within(0.01));
  page.dragTo("P", outside);
  CHECK(page.rows("From the axis to P")[0][1] == "30°");
  page.dragTo("Aim", outside);
  CHECK(page.rows("From the axis to P")[0][2] == "cosine 1.00");
  page.dragTo("Lamp", {1, 2, 1.2});
  CHECK(isNear(page.mark("s")[0], {1, 2, 1.2}, 0.03F));

  page.run("showPrediction");
  const glm::vec3 toBall = glm::vec3(1.1, 0.45, 0.2) - lamp;
  const float offAxis =
      std::acos(std::min(1.0F, glm::dot(glm::normalize(toBall), page.arrow("s"))));
  CHECK(offAxis + glm::radians(6.0F) < std::asin(0.45F / glm::length(toBall)));
  const glm::vec3 behind(2.25, 0, -0.1);
  CHECK(page.lightOnFloor(behind) == about(unshaded(behind)).within(0.02));
}

}  // namespace
}  // namespace glassbox
