// Each step of the lesson "From triangles to pixels" shows what its text says.
#include <doctest/doctest.h>

#include "support/pixel.h"

namespace glassbox {
namespace {

constexpr glm::vec3 pixelsBackground(16 / 255.0F, 20 / 255.0F, 28 / 255.0F);

struct PixelsPage : TestView {
  explicit PixelsPage(std::string_view step) : TestView("pixels", step) { resize(600, 420); }

  glm::vec3 colorAt(glm::vec3 world) { return Pixel(*this, pixelOf(world)).color; }
  glm::vec3 colorAt(glm::vec3 world, std::string_view camera) {
    return Pixel(*this, pixelOf(world, camera)).color;
  }
  // The colour of a large pixel, away from its dots and from the diagonal.
  glm::vec3 largePixel(float column, float row) { return colorAt({column + 0.8F, row + 0.3F, 0}); }
  void dragTo(std::string_view handle, glm::vec3 world) { drag(knob(handle), pixelOf(world)); }

  // The alpha of each large pixel that a rasterised object fills, by column and row.
  std::map<std::pair<int, int>, float> filled(std::string_view name) {
    std::map<std::pair<int, int>, float> squares;
    const Mesh& mesh = *object(name).mesh;
    for (std::size_t i = 0; i < mesh.positions.size(); i += 4) {
      const glm::ivec2 corner(mesh.positions[i]);
      squares[{corner.x, corner.y}] = mesh.colors[i].a;
    }
    return squares;
  }
  Texts columnAtP(std::size_t column) {
    Texts cells;
    for (const Texts& row : rows("At p")) cells.push_back(row.at(column));
    return cells;
  }
};

float pixelsEdgeFunction(glm::vec2 a, glm::vec2 b, glm::vec2 p) {
  return (b.x - a.x) * (p.y - a.y) - (b.y - a.y) * (p.x - a.x);
}

TEST_CASE("pixels/coverage: a pixel is filled just when its centre is inside") {
  PixelsPage page("coverage");
  const auto checkAgainst = [&page](glm::vec2 a, glm::vec2 b, glm::vec2 c) {
    const auto squares = page.filled("Triangle");
    Region{{0, 0}, {14, 10}}.forEachPixel([&](glm::ivec2 pixel) {
      const glm::vec2 p = glm::vec2(pixel) + 0.5F;
      const float least = std::min(
          {pixelsEdgeFunction(a, b, p), pixelsEdgeFunction(b, c, p), pixelsEdgeFunction(c, a, p)});
      CHECK(squares.contains({pixel.x, pixel.y}) == (least > 0));
    });
  };
  checkAgainst({1.2, 1.8}, {12.8, 3.1}, {5.2, 9.1});
  page.dragTo("Vertex 0", {2.1, 0.7, 0});
  page.dragTo("Vertex 1", {13.2, 1.9, 0});
  page.dragTo("Vertex 2", {9.3, 9.6, 0});
  checkAgainst({2.1, 0.7}, {13.2, 1.9}, {9.3, 9.6});

  page.run("showPrediction");
  CHECK(page.mark("Vertex 1")[0].x - page.mark("Vertex 0")[0].x == about(12.0));
  CHECK(page.filled("Triangle").empty());
}

TEST_CASE("pixels/edges: each edge function changes sign at its own edge") {
  PixelsPage page("edges");
  // At (6.5, 4.5): -7.6 × 1.4 + 6 × 6.3, 4 × 4.6 + 7.3 × 1.3, and 11.6 × 2.7 - 1.3 × 5.3.
  CHECK(page.columnAtP(2) == Texts{"27.16", "27.89", "24.43"});
  page.dragTo("p", {6.6, 1.3, 0});
  CHECK(page.mark("p")[0] == about(6.5, 1.5, 0));
  CHECK(page.columnAtP(2) == Texts{"49.96", "39.89", "−10.37"});
  page.dragTo("p", {0.5, 1.5, 0});
  CHECK(page.columnAtP(2) == Texts{"85.96", "−3.91", "−2.57"});

  // Beyond the amber edge is the amber tint, and beyond the blue edge the blue one.
  CHECK(isNear(page.largePixel(11, 8), {0.25, 0.19, 0.11}));
  CHECK(isNear(page.largePixel(1, 7), {0.06, 0.2, 0.24}));
  page.dragTo("Vertex 2", {0.2, 9.9, 0});
  CHECK(Pixel(page, page.pixelOf({1.8, 7.3, 0})).object == "Triangle");

  page.run("showPrediction");
  CHECK(page.columnAtP(2) == Texts{"−27.16", "−24.43", "−27.89"});
  CHECK(page.filled("Triangle").contains({6, 4}));
}

TEST_CASE("pixels/fill-rule: a centre on the shared edge goes to both, neither or exactly one") {
  PixelsPage page("fill-rule");
  const glm::vec3 amber(0.7, 0.45, 0.1);
  const glm::vec3 blue(0.1, 0.4, 0.65);
  const auto checkDiagonal = [&page](glm::vec3 added) {
    for (const float column : {3.0F, 5.0F, 7.0F})
      CHECK(isNear(page.largePixel(column, column - 1), pixelsBackground + added));
  };
  checkDiagonal(blue);
  page.set("Zero counts as", "Inside");
  checkDiagonal(amber + blue);
  page.set("Zero counts as", "Outside");
  checkDiagonal(glm::vec3(0));
  // The edge now has a slope of 12 in 13, and passes below those centres.
  page.dragTo("C", {9, 7.5, 0});
  checkDiagonal(amber);
  page.set("Zero counts as", "Top-left rule");
  checkDiagonal(amber);

  page.run("showPrediction");
  auto squares = page.filled("Amber");
  CHECK(squares.size() + page.filled("Blue").size() == 16);
  squares.merge(page.filled("Blue"));
  // The centres are in columns 3 to 7 and rows 2 to 6.
  Region{{3, 3}, {4, 4}}.forEachPixel([&](glm::ivec2 pixel) {
    CHECK(squares.contains({pixel.x, pixel.y}));
  });
}

TEST_CASE("pixels/weights: a weight is the opposite part's share of the area") {
  PixelsPage page("weights");
  const glm::vec3 amber = glm::vec3(255, 184, 77) / 255.0F;
  const glm::vec3 blue = glm::vec3(76, 201, 240) / 255.0F;
  const glm::vec3 pink = glm::vec3(244, 114, 182) / 255.0F;
  // Twice the whole area is 9 × 10.5.
  CHECK(page.columnAtP(2) == Texts{"51.75", "20.25", "22.50"});
  CHECK(page.columnAtP(3) == Texts{"0.55", "0.21", "0.24"});
  CHECK(isNear(page.colorAt({3.5, 3.5, 0}, "Pixels"),
               (51.75F * amber + 20.25F * blue + 22.5F * pink) / 94.5F));
  CHECK(isNear(page.colorAt({6, 4, 0}, "Areas"), 0.8F * amber));
  page.dragTo("p", {8.5, 1.5, 0});
  CHECK(isNear(page.colorAt({6, 4, 0}, "Areas"), 0.8F * blue));
  page.dragTo("p", {4.5, 0.5, 0});
  CHECK(page.columnAtP(3)[2] == "−0.05");

  page.run("showPrediction");
  CHECK(page.mark("p")[0] == about(5.5, 3.5, 0));
  CHECK(page.columnAtP(3) == Texts{"0.33", "0.44", "0.24"});
  page.dragTo("Vertex 2", {5, 6, 0});
  CHECK(page.columnAtP(3)[2] == "0.50");
  CHECK(isNear(page.colorAt({5, 8, 0}, "Areas"), pixelsBackground));
}

TEST_CASE("pixels/perspective: only the corrected coordinates have their middle in the middle") {
  PixelsPage page("perspective");
  const auto affineAtMiddle = [&page] {
    const glm::vec3 timesW = Pixel(page, page.pixelOf({0, 0, 0}, "Affine")).varyings.at("timesW");
    return timesW.y / timesW.z;
  };
  const auto correctAtMiddle = [&page] {
    return Pixel(page, page.pixelOf({0, 0, 0}, "Perspective-correct")).varyings.at("vUv").y;
  };
  // The ends are at w = 3 ∓ 1.5 sin(lean). The middle is far w / (near w + far w) up the screen.
  const auto screenShare = [](double lean) { return (3 + 1.5 * std::sin(glm::radians(lean))) / 6; };
  CHECK(correctAtMiddle() == about(0.5).within(0.01));
  CHECK(affineAtMiddle() == about(screenShare(50)).within(0.01));

  const double lean = glm::radians(60.0);
  page.dragTo("Lean", {0, 1.5 * std::cos(lean), -1.5 * std::sin(lean)});
  CHECK(correctAtMiddle() == about(0.5).within(0.01));
  CHECK(affineAtMiddle() == about(screenShare(60)).within(0.01));
  page.run("showPrediction");
  CHECK(affineAtMiddle() == about(0.5).within(0.01));
  for (const glm::vec3 place : {glm::vec3(-0.4, 0.15, 0), {0.4, -0.45, 0}, {0.7, 1.05, 0}})
    CHECK(page.colorAt(place, "Affine") == page.colorAt(place, "Perspective-correct"));
}

TEST_CASE("pixels/depth: the nearest surface wins in any order, and its depth is kept") {
  PixelsPage page("depth");
  page.resize(160, 110);
  const glm::vec3 eye(0, 2.6, 3.9);
  const glm::vec3 ahead = glm::normalize(glm::vec3(0, 0.75, 0) - eye);
  // Of the ball's nearest point, with the near plane at 3 and the far one at 6.2.
  const auto depthOfBall = [&](glm::vec3 centre) {
    const float w = glm::dot(centre + 0.6F * glm::normalize(eye - centre) - eye, ahead);
    return (1 / 3.0 - 1.0 / w) / (1 / 3.0 - 1 / 6.2);
  };
  const auto shownAt = [&page](glm::vec3 world) {
    return Pixel(page, page.pixelOf(world, "Colour")).object;
  };
  const glm::vec3 ball(-0.1, 0.8, 0);
  // On the half of the ring that is nearer, with the ball behind it.
  const glm::vec3 ring(-0.5, 1, 0.58);
  CHECK(page.colorAt(ball, "Depth").r == about(depthOfBall(ball)).within(0.02));
  CHECK(page.colorAt({0, 2.4, 0}, "Depth") == glm::vec3(1));
  CHECK(shownAt(ring) == "Ring");
  page.set("Keep a fragment", "Always");
  CHECK(shownAt(ring) == "Ball");

  page.run("showPrediction");
  CHECK(shownAt(ring) == "Ring");
  CHECK(shownAt(ball) == "Ball");
  CHECK(page.colorAt(ball, "Depth").r == about(depthOfBall(ball)).within(0.02));
  CHECK(shownAt({0, 0.45, 0.3}) == "Ball");
  page.set("Keep a fragment", "Always");
  CHECK(shownAt({0, 0.45, 0.3}) == "Floor");

  page.set("Keep a fragment", "If nearer");
  const glm::vec3 nearer(0.3, 0.8, 0.6);
  page.dragTo("Ball", nearer);
  CHECK(page.colorAt(nearer, "Depth").r == about(depthOfBall(nearer)).within(0.02));
}

TEST_CASE("pixels/multisampling: a pixel is as bright as the share of its samples covered") {
  PixelsPage page("multisampling");
  page.run("showPrediction");
  // The edge is x / 8 above the bottom of row 2, and the samples are at odd eighths.
  const std::array<float, 8> shares{1, 0.75F, 0.75F, 0.5F, 0.5F, 0.25F, 0.25F, 0};
  auto smooth = page.filled("Smooth");
  const auto jagged = page.filled("Jagged");
  for (int column = 0; column < 8; ++column) {
    CHECK(smooth[{column, 2}] == shares.at(column));
    CHECK(jagged.contains({column, 2}) == (column < 4));
  }
  CHECK(isNear(page.colorAt({5.5, 2.4, 0}, "4 samples"),
               glm::mix(pixelsBackground, glm::vec3(224, 154, 47) / 255.0F, 0.25F)));

  page.dragTo("Vertex 1", {7.9, 1, 0});
  CHECK(page.filled("Smooth")[{5, 2}] == 1);
  CHECK(page.filled("Jagged").contains({5, 2}));
}

TEST_CASE("pixels/blending: the last disc has a half share, and the one before it a quarter") {
  PixelsPage page("blending");
  const glm::vec3 a(1, 0.6, 0);
  const glm::vec3 b(0.1, 0.5, 1);
  const glm::vec3 ground(0.06, 0.08, 0.11);
  // Both are on dark checks.
  const glm::vec3 overlap(0.1, 0.1, 0);
  const glm::vec3 onlyA(-0.9, 0.1, 0);
  CHECK(isNear(page.colorAt(onlyA), 0.5F * a + 0.5F * ground));
  CHECK(isNear(page.colorAt(overlap), 0.5F * b + 0.25F * a + 0.25F * ground));
  page.run("showPrediction");
  CHECK(isNear(page.colorAt(overlap), 0.5F * a + 0.25F * b + 0.25F * ground));

  page.set("Alpha", 0.2);
  page.set("Colour of B", "#00ff00");
  page.dragTo("Disc B", {-0.5, 0, 0});
  CHECK(isNear(page.colorAt(onlyA), 0.2F * a + 0.16F * glm::vec3(0, 1, 0) + 0.64F * ground));
}

TEST_CASE("pixels/glass: a near pane that is drawn first hides those behind it") {
  PixelsPage page("glass");
  const glm::vec3 pink(1, 0.35, 0.7);
  const glm::vec3 blue(0.15, 0.75, 1);
  const glm::vec3 amber(1, 0.7, 0.2);
  const auto layered = [](std::initializer_list<glm::vec3> panes) {
    glm::vec3 color = pixelsBackground;
    for (const glm::vec3 pane : panes) color = glm::mix(color, pane, 0.55F);
    return color;
  };
  // The line of sight through here crosses all three panes, and misses the lit floor.
  const glm::vec3 place(0, 1.45, 0);
  CHECK(isNear(page.colorAt(place), layered({pink, blue, amber})));
  page.dragTo("Blue pane", {0.2, 0.85, 1.4});
  CHECK(isNear(page.colorAt(place), layered({pink, blue})));

  page.run("showPrediction");
  CHECK(isNear(page.colorAt(place), layered({amber})));
  page.set("Glass writes depth", false);
  CHECK(isNear(page.colorAt(place), layered({amber, blue, pink})));
}

}  // namespace
}  // namespace glassbox
