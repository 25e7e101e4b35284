#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include "glassbox/compose/overlays.h"
#include "glassbox/math/transform.h"

namespace glassbox {
namespace {

// Past this many bodies, overlays would bury the picture that they explain.
constexpr std::size_t mostMarked = 500;

glm::vec3 originOf(const CoordinateSystem& system) {
  return {glm::vec2(system.worldFromLocal()[2]), 0};
}

glm::vec2 pixelOf(const Sketch& sketch, const FlatMobile& bodies, int body) {
  return sketch.viewport().pixelFromWorld({bodies.positions()[body], 0});
}

float radiusInPixels(const Sketch& sketch, const FlatMobile& bodies, int body) {
  return bodies.radius(body) * sketch.viewport().clipFromEye()[1].y * sketch.viewport().size().y /
         2;
}

// The members of belts get no overlays.
template <typename Each>
void forMarkedBodies(const FlatMobile& bodies, Each each) {
  for (const FlatMobile::Group& group :
       bodies.groups().first(std::min(bodies.groups().size(), mostMarked))) {
    if (group.body != nullptr) each(group.first);
  }
}

// A place for a body's name, out past its axes' letters, on the side with most room.
glm::vec2 besideBody(const Sketch& sketch, const FlatMobile& bodies, int body) {
  // In pixels. With this much room, one side is as good as another, and the name can stay put.
  constexpr float ample = 40;
  glm::vec2 best(0);
  float mostRoom = std::numeric_limits<float>::lowest();
  for (const glm::vec2 side : {glm::vec2(0, 1), {0, -1}, {1, 0}, {-1, 0}}) {
    const glm::vec2 place = pixelOf(sketch, bodies, body) +
                            side * (radiusInPixels(sketch, bodies, body) + glm::vec2(46, 25));
    float room = sketch.viewport().contains(place) ? ample : 0;
    forMarkedBodies(bodies, [&](int other) {
      const float gap = glm::distance(place, pixelOf(sketch, bodies, other)) -
                        radiusInPixels(sketch, bodies, other);
      if (other != body) room = std::min(room, gap);
    });
    if (room > mostRoom) {
      mostRoom = room;
      best = place;
    }
  }
  return best;
}

}  // namespace

void sketchFrustum(Sketch& sketch, const Viewport& seen, const Pen& bright) {
  const glm::vec2 low = seen.corner();
  const glm::vec2 high = low + seen.size();
  const std::array<Ray, 4> edges{seen.rayThrough(low), seen.rayThrough({high.x, low.y}),
                                 seen.rayThrough(high), seen.rayThrough({low.x, high.y})};
  const Pen faint{bright.color * Color(1, 1, 1, 0.35F), bright.width / 1.5F, bright.hideable};

  float reach = 1;
  if (const auto* lens = std::get_if<PerspectiveCamera>(&seen.camera())) {
    // A far plane that is far out of sight is not shown. The sides then end just past the target.
    const float distance = glm::distance(lens->eye, lens->target);
    if (lens->farPlane > 3 * distance)
      reach =
          std::max((1.1F * distance - lens->nearPlane) / (lens->farPlane - lens->nearPlane), 0.0F);
    for (const Ray& edge : edges) sketch.line(lens->eye, edge.origin, faint);
  }
  if (const std::optional<LookAt> look = lookAtOf(seen.camera()))
    sketch.dot(look->eye, {bright.color, 8});
  for (std::size_t i = 0; i < edges.size(); ++i) {
    const Ray& edge = edges[i];
    const Ray& next = edges[(i + 1) % edges.size()];
    sketch.line(edge.origin, next.origin, bright);
    sketch.line(edge.origin, edge.at(reach), bright);
    sketch.line(edge.at(reach), next.at(reach), reach == 1 ? bright : faint);
  }
}

void sketchWorldAxes(Sketch& sketch) {
  const Camera& camera = sketch.viewport().camera();
  if (const auto* flat = std::get_if<FlatCamera>(&camera)) {
    // A whole unit where that fits, so that the arrows can be used as a ruler.
    sketch.axes(glm::mat4(1), std::min(1.0F, 0.8F * flat->extent), 2);
  } else if (const std::optional<LookAt> look = lookAtOf(camera)) {
    sketch.axes(glm::mat4(1), std::max(1.5F, glm::distance(look->eye, look->target) / 10), 3);
  }
}

void sketchGrid(Sketch& sketch, Color background) {
  constexpr int reach = 20;
  for (int i = -reach; i <= reach; ++i) {
    const Pen pen{inkOn(background, i == 0 ? 0.35F : 0.11F), 1};
    sketch.line({i, -reach, 0}, {i, reach, 0}, pen);
    sketch.line({-reach, i, 0}, {reach, i, 0}, pen);
  }
}

void sketchOrbits(Sketch& sketch, const FlatMobile& bodies, Color background) {
  forMarkedBodies(bodies, [&](int body) {
    const glm::vec2 center = bodies.center(body);
    const glm::vec2 place = bodies.positions()[body];
    sketch.circle(center, glm::distance(center, place), {inkOn(background, 0.13F), 1});
    // A line from the body to the point that it circles.
    sketch.line({center, 0}, {place, 0}, {inkOn(background, 0.24F), 1});
  });
}

void sketchBodyNames(Sketch& sketch, const FlatMobile& bodies, Color background) {
  forMarkedBodies(bodies, [&](int body) {
    // Until the user zooms in, the names of a planet and its moons would overlap.
    constexpr float leastGap = 44;
    const float gap = glm::distance(pixelOf(sketch, bodies, body),
                                    sketch.viewport().pixelFromWorld({bodies.center(body), 0}));
    if (gap > 0 && gap < leastGap) return;
    const glm::vec2 below(0, radiusInPixels(sketch, bodies, body) + 12);
    sketch.annotate({Annotation::Style::Label, pixelOf(sketch, bodies, body) + below,
                     bodies.name(body), inkOn(background, 0.85F)});
  });
}

void sketchSystem(Sketch& sketch, const CoordinateSystem& system, const FlatMobile& bodies,
                  Color background) {
  const glm::mat3 flat = system.worldFromLocal();
  const glm::mat4 worldFromLocal({flat[0], 0}, {flat[1], 0}, {0, 0, 1, 0}, {originOf(system), 1});
  sketch.axes(worldFromLocal, 1, 2);
  if (const std::optional<int> body = bodies.find(system.objectName)) {
    sketch.annotate({Annotation::Style::Label, besideBody(sketch, bodies, *body), system.name(),
                     inkOn(background)});
  } else {
    const glm::vec3 behindAxes(transformPoint(flat, glm::vec2(-0.1F)), 0);
    sketch.labelBeyond(originOf(system), behindAxes, 12, system.name(), inkOn(background));
  }
}

void sketchSelection(Sketch& sketch, const FlatMobile& bodies, int body, Color background) {
  sketch.annotate({Annotation::Style::Ring, pixelOf(sketch, bodies, body), "", inkOn(background),
                   radiusInPixels(sketch, bodies, body) + 5});
}

}  // namespace glassbox
