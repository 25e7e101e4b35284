#include "glassbox/compose/batcher.h"

#include <algorithm>

#include "glassbox/math/transform.h"

namespace glassbox {
namespace {

// Larger batches are split, so that a million rocks need not all be in memory at once.
constexpr std::size_t mostVerticesInACall = 1U << 17U;

glm::u8vec4 bytesOf(Color color) { return {255.0F * color + 0.5F}; }

bool isSmall(const FlatMobile::Sprite& sprite, const PixelSpace& space) {
  return sprite.radius > 0 && sprite.radius * space.scale.y <= Batcher::largestPointRadius;
}

bool reachesPicture(glm::vec2 center, float reach, const PixelSpace& space) {
  return center.x > -reach && center.y > -reach && center.x < space.size.x + reach &&
         center.y < space.size.y + reach;
}

}  // namespace

PixelSpace::PixelSpace(const Viewport& viewport, const Canvas& canvas)
    : size(viewport.size() * canvas.pixelRatio()),
      scale(glm::vec2(viewport.clipFromEye()[0].x, viewport.clipFromEye()[1].y) * size / 2.0F),
      offset((glm::vec2(viewport.clipFromWorld({0, 0, 0})) + 1.0F) * size / 2.0F) {}

void Batcher::run(const FlatMobile& bodies, const PixelSpace& space, BatchSink& sink) {
  bodies_ = &bodies;
  space_ = &space;
  sink_ = &sink;
  const glm::mat3 pixelFromWorld = translation(space.offset) * scaling(space.scale);
  const bool allSmall = isSmall({bodies.largestPlainRadius(), {}}, space);
  const std::vector<FlatMobile::Sprite>& sprites = *bodies.sprites();

  int runStart = 0;
  for (const FlatMobile::Group& group :
       bodies.groups().first(allSmall ? 0 : bodies.groups().size())) {
    for (int body = group.first; body < group.first + group.count; ++body) {
      if (isSmall(sprites[body], space)) continue;
      const glm::vec2 center = bodies.positions()[body] * space.scale + space.offset;
      if (!reachesPicture(center, group.reach * bodies.radius(body) * space.scale.y + 1, space))
        continue;

      addSmallBodies(runStart, body);
      runStart = body + 1;
      pixelFromShape_ = pixelFromWorld * bodies.worldFromBody(body);
      for (const auto& shape : group.shapes()) shape->paint(*this);
    }
  }
  addSmallBodies(runStart, bodies.size());
  flush();
}

void Batcher::addSmallBodies(int first, int end) {
  // A short run is cheaper as quads than as two more draw calls. This also bounds their number.
  if (end - first >= std::max(64, bodies_->size() / 64)) {
    flush();
    sink_->points(first, end - first);
    return;
  }
  for (int body = first; body < end; ++body) {
    const FlatMobile::Sprite& sprite = (*bodies_->sprites())[body];
    if (!isSmall(sprite, *space_)) continue;
    addQuad(bodies_->positions()[body] * space_->scale + space_->offset,
            {sprite.radius * space_->scale.y, 0, ShapeKind::Disc}, sprite.color);
  }
}

void Batcher::flush() {
  if (!vertices_.empty()) sink_->triangles(vertices_);
  vertices_.clear();
}

void Batcher::makeRoom(std::size_t more) {
  if (vertices_.size() + more > mostVerticesInACall) flush();
}

void Batcher::disc(const Circle& circle, Color color) { addCircle(ShapeKind::Disc, circle, color); }
void Batcher::glow(const Circle& circle, Color color) { addCircle(ShapeKind::Glow, circle, color); }

void Batcher::addCircle(ShapeKind kind, const Circle& circle, Color color) {
  const float pixels = glm::length(transformDirection(pixelFromShape_, {1, 0}));
  addQuad(transformPoint(pixelFromShape_, circle.center),
          {circle.radius * pixels, circle.holeRadius * pixels, kind}, bytesOf(color));
}

void Batcher::addQuad(glm::vec2 center, glm::vec3 circle, glm::u8vec4 color) {
  // Room for the soft edge, and for the whole of each pixel that it touches.
  const float reach = circle.x + 1;
  if (!reachesPicture(center, reach, *space_)) return;
  makeRoom(6);
  for (const int corner : {0, 1, 3, 0, 3, 2}) {
    const glm::vec2 fromCenter(corner % 2 == 0 ? -reach : reach, corner < 2 ? -reach : reach);
    vertices_.push_back({center + fromCenter, fromCenter, circle, color});
  }
}

void Batcher::triangles(const std::shared_ptr<const Mesh>& mesh, Color color) {
  makeRoom(mesh->indices.size());
  const glm::u8vec4 bytes = bytesOf(color);
  for (const std::uint32_t index : mesh->indices) {
    vertices_.push_back({transformPoint(pixelFromShape_, glm::vec2(mesh->positions[index])),
                         {0, 0},
                         {1, 0, ShapeKind::Triangles},
                         bytes});
  }
}

}  // namespace glassbox
