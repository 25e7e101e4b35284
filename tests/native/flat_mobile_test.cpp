// The flat arrays are held to the recursive walk, which is simple enough to trust.
#include "glassbox/scene/flat_mobile.h"

#include <doctest/doctest.h>

#include <cmath>
#include <cstdlib>
#include <new>
#include <numbers>

#include "glassbox/compose/batcher.h"
#include "glassbox/math/orbits.h"
#include "glassbox/math/random.h"
#include "glassbox/scene/picking.h"
#include "glassbox/scene/walk.h"
#include "glassbox/wasm/engine/engine.h"
#include "support/test_renderer.h"

namespace {
std::size_t allocations = 0;
}  // namespace

// Counts what the whole test program allocates.
// NOLINTBEGIN(*-no-malloc, *-owning-memory, readability-inconsistent-declaration-parameter-name)
void* operator new(std::size_t size) {
  ++allocations;
  return std::malloc(size);
}
void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
  return operator new(size);
}
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }
// NOLINTEND(*-no-malloc, *-owning-memory, readability-inconsistent-declaration-parameter-name)

namespace {

using namespace glassbox;

constexpr double day = 86400;

Shapes plainDisc() { return {std::make_shared<Disc>(Color(1), Circle{})}; }

Shapes randomLook(Random& random) {
  if (random.between(0, 1) < 0.6F) return plainDisc();
  return {std::make_shared<Disc>(Color(1), Circle{{0.8F, 0}, 0.7F, 0.3F}),
          std::make_shared<Polygon>(Color(1), starOutline(3, 1.5F, 0.4F))};
}

std::vector<Body> randomBodies(Random& random, int depth, int& named) {
  std::vector<Body> bodies(depth == 0 ? 2 : depth > 3 ? 0 : random.next() % 4);
  for (Body& body : bodies) {
    body.name = "B" + std::to_string(++named);
    body.distance = random.between(0, 0.5F);
    body.radius = random.between(0.05F, 0.4F);
    body.phase = random.between(-720, 720);
    body.rate = random.between(-200, 200) / 3.0;
    body.spin = random.between(-200, 200) / 7.0;
    body.hangsFrom = random.next() % 4 == 0 ? HangsFrom::Body : HangsFrom::Orbit;
    body.shapes = randomLook(random);
    if (random.next() % 4 == 0) {
      const int count = static_cast<int>(random.next() % 5);
      body.belt = {body.name + " belt", count,     {0.1F, 0.6F},      {0.02F, 0.1F},
                   {-40, 40},           {-90, 90}, randomLook(random)};
    }
    body.satellites = randomBodies(random, depth + 1, named);
  }
  return bodies;
}

struct Recorder : Visitor {
  std::vector<std::pair<std::string, glm::mat3>> drawn;

  void visitShapes(const CoordinateSystem& system, const Mat3Stack& stack) override {
    drawn.emplace_back(system.objectName, stack.top());
  }
};

// Notes the radius of each disc that reaches GL, in order.
struct RecordingSink : BatchSink {
  const FlatMobile* bodies = nullptr;
  float pixelsPerUnit = 0;
  int calls = 0;
  std::vector<float> radii;

