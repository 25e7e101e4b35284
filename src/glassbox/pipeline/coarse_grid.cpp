#include "glassbox/pipeline/coarse_grid.h"

#include "glassbox/geometry/attributes.h"

namespace glassbox::pipeline {
namespace {

Region pixelsAround(const Mesh& mesh) {
  const Bounds bounds = boundsOf(mesh);
  const glm::ivec2 low(glm::floor(bounds.low));
  return {low, glm::ivec2(glm::ceil(bounds.high)) - low};
}

glm::vec3 weightsOfPixel(const Interpolation& interpolation, glm::ivec2 pixel) {
  const std::array<glsl::Floats, 3> weights = interpolation.weightsAt(pixel).ofCorner;
  return {weights[0][0], weights[1][0], weights[2][0]};
}

}  // namespace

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

std::int64_t CoarseGrid::workFor(const Mesh& triangles) {
  const glm::ivec2 size = pixelsAround(triangles).size;
  return std::int64_t{size.x} * size.y * primitiveCount(triangles);
}

// The rasteriser tests centres, so the triangle is moved until the sample is at one.
RowSpan CoarseGrid::spanCovered(std::size_t triangle, int row, int sample) const {
  Outline outline{{}, 3};
  for (std::size_t i = 0; i < 3; ++i)
    outline.corners[i] =
        glm::vec2(mesh_.positions[triangles_[triangle][i]]) + 0.5F - places_[sample];
  return spanOf(outline, row);
}

bool CoarseGrid::covers(std::size_t triangle, glm::ivec2 pixel, int sample) const {
  return spanCovered(triangle, pixel.y, sample).contains(pixel.x);
}

std::optional<std::size_t> CoarseGrid::triangleAt(glm::ivec2 pixel, int sample) const {
  for (std::size_t triangle = triangles_.size(); triangle-- > 0;) {
    if (covers(triangle, pixel, sample)) return triangle;
  }
  return std::nullopt;
}

// In a viewport two pixels wide, window coordinates are clip coordinates plus one.
Interpolation CoarseGrid::across(std::size_t triangle) const {
  std::array<ClipVertex, 3> corners;
  for (std::size_t i = 0; i < 3; ++i)
    corners[i].clip = {glm::vec2(mesh_.positions[triangles_[triangle][i]]) - 1.0F, 0, 1};
  return {{corners.data(), &corners[1], &corners[2]}, 3, {{0, 0}, {2, 2}}, {}};
}

glm::vec3 CoarseGrid::weightsAt(std::size_t triangle, glm::ivec2 pixel) const {
  return weightsOfPixel(across(triangle), pixel);
}

// As on a GPU, a triangle is shaded once, at the centre, and each sample that it covers gets that.
std::vector<Color> CoarseGrid::colorsOfRow(int row, RowSpan pixels) const {
  const int samples = static_cast<int>(places_.size());
  // For each pixel, what its samples hold, premultiplied by its alpha.
  std::vector<std::array<Color, 4>> held(pixels.end - pixels.first);
  for (std::size_t triangle = 0; triangle < triangles_.size(); ++triangle) {
    std::array<RowSpan, 4> spans;
    for (int sample = 0; sample < samples; ++sample)
      spans[sample] = spanCovered(triangle, row, sample);
    const Interpolation interpolation = across(triangle);
    for (int x = pixels.first; x < pixels.end; ++x) {
      std::optional<Color> shaded;
      for (int sample = 0; sample < samples; ++sample) {
        if (!spans[sample].contains(x)) continue;
        if (!shaded) shaded = shade(triangle, weightsOfPixel(interpolation, {x, row}));
        Color& under = held[x - pixels.first][sample];
        under = glm::mix(under, Color(glm::vec3(*shaded), 1), shaded->a);
      }
    }
  }
  std::vector<Color> colors;
  for (const std::array<Color, 4>& each : held) {
    const Color sum = each[0] + each[1] + each[2] + each[3];
    colors.push_back(sum.a > 0 ? Color(glm::vec3(sum) / sum.a, sum.a / static_cast<float>(samples))
                               : sum);
  }
  return colors;
}

Color CoarseGrid::shade(std::size_t triangle, glm::vec3 weights) const {
  if (mesh_.colors.empty()) return Color(1);
  Color color(0);
  for (int i = 0; i < 3; ++i) color += weights[i] * mesh_.colors[triangles_[triangle][i]];
  return glm::clamp(color, 0.0F, 1.0F);
}

Color CoarseGrid::colorAt(glm::ivec2 pixel) const {
  return colorsOfRow(pixel.y, {pixel.x, pixel.x + 1})[0];
}

Mesh CoarseGrid::squares() const {
  const Region region = pixelsAround(mesh_);
  const RowSpan columns{region.corner.x, region.corner.x + region.size.x};
  Mesh squares;
  std::vector<Color> row;
  region.forEachPixel([&](glm::ivec2 pixel) {
    if (pixel.x == columns.first) row = colorsOfRow(pixel.y, columns);
    const Color color = row[pixel.x - columns.first];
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
