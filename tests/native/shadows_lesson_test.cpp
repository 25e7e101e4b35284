// What each step of the shadows lesson teaches, against values from the maths.
#include <doctest/doctest.h>

#include <glm/gtc/matrix_transform.hpp>

#include "support/pixel.h"

namespace glassbox {
namespace {

struct ShadowsPage : TestView {
  explicit ShadowsPage(std::string_view step) : TestView("shadows", step) { resize(800, 600); }

  // All from one frame, so that its passes are drawn only once.
  std::vector<glm::vec3> colorsAt(const std::vector<glm::vec3>& places,
                                  std::string_view camera = "") {
    pipeline::Caches caches;
    inspect::Frame frame(drawList(), caches);
    std::vector<glm::ivec2> pixels(places.size());
    for (std::size_t i = 0; i < places.size(); ++i)
      pixels[i] =
          view().canvas.pixelAt(camera.empty() ? pixelOf(places[i]) : pixelOf(places[i], camera));
    inspect::History history(frame, pipeline::PixelSet(pixels), false);
    std::int64_t work = INT64_MAX;
    history.advance(work);
    std::vector<glm::vec3> colors(places.size());
    for (std::size_t i = 0; i < places.size(); ++i)
      colors[i] = colorFrom(frame, pixels[i], history.at(pixels[i]));
    return colors;
  }

  // The share of the sun that the floor gets at each place, from the red of the shader's last line.
  std::vector<float> litAt(const std::vector<glm::vec3>& places, float floorRed = 213.0F / 255,
                           float cosine = sun().y) {
    std::vector<float> shares;
    for (const glm::vec3 color : colorsAt(places))
      shares.push_back((color.r / floorRed - 0.44F) / (0.8F * cosine));
    return shares;
  }
  // "#" for each place that is in shadow, and "." for each that is lit.
  std::string shadowsAt(const std::vector<glm::vec3>& places) {
    std::string marks;
    for (const float share : litAt(places)) marks += share < 0.5F ? '#' : '.';
    return marks;
  }

  static glm::vec3 sun() { return glm::normalize(glm::vec3(-2.25, 1.928, 0.47)); }
  static glm::vec3 ball() { return {0.15, 0.62, 1.15}; }
  static glm::vec3 shadowOf(glm::vec3 point, glm::vec3 l = sun()) {
    return point - l * point.y / l.y;
  }
  // The light's eye is 3 from the origin, and its box runs from 1 to 5.
  static float depthOf(glm::vec3 point) { return (3 - glm::dot(point, sun()) - 1) / 4; }

