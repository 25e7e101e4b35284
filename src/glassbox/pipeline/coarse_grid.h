#pragma once

#include <array>
#include <optional>
#include <span>

#include "glassbox/geometry/mesh.h"
#include "glassbox/math/color.h"
#include "glassbox/pipeline/rasterising.h"

namespace glassbox::pipeline {

// The rasteriser at work on pixels that are large enough to see. A mesh's x and y are taken for
// window coordinates, so pixel (i, j) is the square from (i, j) to (i + 1, j + 1).

// Where a pixel is tested, from its bottom left. `count` is 1 or 4.
std::span<const glm::vec2> samplePlaces(int count);

class CoarseGrid {
 public:
  // No corner may be further than this from the origin.
  static constexpr int reach = 128;
  static constexpr int mostTriangles = 200;

  CoarseGrid(const Mesh& triangles, int samples);

  // How many times a pixel is tested against a triangle.
  static std::int64_t workFor(const Mesh& triangles);

  bool covers(std::size_t triangle, glm::ivec2 pixel, int sample) const;
  // The last one to cover that sample.
  std::optional<std::size_t> triangleAt(glm::ivec2 pixel, int sample) const;
  // The barycentric weights of the pixel's centre. Outside the triangle, some are negative.
  glm::vec3 weightsAt(std::size_t triangle, glm::ivec2 pixel) const;
  // The average of its samples. Its alpha says how much of the pixel they cover.
  Color colorAt(glm::ivec2 pixel) const;
  // A square of that colour for each pixel that has any.
  Mesh squares() const;

  const std::vector<Corners>& triangles() const { return triangles_; }

 private:
  RowSpan spanCovered(std::size_t triangle, int row, int sample) const;
  Interpolation across(std::size_t triangle) const;
  Color shade(std::size_t triangle, glm::vec3 weights) const;
  std::vector<Color> colorsOfRow(int row, RowSpan pixels) const;

  const Mesh& mesh_;
  std::span<const glm::vec2> places_;
  std::vector<Corners> triangles_;
};

}  // namespace glassbox::pipeline
