#include "glassbox/inspect/frame.h"

#include <cmath>

namespace glassbox::inspect {

Frame::Frame(DrawList drawn, pipeline::Caches& shared)
    : list(std::move(drawn)),
      caches(shared),
      objectOf_(list.draws.size(), noObject),
      passOf_(list.draws.size()),
      earlierPrimitives_(list.draws.size()) {
  for (int pass = 0; pass < std::ssize(list.passes); ++pass) {
    const auto [first, count] = list.passes[pass].draws;
    for (int draw = first; draw < first + count; ++draw) {
      passOf_[draw] = pass;
      if (list.draws[draw].isOverlay || !list.passes[pass].target.isCanvas()) continue;
      if (draw > first && objectOf_[draw - 1] != noObject &&
          list.draws[draw - 1].label == list.draws[draw].label) {
        const DrawRange before = list.draws[draw - 1].range;
        earlierPrimitives_[draw] =
            earlierPrimitives_[draw - 1] + primitiveCount(before.mode, before.count);
      } else {
        objects_.push_back({{draw, 0}, pass});
      }
      ++objects_.back().draws.count;
      objectOf_[draw] = static_cast<int>(objects_.size()) - 1;
    }
  }
}

int Frame::objectNamed(std::string_view name, std::string_view pass) const {
  int found = noObject;
  for (int object = 0; object < std::ssize(objects_); ++object) {
    if (nameOf(object) != name) continue;
    const Pass& its = list.passes[objects_[object].pass];
    if (its.label == pass && !its.isOverlay) return object;
    if (found == noObject) found = object;
  }
  return found;
}

VertexPlace Frame::vertexOf(int object, int index, int instance) const {
  const int draw = objects_[object].draws.first;
  return {draw, std::max(std::min(instance, list.draws[draw].instances - 1), 0),
          static_cast<std::uint32_t>(std::max(index, 0))};
}

int Frame::numberInObject(const Fragment& fragment) const {
  return earlierPrimitives_[fragment.draw] + fragment.primitive;
}

bool Frame::bind(pipeline::BoundDraw& bound, int draw) {
  const pipeline::RenderTargets none;
  return bound.bind(list, passOf(draw), draw, caches,
                    targetsBefore ? (*targetsBefore)[passOf_[draw]] : none);
}

std::vector<std::uint8_t> Frame::imageOf(const pipeline::Framebuffer& canvas) {
  const glm::ivec2 size = canvas.region.size;
  std::vector<std::uint8_t> bytes(4 * canvas.region.area());
  canvas.region.forEachPixel([&](glm::ivec2 pixel) {
    const glm::u8vec4 color = pipeline::bytesOf(canvas.colorAt(pixel));
    for (int i = 0; i < 4; ++i)
      bytes[4 * ((size.y - 1 - pixel.y) * size.x + pixel.x) + i] = color[i];
  });
  return bytes;
}

bool looksSame(Color a, Color b, float steps) {
  const glm::vec3 gap = glm::abs(pipeline::saturated(a) - pipeline::saturated(b));
  return 255 * std::max({gap.r, gap.g, gap.b}) < steps + 0.5F;
}

bool isFinite(glm::vec4 value) {
  return std::isfinite(value.x) && std::isfinite(value.y) && std::isfinite(value.z) &&
         std::isfinite(value.w);
}

}  // namespace glassbox::inspect
