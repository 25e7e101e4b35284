// Each step of the lesson "Textures" shows what its text says.
#include <doctest/doctest.h>

#include <numbers>

#include "support/pixel.h"

namespace glassbox {
namespace {

// Texels of sprite.png.
constexpr glm::vec3 spriteSky(109 / 255.0F, 179 / 255.0F, 232 / 255.0F);
constexpr glm::vec3 spriteSun(1, 210 / 255.0F, 63 / 255.0F);
constexpr glm::vec3 spriteRoof(216 / 255.0F, 69 / 255.0F, 47 / 255.0F);
constexpr glm::vec3 spriteWall(251 / 255.0F, 243 / 255.0F, 223 / 255.0F);
constexpr glm::vec3 spriteWindow(39 / 255.0F, 80 / 255.0F, 143 / 255.0F);
constexpr glm::vec3 spriteDoor(90 / 255.0F, 56 / 255.0F, 37 / 255.0F);
constexpr glm::vec3 spriteGrass(63 / 255.0F, 155 / 255.0F, 75 / 255.0F);
// And of checker.png.
constexpr float lightCheck = 242 / 255.0F;
constexpr float darkCheck = 26 / 255.0F;

struct TexturesPage : TestView {
  explicit TexturesPage(std::string_view step) : TestView("textures", step) { resize(600, 420); }

