// What the built-in lessons draw, through the software pipeline.
#include <doctest/doctest.h>

#include "glassbox/inspect/invisible.h"
#include "support/pixel.h"

namespace glassbox {
namespace {

TEST_CASE("pixels: the first triangle is white on black, with corners at the textbook's places") {
  TestView page("triangle", "draw");
  // (150, 100), (197.43, 150) and (102.57, 150)
  for (const glm::vec2 inside : {glm::vec2(150, 102), {195, 149}, {104, 149}})
    CHECK(Pixel(page, inside).color == glm::vec3(1));
  for (const glm::vec2 outside : {glm::vec2(150, 99), {198, 149}, {101, 149}, {150, 150}})
    CHECK(Pixel(page, outside).color == glm::vec3(0));
}

TEST_CASE("pixels: the torus's square is green, and then shows its coordinates") {
  TestView square("torus", "square");
  const glm::vec3 green = Pixel(square, {150, 150}).color;
  CHECK(green.g > 2 * std::max(green.r, green.b));
  TestView uv("torus", "uv");
  const Pixel left(uv, {110, 150});
  const Pixel upperRight(uv, {190, 110});
  CHECK(upperRight.color.r > left.color.r + 0.2F);
  CHECK(upperRight.color.g > left.color.g + 0.1F);
  CHECK(upperRight.color.b == 0);
}

TEST_CASE("pixels: the sphere is as grey as the cosine of its angle to the light") {
  TestView page("shader-sphere", "varying");
  for (const glm::vec2 point : {glm::vec2(150, 150), {210, 120}, {80, 200}}) {
    const Pixel pixel(page, point);
    const float cosine = glm::dot(glm::normalize(pixel.varyings.at("vNormal")),
                                  glm::normalize(glm::vec3(0.5, 0.2, 1)));
    CHECK(isNear(pixel.color, glm::vec3(std::max(cosine, 0.0F))));
  }
}

TEST_CASE("pixels: in the finished torus, the cube's colour is its position plus a half") {
  TestView page("torus", "options");
  const Pixel pixel(page, page.pixelOf(page.placement("Cube").worldFromModel[3]));
  REQUIRE(pixel.object == "Cube");
  // On a face, one coordinate is 0.5 or -0.5.
  const glm::vec3 fromMiddle = glm::abs(pixel.color - 0.5F);
  CHECK(std::max({fromMiddle.x, fromMiddle.y, fromMiddle.z}) == doctest::Approx(0.5));
}

TEST_CASE("pixels: in every step, each object shows, and no shader meets a hazard") {
  const Json lessons = TestView().run("catalogue");
  int objects = 0;
  for (const Json& lesson : lessons.items()) {
    if (lesson["id"].text() == "planet-mobile") continue;
    TestView page(lesson["id"].text(), "");
    page.resize(64, 64);
    pipeline::Caches caches;
    for (const Json& step : lesson["steps"].items()) {
      const std::string name = lesson["id"].text() + "/" + step["id"].text();
      CAPTURE(name);
      page.startStep(step["id"]);
      inspect::Frame frame(page.drawList(), caches);
      inspect::InvisibleSearch search(frame, {});
      std::int64_t work = INT64_MAX;
      REQUIRE(search.advance(work));
      CHECK(search.found.size() + search.unknown == 0);

      inspect::History row(frame, pipeline::PixelSet(Region{{0, 34}, {64, 1}}), false);
      row.advance(work);
      for (int x = 0; x < 64; x += 5) {
        if (const inspect::Fragment* shown = inspect::shownAmong(row.at({x, 34})))
          CHECK(record(inspect::Invocation(frame, *shown), false).hazards.empty());
      }
      objects += static_cast<int>(frame.objects().size());
    }
  }
  CHECK(objects > 35);
}

}  // namespace
}  // namespace glassbox