  static std::vector<glm::vec3> row(glm::vec3 from, glm::vec3 to, int count) {
    std::vector<glm::vec3> places(count);
    for (int i = 0; i < count; ++i)
      places[i] = glm::mix(from, to, (static_cast<float>(i) + 0.5F) / static_cast<float>(count));
    return places;
  }
  static double shareDark(const std::string& marks) {
    return static_cast<double>(std::count(marks.begin(), marks.end(), '#')) /
           static_cast<double>(marks.size());
  }
};

TEST_CASE("shadows/texture: the screen shows the second camera's view, at any size of texture") {
  ShadowsPage page("texture");
  const auto onScreen = [&page](glm::vec2 uv) {
    return glm::vec3(page.placement("Screen").worldFromModel * glm::vec4(uv - 0.5F, 0, 1));
  };
  const auto showsMarble = [&](glm::vec3 eye) {
    const glm::vec4 clip = glm::perspective(glm::radians(36.0F), 4.0F / 3, 0.55F, 5.0F) *
                           glm::lookAt(eye, {0, 0.3, 0}, {0, 1, 0}) *
                           glm::vec4(-0.3, 0.24, 0.55, 1);
    const glm::vec3 color = page.colorsAt({onScreen(glm::vec2(clip) / clip.w / 2.0F + 0.5F)})[0];
    return color.b > 0.45F && color.b > color.r + 0.2F;
  };
  const glm::vec3 first(-1.5, 1.05, 1.8);
  const glm::vec3 second(1.2, 1.05, 2.2);
  page.drag(page.knob("Camera"), page.pixelOf(second));
  CHECK(showsMarble(second));

  page.run("showPrediction");
  CHECK(showsMarble(first));
  const glm::vec2 texels(32, 24);
  const std::vector<glm::vec3> block = page.colorsAt(
      {onScreen(glm::vec2(20.2, 8.2) / texels), onScreen(glm::vec2(20.8, 8.8) / texels)});
  CHECK(block[0] == block[1]);
}

TEST_CASE("shadows/filter: past the divider, a texel is the weighted sum of the nine round it") {
  ShadowsPage page("filter");
  // Among the bricks. The picture is 4 by 3, with 40 texels to the unit.
  const glm::vec3 middle(-0.4875, 0.4125, 0);
  std::vector<glm::vec3> nine;
  for (const float y : {-0.025F, 0.0F, 0.025F}) {
    for (const float x : {-0.025F, 0.0F, 0.025F}) nine.push_back(middle + glm::vec3(x, y, 0));
  }
  page.drag(page.knob("Divider"), page.pixelOf({1, -1.1, 0}));
  const std::vector<glm::vec3> plain = page.colorsAt(nine);
  glm::vec3 sum(0);
  for (const glm::vec3 each : plain) sum += each;
  REQUIRE_FALSE(isNear(plain[4], sum / 9.0F, 0.02F));
  const auto gives = [&](glm::vec3 expected) {
    page.set("Divider", -1);
    return isNear(page.colorsAt({middle})[0], glm::clamp(expected, 0.0F, 1.0F));
  };
  CHECK(gives(sum / 9.0F));
  page.set("Kernel", "Sharpen");
  CHECK(gives(5.0F * plain[4] - plain[1] - plain[3] - plain[5] - plain[7]));
  page.run("showPrediction");
  CHECK(isNear(page.colorsAt({{1.8, 1.1, 0}})[0], glm::vec3(0)));
  CHECK(gives(9.0F * plain[4] - sum));
}

TEST_CASE("shadows/map: the map holds the depth of the first thing that each ray meets") {
  ShadowsPage page("map");
  const glm::vec3 floor(0.6, 0, 0);
  const glm::vec3 shadow = ShadowsPage::shadowOf(ShadowsPage::ball());
  const std::vector<glm::vec3> greys = page.colorsAt({floor, shadow, {0, 2, 0}}, "From the sun");
  const glm::vec3 frontOfBall = ShadowsPage::ball() + 0.36F * ShadowsPage::sun();
  CHECK(greys[0].r == about(ShadowsPage::depthOf(floor)).within(0.01));
  CHECK(greys[1].r == about(ShadowsPage::depthOf(frontOfBall)).within(0.01));
  CHECK(greys[2].r == 1);

  // From the sun, the ball is in front of its shadow.
  page.run("showPrediction");
  const glm::vec3 seen = page.colorsAt({shadow}, "From the sun")[0];
  CHECK(seen.r == about(127.0 / 255 * (0.38 + 0.06 * ShadowsPage::sun().y + 0.8)).within(0.01));

  const glm::vec3 moved(0, 0.8, 0.6);
  page.drag(page.knob("Sun"), page.pixelOf(2.1F * moved));
  const glm::vec3 newShadow = ShadowsPage::shadowOf(ShadowsPage::ball(), moved);
  CHECK(glm::distance(page.pixelOf(newShadow, "From the sun"),
                      page.pixelOf(ShadowsPage::ball(), "From the sun")) < 1);
  CHECK(page.shadowsAt({shadow}) == ".");

  page.set("The sun's box", "Drawn");
  CHECK(page.view().scene().marks.front().visible);
}

TEST_CASE("shadows/compare: the stored depth stops short of P only where P is in shadow") {
  ShadowsPage page("compare");
  // Whether the thick rod, and not the thin one, is seen a little way up the ray from P.
  const auto storedReachesP = [&page] {
    const glm::vec3 color = page.colorsAt({page.mark("P")[0] + 0.3F * ShadowsPage::sun()})[0];
    REQUIRE(color.r == 1);
    return isNear(color, glm::vec3(255, 209, 102) / 255.0F);
  };
  const glm::vec3 shadow = ShadowsPage::shadowOf(ShadowsPage::ball());
  const glm::vec3 underBall = ShadowsPage::ball() * glm::vec3(1, 0, 1);
  REQUIRE(glm::distance(page.mark("P")[0], shadow) < 0.1F);
  CHECK_FALSE(storedReachesP());
  page.drag(page.knob("P", "The scene"), page.pixelOf({-0.5, 0, 1.35}));
  CHECK(storedReachesP());
  CHECK(page.shadowsAt({shadow, underBall}) == "#.");
  page.run("showPrediction");
  CHECK(isNear(page.mark("P")[0], underBall));
  CHECK(storedReachesP());
}

TEST_CASE("shadows/acne: with no bias half of the open floor is dark, at any size of map") {
  ShadowsPage page("acne");
  const std::vector<glm::vec3> open = ShadowsPage::row({-0.8, 0, 1.7}, {0.6, 0, 1.7}, 120);
  const auto stripesIn = [](const std::string& marks) {
    int stripes = 0;
    for (std::size_t i = 1; i < marks.size(); ++i) stripes += marks[i] > marks[i - 1] ? 1 : 0;
    return stripes;
  };
  // The row crosses 1.4 × 0.979 × cos 50° = 0.88 of the map's 4.2 units: one stripe for each texel.
  const std::string coarse = page.shadowsAt(open);
  CHECK(ShadowsPage::shareDark(coarse) == about(0.5).within(0.07));
  CHECK(stripesIn(coarse) == about(0.88 / 4.2 * 64).within(1));
  page.run("showPrediction");
  const std::string fine = page.shadowsAt(open);
  CHECK(ShadowsPage::shareDark(fine) == about(0.5).within(0.07));
  CHECK(stripesIn(fine) == about(0.88 / 4.2 * 128).within(1));

  // With the sun in front, the stripes run along the row.
  page.set("Texels across", "32");
  page.drag(page.knob("Sun"), page.pixelOf(2.1F * glm::vec3(0, 0.8, 0.6)));
  CHECK(stripesIn(page.shadowsAt(open)) <= 1);
}

TEST_CASE("shadows/slope: the floor is clear once the bias reaches (w / 2) tan θ") {
  ShadowsPage page("slope");
  // Along the floor under one texel, which is 0.5 / cos θ long.
  const auto shareDark = [&page](float degrees) {
    const float length = 0.5F / std::cos(glm::radians(degrees));
    double dark = 0;
    for (const glm::vec3 color : page.colorsAt(ShadowsPage::row({0, 0, 0}, {length, 0, 0}, 50)))
      dark += color.r < 0.5F ? 0.02 : 0;
    return dark;
  };
  CHECK(shareDark(45) == about(0.5).within(0.08));
  page.set("Bias", 0.2);
  CHECK(shareDark(45) == about(0.1).within(0.05));
  page.set("Bias", 0.25);
  CHECK(shareDark(45) == 0);

  page.set("Bias", 0);
  page.drag(page.knob("l"), page.pixelOf({-0.5, 0.866, 0}));
  CHECK(shareDark(30) == about(0.5).within(0.1));

  page.run("showPrediction");
  CHECK(shareDark(65) == about((0.536 - 0.3) / (2 * 0.536)).within(0.05));
  page.set("Bias", 0.54);
  CHECK(shareDark(65) == 0);
}

TEST_CASE("shadows/bias: a little clears the floor, and a lot parts a shadow from its wall") {
  ShadowsPage page("bias");
  CHECK(glm::degrees(std::acos(ShadowsPage::sun().y)) == about(50.0).within(0.1));
  const std::vector<glm::vec3> open = ShadowsPage::row({-0.8, 0, 1.7}, {0.6, 0, 1.7}, 40);
  page.set("Bias", 0.005);
  CHECK(ShadowsPage::shareDark(page.shadowsAt(open)) > 0.1);
  page.set("Bias", 0.01);
  CHECK(ShadowsPage::shareDark(page.shadowsAt(open)) < 0.03);

  // The shadows of points in the wall, which are 0.16, 0.39 and 0.78 from them along the rays.
  std::vector<glm::vec3> behindWall;
  for (const float height : {0.1F, 0.25F, 0.5F})
    behindWall.push_back(ShadowsPage::shadowOf({-1.3, height, 0.35}));
  CHECK(page.shadowsAt(behindWall) == "###");
  page.run("showPrediction");
  CHECK(page.shadowsAt(behindWall) == "..#");
}

TEST_CASE("shadows/pcf: a point is as lit as the share of the texels round it that miss the ball") {
  ShadowsPage page("pcf");
  // The light comes along (0.6, -0.8, 0), and a texel is 4.2 / 28 = 0.15 wide.
  const auto centreOf = [](int along, int across) {
    return 0.15F * glm::vec3((static_cast<float>(along) + 0.5F) / 0.8F, 0,
                             static_cast<float>(across) + 0.5F);
  };
  const auto misses = [&](int along, int across) {
    const glm::vec3 toBall = glm::vec3(-0.7, 1.05, 0) - centreOf(along, across);
    return glm::length(glm::cross(toBall, {-0.6, 0.8, 0})) > 0.5F;
  };
  std::vector<glm::vec3> edge;
  for (int along = 1; along < 6; ++along) edge.push_back(centreOf(along, -2));
  const auto litAlongEdge = [&] { return page.litAt(edge, 168.0F / 255, 0.8F); };

  page.drag(page.knob("P"), page.pixelOf(centreOf(0, 3)));
  const std::vector<glm::vec3> dots = page.colorsAt({centreOf(1, 2), centreOf(1, 4)});
  CHECK((dots[0].r > 0.9F) == misses(1, 2));
  CHECK((dots[1].r > 0.9F) == misses(1, 4));
  CHECK(misses(1, 2) != misses(1, 4));

  for (const auto& [option, reach] : {std::pair("1 × 1", 0), {"3 × 3", 1}, {"5 × 5", 2}}) {
    page.set("Tests", option);
    const std::vector<float> lit = litAlongEdge();
    for (int along = 1; along < 6; ++along) {
      double passed = 0;
      for (int x = -reach; x <= reach; ++x) {
        for (int y = -reach; y <= reach; ++y) passed += misses(along + x, y - 2) ? 1 : 0;
      }
      CHECK(lit[along - 1] == about(passed / std::pow(2 * reach + 1, 2)).within(0.015));
    }
  }

  page.run("showPrediction");
  for (const float share : litAlongEdge()) CHECK(std::abs(share - 0.5F) > 0.48F);
}

TEST_CASE("shadows/fit: a larger box blurs the edge, and a smaller one cuts the shadow off") {
  ShadowsPage page("fit");
  // Across the light, the ball's middle is 1.16 from the box's, and its radius is 0.36.
  const glm::vec3 across = glm::normalize(glm::cross({0, 1, 0}, ShadowsPage::sun()));
  const glm::vec3 shadow = ShadowsPage::shadowOf(ShadowsPage::ball());
  const std::vector<glm::vec3> places{shadow - 0.25F * across, shadow + 0.25F * across,
                                      shadow + 0.345F * across, shadow + 0.45F * across};
  CHECK(page.shadowsAt(places) == "###.");
  page.run("showPrediction");
  CHECK(page.shadowsAt(places) == "#...");
  // A texel is now 16 / 512 = 0.03 wide, so the ramp reaches 0.015 into the shadow and more.
  page.set("Box extent", 8);
  CHECK(page.litAt(places)[2] == about(0.3).within(0.25));
}

}  // namespace
}  // namespace glassbox