  Pixel at(glm::vec3 world) { return {*this, pixelOf(world)}; }
  Pixel at(glm::vec3 world, std::string_view camera) { return {*this, pixelOf(world, camera)}; }
  void dragTo(std::string_view handle, glm::vec3 world) { drag(knob(handle), pixelOf(world)); }
  glm::vec3 directionOf(std::string_view arrow) {
    const std::vector<glm::vec3> ends = mark(arrow);
    return glm::normalize(ends[1] - ends[0]);
  }
};

TEST_CASE("textures/uv: a fragment's coordinates are its vertices', mixed") {
  TexturesPage page("uv");
  // The centroid of A, B and E.
  const auto onFront = [&page] {
    return page.at({0, 0.8 / 3, 2.0 / 3}, "The model").varyings.at("vUv");
  };
  CHECK(isNear(onFront(), {0.5, 0.5 / 3, 0}));
  page.dragTo("E", {0.86, 0.86, 0});
  CHECK(isNear(onFront(), {1.86 / 3, 0.86 / 3, 0}));
  const glm::vec3 tip = page.at({0, 0.776, 0.03}, "The model").color;
  CHECK(isNear(tip / tip.r, glm::vec3(245, 166, 35) / 245.0F, 0.05F));

  // Half as far from the middle of the picture, so everything is twice as large.
  page.run("showPrediction");
  CHECK(isNear(onFront(), {0.5, 1.0 / 3, 0}));
}

TEST_CASE("textures/globe: the spot's width over its height is twice the cosine of its latitude") {
  TexturesPage page("globe");
  // Whether the spot reaches so far east and north of its middle, measured along the globe.
  const auto reaches = [&page](float latitude, float east, float north) {
    const float up = glm::radians(latitude) + north;
    const float round = east / std::cos(up);
    const glm::vec4 local(std::cos(up) * std::sin(round), std::sin(up),
                          std::cos(up) * std::cos(round), 1);
    const glm::vec3 color =
        page.at(page.placement("Globe").worldFromModel * local, "The model").color;
    return color.r > color.b;
  };
  const auto checkShape = [&](float latitude, float ratio) {
    const float height = 0.08F * std::numbers::pi_v<float>;
    CHECK(reaches(latitude, 0, 0.9F * height));
    CHECK_FALSE(reaches(latitude, 0, 1.1F * height));
    CHECK(reaches(latitude, 0.9F * ratio * height, 0));
    CHECK_FALSE(reaches(latitude, 1.1F * ratio * height, 0));
  };
  checkShape(0, 2);
  page.run("showPrediction");
  checkShape(60, 1);
  page.dragTo("Spot", {0.5, 0.75, 0});
  checkShape(45, std::numbers::sqrt2_v<float>);
}

TEST_CASE("textures/wrap: 1.3 reads 0.3, 0.7 or 1") {
  TexturesPage page("wrap");
  const auto outside = [&page](float u, float v) { return page.at({u, v, 0}).color / 0.65F; };
  const auto ringIsAt = [&page](float u, float v) {
    return isNear(page.at({u - 0.05F, v, 0}).color, glm::vec3(1));
  };
  // Row 2 from the bottom has wall at 0.3, the window at 0.7 and sky at 1.
  CHECK(isNear(outside(1.3F, 0.3F), spriteWall));
  CHECK(ringIsAt(0.3F, 0.8F));
  page.set("Wrap", "Mirror");
  CHECK(isNear(outside(1.3F, 0.3F), spriteWindow));
  CHECK(ringIsAt(0.7F, 0.8F));
  page.set("Wrap", "Clamp v only");
  CHECK(isNear(outside(1.45F, 0.3F), spriteDoor));
  CHECK(isNear(outside(1.45F, -0.5F), spriteGrass));
  page.dragTo("P", {-0.6, -0.4, 0});
  CHECK(ringIsAt(0.4F, 0));

  page.run("showPrediction");
  CHECK(isNear(outside(1.3F, 0.3F), spriteSky));
  CHECK(ringIsAt(1, 0.8F));
  CHECK(isNear(outside(2, 0.8F), spriteSun));
  CHECK(isNear(outside(0.8F, 1.6F), spriteSun));
}

TEST_CASE("textures/magnify: nearest jumps and linear slides, and they agree at a texel's centre") {
  TexturesPage page("magnify");
  const auto bar = [&page](std::string_view camera) {
    return page.at({0.5, -0.17, 0}, camera).color;
  };
  // The roof's centres are at v = 4.5 / 8, and the wall's at 3.5 / 8.
  page.dragTo("P", {0.375, 4.25 / 8, 0});
  CHECK(isNear(bar("Nearest"), spriteRoof));
  CHECK(isNear(bar("Linear"), glm::mix(spriteWall, spriteRoof, 0.75F)));
  page.dragTo("P", {0.375, 3.75 / 8, 0});
  CHECK(isNear(bar("Nearest"), spriteWall));
  CHECK(isNear(bar("Linear"), glm::mix(spriteWall, spriteRoof, 0.25F)));

  page.run("showPrediction");
  CHECK(isNear(bar("Nearest"), spriteWindow));
  CHECK(isNear(bar("Linear"), spriteWindow));
}

TEST_CASE("textures/bilinear: each texel's weight is the area of the opposite rectangle") {
  TexturesPage page("bilinear");
  const glm::vec3 a = glm::vec3(255, 184, 77) / 255.0F;
  const glm::vec3 b = glm::vec3(244, 114, 182) / 255.0F;
  const glm::vec3 c = glm::vec3(76, 201, 240) / 255.0F;
  const glm::vec3 d = glm::vec3(139, 124, 246) / 255.0F;
  page.run("showPrediction");
  CHECK(isNear(page.at(page.mark("P")[0], "The blend").color,
               (9.0F * a + 3.0F * b + 3.0F * c + d) / 16.0F));
  CHECK(isNear(page.at({0.23, 0.23, 0}, "The weights").color, d));
  CHECK(isNear(page.at({0.27, 0.23, 0}, "The weights").color, c));
  CHECK(isNear(page.at({0.23, 0.27, 0}, "The weights").color, b));
  CHECK(isNear(page.at({0.27, 0.27, 0}, "The weights").color, a));

  page.dragTo("P", {0.9, 0.1, 0});
  CHECK(isNear(page.at({0.5, 0.5, 0}, "The weights").color, b));
  CHECK(page.mark("s")[1].x == about(0.9));
  CHECK(page.mark("t")[1].y == about(0.1));
}

TEST_CASE("textures/aliasing: a far pixel covers many checks, and shows only one") {
  TexturesPage page("aliasing");
  const char* const above = "The floor, from above";
  const auto isOutline = [&](float x, float y) {
    const glm::vec3 color = page.at({x, y, 0}, above).color;
    return color.r > 0.8F && color.b < 0.5F;
  };
  // A place y pixels below the horizon shows the floor 320 / y checks away, where a pixel is 8 / y
  // checks wide. This checks the footprint's outline, and gives its area.
  const auto footprint = [&](float y) {
    const float further = 320 / (y - 0.5F) - 320 / y;
    const float nearer = 320 / (y + 0.5F) - 320 / y;
    CHECK(isOutline(further * 2.5F / 40, further));
    CHECK(isOutline(nearer * 2.5F / 40, nearer));
    CHECK(isOutline(4 / y, 0));
    CHECK(isOutline(-4 / y, 0));
    CHECK(isNear(page.at({2.5, -y, 0}).color, page.at({0, 0, 0}, above).color));
    return (further - nearer) * 8 / y;
  };
  const float atFirst = footprint(12.5F);
  const float before = page.at({2.5, -12.5, 0}).color.r;
  page.set("Walk", 1.1);
  CHECK(std::abs(page.at({2.5, -12.5, 0}).color.r - before) ==
        about(0.5 * (lightCheck - darkCheck)).within(0.01));

  page.run("showPrediction");
  CHECK(footprint(6.5F) / atFirst == about(8.0).within(1));
  page.dragTo("Pixel", {2.5, -24.5, 0});
  CHECK(footprint(24.5F) < 0.25F);
}

TEST_CASE("textures/mipmaps: the level is the logarithm of the texels that a pixel spans") {
  TexturesPage page("mipmaps");
  const auto levelOf = [](glm::vec3 color) {
    for (int level = 0; level <= 8; ++level) {
      const glm::vec3 phase = 0.68F * static_cast<float>(level) - glm::vec3(0, 2.1, 4.2);
      if (isNear(glm::normalize(color), glm::normalize(0.72F + 0.28F * glm::cos(phase)), 0.03F))
        return level;
    }
    return -1;
  };
  for (int level = 0; level <= 8; ++level)
    CHECK(levelOf(page.at({level + 0.4, 0.4, 0}, "Levels").color) == level);

  // The eye is 1 up and looks down by `dip`, so floor at depth w moves w² / focal for each pixel.
  const double dip = std::atan(0.32);
  const double focal = 0.76 * 420 / 2 / std::tan(glm::radians(22.0));
  const auto floorOfLevel = [&](int level) {
    const double w = std::sqrt(std::exp2(level) / (0.5 * 256) * focal);
    return glm::vec3(0.03, 0, -(w - std::sin(dip)) / std::cos(dip));
  };
  for (const int level : {1, 3, 5})
    CHECK(levelOf(page.at(floorOfLevel(level), "View").color) == level);
  page.run("showPrediction");
  for (const int level : {1, 3, 5})
    CHECK(levelOf(page.at(floorOfLevel(level), "View").color) == level + 1);

  page.set("Tint the levels", false);
  const glm::vec3 grey((lightCheck + darkCheck) / 2);
  CHECK_FALSE(isNear(page.at({5.4, 0.4, 0}, "Levels").color, grey, 0.5F));
  CHECK(isNear(page.at({6.4, 0.4, 0}, "Levels").color, grey));
  CHECK(isNear(page.at(floorOfLevel(7), "View").color, grey));
  page.drag(page.knob("Divider"), page.knob("Divider") + glm::vec2(250, 0));
  CHECK_FALSE(isNear(page.at(floorOfLevel(7), "View").color, grey, 0.1F));
  page.set("Texture", "Bricks");
  const glm::vec3 average = page.at({8.5, 0.5, 0}, "Levels").color;
  CHECK(average.r > average.b + 0.2F);
}

TEST_CASE("textures/normal-map: a flat wall is lit by the normals in the map") {
  TexturesPage page("normal-map");
  page.resize(1200, 840);
  // On the second brick of the top row, whose bevels lean by 45°. Texels count from the top left.
  const auto wallAt = [](float x, float y) { return glm::vec3(x / 128 - 1, 1 - y / 128, 0); };
  const glm::vec3 brick = glm::vec3(199, 101, 66) / 255.0F;
  const auto checkLit = [&](glm::vec3 place, glm::vec3 normal) {
    const glm::vec3 l = glm::normalize(page.mark("Bulb")[0] - place);
    const float light = 0.2F + std::max(glm::dot(glm::normalize(normal), l), 0.0F);
    CHECK(isNear(page.at(place).color, light * brick, 0.03F));
  };
  const auto checkBrick = [&](float lean) {
    checkLit(wallAt(96, 16), {0, 0, 1});
    checkLit(wallAt(96, 4), {0, lean, 1});
    checkLit(wallAt(96, 28), {0, -lean, 1});
    checkLit(wallAt(68, 16), {-lean, 0, 1});
    checkLit(wallAt(124, 16), {lean, 0, 1});
  };
  checkBrick(1);
  page.dragTo("Lamp", {-0.8, 0.85, 0.6});
  CHECK(isNear(page.mark("Bulb")[0], {-0.8, 0.85, 0.6}));
  checkBrick(1);
  page.set("Bumps", 0);
  checkBrick(0);
  CHECK(isNear(page.at(wallAt(96, 16) / 2.0F, "Normals").color, {0.5, 0.5, 1}));

  // The far edge is in one place, beside a brick (y = 16) and beside mortar (y = 32).
  page.run("showPrediction");
  const glm::vec3 along(std::cos(glm::radians(75.0)), 0, -std::sin(glm::radians(75.0)));
  for (const float y : {16.0F, 32.0F}) {
    const glm::vec2 edge = page.pixelOf(along + wallAt(128, y));
    CHECK(Pixel(page, edge - glm::vec2(1.5, 0)).object == "Wall");
    CHECK(Pixel(page, edge + glm::vec2(1.5, 0)).object.empty());
  }
}

TEST_CASE("textures/cube-map: the ball shows the sky in the reflected direction") {
  TexturesPage page("cube-map");
  page.resize(1200, 840);
  const glm::vec3 eye(0, 0, 3.2);
  const auto reflectedAt = [&eye](glm::vec3 n) {
    const glm::vec3 v = glm::normalize(eye - n);
    return 2 * glm::dot(n, v) * n - v;
  };
  const glm::vec3 start(0, 0.5, 0.866);
  const glm::vec3 r = reflectedAt(start);
  CHECK(isNear(page.directionOf("r"), r));
  // The built-in sky goes from haze to blue with the square root of the height.
  CHECK(isNear(page.at(start).color,
               glm::mix(glm::vec3(0.95, 0.88, 0.78), {0.2, 0.45, 0.9}, std::sqrt(r.y)), 0.03F));

  const glm::vec3 low = glm::normalize(glm::vec3(0.15, -0.5, 0.85));
  page.dragTo("P", low);
  CHECK(isNear(page.directionOf("r"), reflectedAt(low), 0.03F));
  CHECK(page.directionOf("r").y < -0.9F);
  const glm::vec3 ground = page.at(low).color;
  CHECK(ground.r > ground.b);

  // Here r is half way between +y and +z, where two faces meet.
  const float tilt = glm::radians(18.5F);
  const glm::vec3 seam(0, std::sin(tilt), std::cos(tilt));
  CHECK(reflectedAt(seam).y == about(reflectedAt(seam).z).within(0.01));
  const glm::vec3 plain = page.at(seam).color;
  page.set("Show the faces", true);
  CHECK(isNear(page.at(seam).color, 0.2F * plain));

  page.run("showPrediction");
  CHECK(glm::dot(page.directionOf("n"), page.directionOf("v")) == about(0.0).within(0.001));
  CHECK(isNear(page.directionOf("r"), -page.directionOf("v")));
}

}  // namespace
}  // namespace glassbox
