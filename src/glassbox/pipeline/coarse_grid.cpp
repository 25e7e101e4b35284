#include "glassbox/pipeline/coarse_grid.h"

#include "glassbox/geometry/attributes.h"
#include "glassbox/pipeline/rasterising.h"

namespace glassbox::pipeline {

std::span<const glm::vec2> samplePlaces(int count) {
  static constexpr std::array<glm::vec2, 1> centre{{{0.5F, 0.5F}}};
  // The usual rotated grid: no two are in one row or one column.
  static constexpr std::array<glm::vec2, 4> rotated{
      {{0.375F, 0.875F}, {0.875F, 0.625F}, {0.125F, 0.375F}, {0.625F, 0.125F}}};
  if (count == 1) return centre;
  return rotated;
}

CoarseGrid::CoarseGrid(const Mesh& triangles, int samples)
    : mesh_(triangles), places_(samplePlaces(samples)), triangles_(assemble(triangles)) {}

// The rasteriser tests centres, so the triangle is moved until the sample is at one.
bool CoarseGrid::covers(std::size_t triangle, glm::ivec2 pixel, int sample) const {
  Outline outline{{}, 3};
  for (std::size_t i = 0; i < 3; ++i)
    outline.corners[i] =
        glm::vec2(mesh_.positions[triangles_[triangle][i]]) + 0.5F - places_[sample];
  return spanOf(outline, pixel.y).contains(pixel.x);
}

std::optional<std::size_t> CoarseGrid::triangleAt(glm::ivec2 pixel, int sample) const {
  for (std::size_t triangle = triangles_.size(); triangle-- > 0;) {
    if (covers(triangle, pixel, sample)) return triangle;
  }
  return std::nullopt;
}

glm::vec3 CoarseGrid::weightsAt(std::size_t triangle, glm::ivec2 pixel) const {
  // In a viewport two pixels wide, window coordinates are clip coordinates plus one.
  std::array<ClipVertex, 3> corners;
  for (std::size_t i = 0; i < 3; ++i)
    corners[i].clip = {glm::vec2(mesh_.positions[triangles_[triangle][i]]) - 1.0F, 0, 1};
  const Interpolation across({corners.data(), &corners[1], &corners[2]}, 3, {{0, 0}, {2, 2}}, {});
  const std::array<glsl::Floats, 3> weights = across.weightsAt(pixel).ofCorner;
  return {weights[0][0], weights[1][0], weights[2][0]};
}

// As on a GPU, a triangle is shaded once, at the centre, and each sample that it covers gets that.
Color CoarseGrid::colorAt(glm::ivec2 pixel) const {
  // Premultiplied by its alpha.
  Color sum(0);
  for (int sample = 0; sample < std::ssize(places_); ++sample) {
    Color held(0);
    for (std::size_t triangle = 0; triangle < triangles_.size(); ++triangle) {
      if (!covers(triangle, pixel, sample)) continue;
      const glm::vec3 weights = weightsAt(triangle, pixel);
      Color color(mesh_.colors.empty() ? 1 : 0);
      for (int i = 0; i < 3 && !mesh_.colors.empty(); ++i)
        color += weights[i] * mesh_.colors[triangles_[triangle][i]];
      color = glm::clamp(color, 0.0F, 1.0F);
      held = glm::mix(held, Color(glm::vec3(color), 1), color.a);
    }
    sum += held;
  }
  return sum.a > 0 ? Color(glm::vec3(sum) / sum.a, sum.a / static_cast<float>(places_.size()))
                   : sum;
}

Mesh CoarseGrid::squares() const {
  const Bounds bounds = boundsOf(mesh_);
  const glm::ivec2 low(glm::floor(bounds.low));
  Mesh squares;
  Region{low, glm::ivec2(glm::ceil(bounds.high)) - low}.forEachPixel([&](glm::ivec2 pixel) {
    const Color color = colorAt(pixel);
    if (!(color.a > 0)) return;
    const auto first = static_cast<std::uint32_t>(squares.positions.size());
    for (const glm::vec2 corner : {glm::vec2(0, 0), {1, 0}, {1, 1}, {0, 1}}) {
      squares.positions.emplace_back(glm::vec2(pixel) + corner, 0);
      squares.normals.emplace_back(0, 0, 1);
      squares.uvs.push_back(corner);
      squares.colors.push_back(color);
    }
    for (const std::uint32_t corner : {0, 1, 2, 0, 2, 3}) squares.indices.push_back(first + corner);
    squares.translucent |= color.a < 0.999F;
  });
  return squares;
}

}  // namespace glassbox::pipeline
