#include "glassbox/inspect/software_id_renderer.h"

#include <algorithm>
#include <cstring>
#include <glm/gtc/packing.hpp>

#include "glassbox/geometry/primitives.h"
#include "glassbox/math/clipping.h"
#include "glassbox/math/containment.h"
#include "glassbox/math/ray.h"

namespace glassbox {
namespace {

// Where each uniform of the program that `link` gives begins, among a draw's numbers.
constexpr int tagAt = 16;
constexpr int pointSizeAt = 20;
constexpr int pixelRatioAt = 21;

class IdRasteriser {
 public:
  explicit IdRasteriser(const Pass& pass)
      : viewport_(pass.viewport), patch_(pass.scissor.value_or(pass.viewport)) {}

  std::vector<std::uint32_t> run(const DrawList& list, Slice draws) {
    ids_.assign(patch_.area(), 0);
    depths_.assign(patch_.area(), 1);
    for (const Draw& draw : draws.of(list.draws)) rasterise(list, draw);
    return std::move(ids_);
  }

 private:
  void rasterise(const DrawList& list, const Draw& draw) {
    const std::span<const double> values = draw.uniformValues.of(list.uniformValues);
    glm::mat4 clipFromModel;
    for (int i = 0; i < 16; ++i) clipFromModel[i / 4][i % 4] = static_cast<float>(values[i]);
    id_ =
        glm::packUnorm4x8({values[tagAt], values[tagAt + 1], values[tagAt + 2], values[tagAt + 3]});
    pointSize_ = static_cast<float>(values[pointSizeAt] * values[pixelRatioAt]);
    state_ = &draw.state;

    const Attribute& position = draw.attributes.of(list.attributes).front();
    const Buffer indices = draw.indices ? draw.indices->buffer : Buffer();
    for (int number = 0; number < primitiveCount(draw.range.mode, draw.range.count); ++number) {
      const Corners corners = primitiveVertices(draw.range, indices.as<std::uint32_t>(), number);
      ClipPolygon polygon{{}, cornersPerPrimitive(draw.range.mode)};
      for (int i = 0; i < polygon.count; ++i) {
        glm::vec4 vertex(0, 0, 0, 1);
        for (int axis = 0; axis < position.size; ++axis)
          vertex[axis] = position.buffer.as<float>()[corners[i] * position.size + axis];
        polygon.corners[i] = clipFromModel * vertex;
      }
      clipAgainst(polygon, ClipPlane::Near);
      clipAgainst(polygon, ClipPlane::Far);
      // What is left of a triangle is filled as a fan.
      const auto at = [&](int i) { return windowFromClip(polygon.corners[i]); };
      if (polygon.count == 1) fill({at(0), at(0), at(0)}, 1);
      if (polygon.count == 2) fill({at(0), at(1), at(1)}, 2);
      for (int i = 2; i < polygon.count; ++i) fill({at(0), at(i - 1), at(i)}, 3);
    }
  }

  // x and y are in pixels, and z is from -1 to 1.
  glm::vec3 windowFromClip(glm::vec4 clip) const {
    const glm::vec2 share = (glm::vec2(clip) / clip.w + 1.0F) / 2.0F;
    return {glm::vec2(viewport_.corner) + share * glm::vec2(viewport_.size), clip.z / clip.w};
  }

  void fill(const std::array<glm::vec3, 3>& corners, int count) {
    const auto& [a, b, c] = corners;
    const float halfWidth = (count == 1 ? pointSize_ : 1) / 2;
    const glm::vec2 low = glm::min(a, glm::min(b, c)) - halfWidth;
    const glm::vec2 high = glm::max(a, glm::max(b, c)) + halfWidth;
    const glm::vec2 first(patch_.corner);
    const glm::vec2 end(patch_.corner + patch_.size);
    if (!(high.x >= first.x && high.y >= first.y && low.x <= end.x && low.y <= end.y)) return;

    for (std::size_t i = 0; i < ids_.size(); ++i) {
      const glm::vec2 center = first + glm::vec2(i % patch_.size.x, i / patch_.size.x) + 0.5F;
      const std::optional<float> depth =
          count == 3 ? depthOfTriangle(a, b, c, center) : depthOfLine(a, b, halfWidth, center);
      if (!depth || (state_->depth && *depth > depths_[i])) continue;
      if (state_->depth && state_->depth->write) depths_[i] = *depth;
      ids_[i] = id_;
    }
  }

  // Both give nothing where the primitive leaves no fragment. A point is a line with no length.
  static std::optional<float> depthOfLine(glm::vec3 from, glm::vec3 to, float halfWidth,
                                          glm::vec2 pixel) {
    const glm::vec3 closest = glm::mix(from, to, closestAlongSegment(from, to, pixel));
    const glm::vec2 gap = glm::abs(glm::vec2(closest) - pixel);
    return std::max(gap.x, gap.y) <= halfWidth ? std::optional(closest.z) : std::nullopt;
  }

  std::optional<float> depthOfTriangle(glm::vec3 a, glm::vec3 b, glm::vec3 c,
                                       glm::vec2 pixel) const {
    // The screen is seen from +z, so the ray starts there, beyond the far plane.
    const Ray ray{{pixel, 2}, {0, 0, -1}};
    const std::optional<TriangleHit> hit = hitTriangle(ray, a, b, c);
    if (!hit || state_->culling.culls(hit->anticlockwise)) return std::nullopt;
    return ray.at(hit->t).z;
  }

  Region viewport_;
  Region patch_;
  std::vector<std::uint32_t> ids_;
  std::vector<float> depths_;
  // Of the draw in hand.
  std::uint32_t id_ = 0;
  float pointSize_ = 1;
  const RenderState* state_ = nullptr;
};

}  // namespace

LinkResult SoftwareIdRenderer::link(ProgramSource source) {
  using Family = GlslType::Family;
  Program program{std::move(source)};
  program.attributes.push_back({"position", {"vec3", Family::Float, 3}});
  program.uniforms.push_back({"mvpMatrix", {"mat4", Family::Matrix, 16}});
  program.uniforms.push_back({"glassboxTag", {"vec4", Family::Float, 4}});
  for (const char* name : {"pointSize", "pixelRatio"}) program.uniforms.push_back({name, {}});
  return {std::make_shared<Program>(std::move(program))};
}

void SoftwareIdRenderer::draw(const DrawList& list) {
  for (const Pass& pass : list.passes) {
    if (!pass.target.isCanvas()) ids_ = IdRasteriser(pass).run(list, pass.draws);
  }
}

void SoftwareIdRenderer::read(const Target& /*target*/, Region /*region*/, void* pixels) {
  if (!ids_.empty()) std::memcpy(pixels, ids_.data(), ids_.size() * sizeof(std::uint32_t));
}

}  // namespace glassbox
