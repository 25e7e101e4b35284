#include "glassbox/scene/invisible_bodies.h"

#include <algorithm>

#include "glassbox/math/transform.h"
#include "glassbox/scene/picking.h"
#include "glassbox/scene/walk.h"

namespace glassbox {
namespace {

using Bodies = std::span<const CoordinateSystem* const>;

bool covers(const CoordinateSystem& body, const glm::mat3& worldFromLocal, glm::vec2 worldPoint) {
  const std::optional<glm::vec2> point = localPoint(worldFromLocal, worldPoint);
  return point && shapesContain(body, *point);
}

// The last of `others` that is over or under the body: at its centre or any of 16 places round its
// rim, or with `wholly` at all of them.
const CoordinateSystem* overlapping(const glm::mat3& worldFromBody, Bodies others, bool wholly) {
  const CoordinateSystem* found = nullptr;
  for (int place = 0; place <= 16; ++place) {
    const glm::vec2 point = transformPoint(worldFromBody * rotation(22.5F * place),
                                           glm::vec2(place == 0 ? 0 : 0.99F, 0));
    const CoordinateSystem* here = nullptr;
    for (const CoordinateSystem* other : others) {
      if (covers(*other, other->worldFromLocal(), point) && other->shapes()[0]->color().a >= 1)
        here = other;
    }
    if (wholly == (here == nullptr)) return here;
    found = here;
  }
  return found;
}

void removeBelts(std::vector<Body>& plans) {
  for (Body& plan : plans) {
    plan.belt.reset();
    removeBelts(plan.satellites);
  }
}

// The systems that have shapes: at one point, if that is given.
struct Collector : Visitor {
  std::optional<glm::vec2> worldPoint;
  std::vector<const CoordinateSystem*> found;

  void visitShapes(const CoordinateSystem& system, const Mat3Stack& stack) override {
    if (!worldPoint || covers(system, stack.top(), *worldPoint)) found.push_back(&system);
  }
};

}  // namespace

std::vector<InvisibleBody> findInvisibleBodies(std::vector<Body> plans, double seconds,
                                               const Viewport& viewport, Color background) {
  using Cause = InvisibleBody::Cause;
  removeBelts(plans);
  Mobile mobile({}, plans, 0);
  mobile.setTime(seconds);
  Collector collector;
  walk(mobile.root(), collector);
  const Bodies bodies = collector.found;

  std::vector<InvisibleBody> result;
  for (std::size_t i = 0; i < bodies.size(); ++i) {
    const CoordinateSystem& body = *bodies[i];
    const glm::mat3 worldFromBody = body.worldFromLocal();
    const glm::vec4 center = viewport.clipFromWorld(glm::vec3(glm::vec2(worldFromBody[2]), 0));
    const glm::vec4 radius = viewport.clipFromEye() *
                             glm::vec4(glm::vec2(glm::length(glm::vec2(worldFromBody[0]))), 0, 0);
    const glm::vec2 beyondEdge = glm::max(glm::abs(glm::vec2(center)) - 1.0F, 0.0F);
    const bool blendsIn =
        std::all_of(body.shapes().begin(), body.shapes().end(), [background](const auto& shape) {
          return glm::length(glm::vec3(shape->color() - background)) * shape->color().a < 0.01F;
        });

    InvisibleBody invisible{body.objectName};
    invisible.ndcLow = center - radius;
    invisible.ndcHigh = center + radius;
    invisible.color = body.shapes()[0]->color();
    // Edges are smoothed, so a disc has to be far smaller than a pixel to leave nothing.
    constexpr float faintestDiameter = 0.05F;
    if (radius.x == 0) {
      invisible.cause = Cause::Degenerate;
    } else if (glm::length(beyondEdge / glm::vec2(radius)) > 1) {
      invisible.cause = Cause::OutsideView;
    } else if (radius.x * viewport.size().x < faintestDiameter) {
      invisible.cause = Cause::TooSmall;
    } else if (const auto* cover = overlapping(worldFromBody, bodies.subspan(i + 1), true)) {
      invisible.cause = Cause::Hidden;
      invisible.hiddenBy = cover->objectName;
    } else if (blendsIn && overlapping(worldFromBody, bodies.first(i), false) == nullptr) {
      invisible.cause = Cause::SameAsBackground;
    } else {
      continue;
    }
    result.push_back(invisible);
  }
  return result;
}

std::vector<const CoordinateSystem*> systemsAt(const CoordinateSystem& root, glm::vec2 worldPoint) {
  Collector collector;
  collector.worldPoint = worldPoint;
  walk(root, collector);
  return std::move(collector.found);
}

}  // namespace glassbox
