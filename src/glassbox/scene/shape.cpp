#include "glassbox/scene/shape.h"

#include "glassbox/math/containment.h"

namespace glassbox {
namespace {

Mesh fill(const Outline& outline) {
  Mesh mesh;
  for (const glm::vec2& corner : outline) mesh.positions.emplace_back(corner, 0);
  mesh.indices = triangulate(outline);
  return mesh;
}

}  // namespace

bool Disc::contains(glm::vec2 point) const {
  const bool inHole = glm::distance(point, circle_.center) < circle_.holeRadius;
  return discContains(circle_.center, circle_.radius, point) && !inHole;
}

void Disc::paint(Painter& painter) const { painter.disc(circle_, color()); }

Polygon::Polygon(Color color, Outline outline)
    : Shape(color),
      outline_(std::make_shared<Outline>(std::move(outline))),
      triangles_(std::make_shared<Mesh>(fill(*outline_))) {}

bool Polygon::contains(glm::vec2 point) const { return polygonContains(*outline_, point); }

void Polygon::paint(Painter& painter) const { painter.triangles(triangles_, color()); }

void Glow::paint(Painter& painter) const { painter.glow(circle_, color()); }

}  // namespace glassbox