  void points(int first, int count) override {
    ++calls;
    for (int body = first; body < first + count; ++body) {
      const float radius = (*bodies->sprites())[body].radius * pixelsPerUnit;
      if (radius > 0 && radius <= Batcher::largestPointRadius) radii.push_back(radius);
    }
  }
  void triangles(std::span<const BatchVertex> vertices) override {
    ++calls;
    for (std::size_t i = 0; i < vertices.size(); i += 6) radii.push_back(vertices[i].circle.x);
  }
};

// In a picture of 200 x 200, where a unit is 100 pixels.
RecordingSink batched(const std::vector<Body>& bodies) {
  FlatMobile flat(bodies, 1);
  flat.setTime(0);
  RecordingSink sink;
  sink.bodies = &flat;
  sink.pixelsPerUnit = 100;
  const Canvas canvas{{200, 200}, {200, 200}};
  Batcher().run(flat, PixelSpace(Viewport(FlatCamera{}, {0, 0}, canvas.size), canvas), sink);
  return sink;
}

Body discAt(float distance, float radius) {
  Body body;
  body.distance = distance;
  body.radius = radius;
  body.shapes = plainDisc();
  return body;
}

TEST_CASE("the SIMD sine and cosine are as good as a float, even after a day") {
  Random random(1);
  constexpr std::size_t count = 400;
  const std::vector<float> distances(count, 1);
  std::vector<float> phases;
  std::vector<double> rates;
  for (std::size_t i = 0; i < count; ++i) {
    phases.push_back(random.between(0, 1));
    rates.push_back(random.between(-3, 3) / 3.0);
  }
  std::vector<glm::vec2> offsets(count);
  for (const double seconds : {0.0, 0.37, day + 0.37}) {
    orbitOffsets(distances, phases, rates, seconds, offsets);
    for (std::size_t i = 0; i < count; ++i) {
      const double angle = 2 * std::numbers::pi * (phases[i] + rates[i] * seconds);
      CHECK(glm::distance(glm::dvec2(offsets[i]), {std::cos(angle), std::sin(angle)}) < 2e-6);
    }
  }
}

TEST_CASE("on random trees the flat arrays give the walk's order, matrices and picks") {
  int hits = 0;
  for (std::uint64_t seed = 0; seed < 25; ++seed) {
    Random random(seed);
    int named = 0;
    const std::vector<Body> bodies = randomBodies(random, 0, named);
    Mobile tree({}, bodies, seed);
    FlatMobile flat(bodies, seed);
    for (const double seconds : {0.0, 2.5, day}) {
      CAPTURE(seed);
      CAPTURE(seconds);
      tree.setTime(seconds);
      flat.setTime(seconds);
      Recorder walked;
      walk(tree.root(), walked);
      REQUIRE(flat.size() == walked.drawn.size());
      for (int body = 0; body < flat.size(); ++body) {
        const auto& [name, matrix] = walked.drawn[body];
        CHECK(flat.name(body) == name);
        CHECK(flat.find(name) == body);
        const glm::mat3 gap = flat.worldFromBody(body) - matrix;
        CHECK(glm::length(gap[0]) + glm::length(gap[1]) + glm::length(gap[2]) < 1e-5F);
      }
      for (int click = 0; click < 15; ++click) {
        const glm::vec2 point(random.between(-1, 1), random.between(-1, 1));
        const CoordinateSystem* expected = pickSystem(tree.root(), point);
        const std::optional<int> picked = flat.pick(point);
        CHECK((picked ? flat.name(*picked) : "") ==
              (expected == nullptr ? "" : expected->objectName));
        hits += picked ? 1 : 0;
      }
    }
  }
  CHECK(hits > 200);
}

TEST_CASE("only the names that a belt really has are found") {
  std::vector<Body> bodies{discAt(0, 1)};
  bodies[0].belt = {"Rock", 12, {1, 2}, {1, 1}, {}, {}, plainDisc()};
  const FlatMobile flat(bodies, 0);
  CHECK(flat.find("Rock 12") == 12);
  for (const char* name : {"Rock", "Rock ", "Rock 0", "Rock 13", "Rock 01", "Rock 1x", "Rock -1",
                           "Rock_1", "Rock 99999999999"}) {
    CAPTURE(name);
    CHECK_FALSE(flat.find(name).has_value());
  }
}

TEST_CASE("batching keeps every visible disc, in order, in a bounded number of calls") {
  for (const int oneLargeIn : {3, 100, 1000, 100000}) {
    Random random(oneLargeIn);
    std::vector<Body> bodies;
    for (int i = 0; i < 3000; ++i) {
      const bool large = random.next() % oneLargeIn == 0;
      bodies.push_back(
          discAt(0.5F, large ? random.between(0.32F, 2) : random.between(0.001F, 0.3F)));
    }
    const RecordingSink sink = batched(bodies);
    REQUIRE(sink.radii.size() == bodies.size());
    for (std::size_t i = 0; i < bodies.size(); ++i)
      CHECK(sink.radii[i] == doctest::Approx(100 * bodies[i].radius));
    // A run of points has at least 64 bodies, and there is a call of triangles between two runs.
    CHECK(sink.calls <= (oneLargeIn == 100000 ? 1 : 2 * 3000 / 64 + 1));
  }
}

TEST_CASE(
    "a large disc is drawn if its edge reaches the picture, and splits no run if it does not") {
  std::vector<Body> bodies(200, discAt(0.5F, 0.01F));
  bodies[100] = discAt(3, 1.9F);
  CHECK(batched(bodies).calls == 1);
  bodies[100].radius = 2.1F;
  CHECK(batched(bodies).calls == 3);
}

TEST_CASE("a frame of a batched scene allocates nothing") {
  Engine engine;
  engine.shared.setRenderer(std::make_unique<TestRenderer>());
  engine.run(1, JsonObject().add("do", "open").add("file", "scene"),
             R"({"show": {"orbits": true}, "bodies": [
    {"name": "Sun", "radius": 0.4, "belt": {"count": 1000, "distance": [0.5, 0.9]},
     "satellites": [{"distance": 0.5, "rate": 9, "shapes": [{"type": "rock"}]}]}]})");
  View& view = engine.session(1).view;
  view.selected = "Asteroid 7";
  view.draw();

  const std::size_t before = allocations;
  for (int frame = 0; frame < 10; ++frame) {
    view.advance(1.0 / 60);
    view.draw();
  }
  const std::size_t during = allocations - before;
  CHECK(before > 0);
  CHECK(during == 0);
  CHECK(view.counts().drawCalls == 3);
  CHECK(view.bodyCount() == 1002);
}

}  // namespace
