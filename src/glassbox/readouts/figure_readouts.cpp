// The numbers behind a figure: its marks, its matrices, and its pixels.
#include "glassbox/math/containment.h"
#include "glassbox/pipeline/coarse_grid.h"
#include "glassbox/readouts/tables.h"

namespace glassbox {

Table coverageTable(const Mesh& mesh, glm::vec2 point) {
  const Mesh& triangles = *mesh.rasterisedFrom;
  const pipeline::CoarseGrid grid(triangles, mesh.samples);
  Table table;
  if (grid.triangles().empty() || !(glm::length(point) < 1e6F)) return table;
  const glm::ivec2 pixel(glm::floor(point));
  const glm::vec2 centre = glm::vec2(pixel) + 0.5F;
  int covered = 0;
  std::size_t shown = 0;
  for (int sample = 0; sample < mesh.samples; ++sample) {
    const std::optional<std::size_t> triangle = grid.triangleAt(pixel, sample);
    covered += triangle ? 1 : 0;
    shown = triangle.value_or(shown);
  }
  const Corners& corners = grid.triangles()[shown];
  const auto at = [&](int corner) { return glm::vec2(triangles.positions[corners[corner % 3]]); };
  const bool hasArea = signedArea(at(0), at(1), at(2)) != 0;
  table.header = {"vertex", "edge opposite", "edge function", "weight"};
  for (int i = 0; i < 3; ++i) {
    table.rows.push_back(
        {std::to_string(corners[i]),
         std::to_string(corners[(i + 1) % 3]) + " → " + std::to_string(corners[(i + 2) % 3]),
         fixed(2 * signedArea(at(i + 1), at(i + 2), centre), 2),
         hasArea ? fixed(grid.weightsAt(shown, pixel)[i], 2) : "none"});
    if (!triangles.colors.empty()) table.rowColors.push_back(triangles.colors[corners[i]]);
  }
  table.note = "At " + tuple(centre, 1) + ", the centre of a pixel " +
               (mesh.samples > 1 ? "that has " + std::to_string(covered) + " of its " +
                                       std::to_string(mesh.samples) + " samples covered."
                : covered > 0 ? "that is covered."
                              : "that is not covered.");
  return table;
}

Table determinantTable(const glm::mat4& matrix) {
  const float determinant = glm::determinant(glm::mat3(matrix));
  Table table;
  table.rows = {{fixed(determinant, 2), std::abs(determinant) < 0.005F ? "flattened"
                                        : determinant < 0              ? "mirrored"
                                                                       : "not mirrored"}};
  return table;
}

Table rotationTable(const glm::mat4& matrix) {
  const glm::mat3 axes(unit(matrix[0]), unit(matrix[1]), unit(matrix[2]));
  Table table;
  if (!(glm::determinant(axes) > 0.9999F)) {
    table.note = "It is sheared, mirrored or flattened, so it is no one rotation.";
    return table;
  }
  // q and -q are the same rotation. This is the one that turns by 180° or less.
  glm::quat turn = glm::quat_cast(axes);
  if (turn.w < 0) turn = -turn;
  const glm::vec3 vector(turn.x, turn.y, turn.z);
  table.rows = {
      {"quaternion (x, y, z, w)", tuple(glm::vec4(vector, turn.w), 2)},
      {"axis", glm::length(vector) < 1e-4F ? "any" : tuple(unit(vector), 2)},
      {"angle", fixed(glm::degrees(2 * std::atan2(glm::length(vector), turn.w)), 0) + "°"}};
  return table;
}

Table markTable(std::span<const PlacedMark* const> marks, bool isFlat) {
  Table table;
  for (const PlacedMark* each : marks) {
    const Mark& mark = *each->mark;
    const std::string more = mark.type == Mark::Type::Angle && each->hasBothSides()
                                 ? "cosine " + fixed(each->cosine(), 2)
                             : mark.type == Mark::Type::Arrow && mark.aim <= Mark::Aim::Along
                                 ? "length " + fixed(glm::length(each->vector()), 2)
                                 : "";
    table.rows.push_back({mark.label.empty() ? mark.name : mark.label, each->value(isFlat), more});
    table.rowColors.push_back(mark.color);
  }
  return table;
}

Table spacesTable(std::span<const PlacedMark* const> points, const Viewport& viewport) {
  Table table;
  table.header = {""};
  table.rows = {{"world"}, {"eye"}, {"clip"}, {"NDC"}, {"depth"}};
  table.columnColors = {Color(0)};
  for (const PlacedMark* each : points) {
    const glm::vec3 world = each->points[0];
    const glm::vec4 clip = viewport.clipFromWorld(world);
    const bool isAhead = clip.w > 0;
    table.header.push_back(each->mark->label.empty() ? each->mark->name : each->mark->label);
    table.columnColors.push_back(each->mark->color);
    table.rows[0].push_back(tuple(world, 2));
    table.rows[1].push_back(tuple(glm::vec3(viewport.eyeFromWorld() * glm::vec4(world, 1)), 2));
    table.rows[2].push_back(tuple(clip, 2));
    table.rows[3].push_back(isAhead ? tuple(ndcFromClip(clip), 2) : "behind the eye");
    table.rows[4].push_back(isAhead && std::abs(clip.z) <= clip.w
                                ? fixed((ndcFromClip(clip).z + 1) / 2, 4)
                                : "clipped");
  }
  return table;
}

}  // namespace glassbox
