#include <algorithm>
#include <cmath>

#include "glassbox/app/readouts.h"
#include "glassbox/frame/overlays.h"
#include "glassbox/math/containment.h"
#include "glassbox/math/transform.h"

namespace glassbox {
namespace {

std::string countFormula(Mode mode) {
  constexpr std::array<const char*, 7> formulas{"n",     "n / 2", "n",    "n − 1",
                                                "n / 3", "n − 2", "n − 2"};
  return formulas.at(static_cast<std::size_t>(mode));
}

std::string counted(int count, Mode mode) {
  constexpr std::array<const char*, 3> nouns{" point", " line", " triangle"};
  return grouped(count) + nouns.at(cornersPerPrimitive(mode) - 1) + (count == 1 ? "" : "s");
}

std::string windingOf(float area) {
  return area == 0 ? "no area" : area > 0 ? "anticlockwise" : "clockwise";
}

}  // namespace

Table vertexTable(const Placement& placement, const Viewport& viewport) {
  Table table;
  table.header = {"", "clip (x, y, z, w)", "pixel"};
  const std::vector<glm::vec3>& positions = placement.object->mesh->positions;
  for (std::size_t i = 0; i < std::min(positions.size(), mostRows); ++i) {
    const glm::vec3 world = transformPoint(placement.worldFromModel, positions[i]);
    const glm::vec4 clip = viewport.clipFromWorld(world);
    table.rows.push_back(
        {std::to_string(i), tuple(clip, 2),
         clip.w > 0 ? tuple(viewport.pixelFromWorld(world), 0) : "behind the eye"});
  }
  table.note = "In a picture of " + fixed(viewport.size().x, 0) + " × " +
               fixed(viewport.size().y, 0) + ", from its top left. " +
               andMore(positions.size(), mostRows);
  return table;
}

Table vertexBufferTable(const Mesh& mesh) {
  Table table;
  table.header = {"vertex", "at byte", "floats read", "as a vec3"};
  for (std::size_t i = 0; i < std::min(mesh.positions.size(), mostRows); ++i) {
    std::string floats;
    for (int part = 0; part < mesh.positionSize; ++part) {
      floats += (part > 0 ? ", " : "") + fixed(mesh.positions[i][part], 1);
    }
    table.rows.push_back({std::to_string(i), std::to_string(i * mesh.positionSize * sizeof(float)),
                          floats, tuple(mesh.positions[i], 1)});
  }
  table.note = andMore(mesh.positions.size(), mostRows);
  return table;
}

Table primitiveTable(const Object& object) {
  const Mesh& mesh = *object.mesh;
  const int corners = cornersPerPrimitive(mesh.mode);
  const std::vector<Corners> drawn = assemble(mesh, object.upTo);
  // While scrubbing, the rows keep up with the latest primitive.
  const bool scrubbed = object.upTo != allPrimitives;
  const std::size_t first = scrubbed && drawn.size() > mostRows ? drawn.size() - mostRows : 0;

  Table table;
  table.header = {"", "vertices"};
  if (corners == 3) table.header.emplace_back("winding");
  for (std::size_t i = first; i < std::min(drawn.size(), first + mostRows); ++i) {
    std::string numbers;
    for (int corner = 0; corner < corners; ++corner) {
      numbers += (corner > 0 ? ", " : "") + std::to_string(drawn[i][corner]);
    }
    table.rows.push_back({primitiveLetter(i), numbers});
    if (corners != 3) continue;
    const auto& at = mesh.positions;
    table.rows.back().push_back(
        windingOf(signedArea(at[drawn[i][0]], at[drawn[i][1]], at[drawn[i][2]])));
  }
  if (scrubbed) table.marked = static_cast<int>(table.rows.size()) - 1;

  for (const DrawRange& range : drawRanges(mesh)) {
    if (table.note.size() > 200) break;
    const std::string formula = countFormula(mesh.mode);
    table.note += "n = " + grouped(range.count) + ", which makes " +
                  (formula == "n" ? "" : formula + " = ") +
                  counted(primitiveCount(range.mode, range.count), mesh.mode) + ". ";
  }
  return table;
}

Table facingTable(const Placement& placement, const Viewport& viewport) {
  const Object& object = *placement.object;
  Table table;
  if (cornersPerPrimitive(object.mesh->mode) != 3) return table;
  table.header = {"", "e · n", "area, px²", "face", ""};
  const std::vector<Corners> triangles = assemble(*object.mesh, object.upTo);
  constexpr std::size_t shown = 6;
  int culled = 0;
  for (std::size_t i = 0; i < triangles.size(); ++i) {
    std::array<glm::vec3, 3> world{};
    std::array<glm::vec2, 3> pixels{};
    for (std::size_t corner = 0; corner < 3; ++corner) {
      world[corner] =
          transformPoint(placement.worldFromModel, object.mesh->positions[triangles[i][corner]]);
      pixels[corner] = viewport.pixelFromWorld(world[corner]);
    }
    // Our pixels count downwards and GL's upwards, which turns the sign round.
    const float area = -signedArea(pixels[0], pixels[1], pixels[2]);
    const bool isCulled = object.material.culls(area > 0);
    culled += isCulled ? 1 : 0;
    if (i >= shown) continue;

    const glm::vec2 center = viewport.pixelFromWorld((world[0] + world[1] + world[2]) / 3.0F);
    const glm::vec3 eyeToSurface = glm::normalize(viewport.rayThrough(center).direction);
    const glm::vec3 normal = glm::cross(world[1] - world[0], world[2] - world[0]);
    const bool flat = glm::length(normal) == 0;
    table.rows.push_back(
        {primitiveLetter(i), flat ? "" : fixed(glm::dot(eyeToSurface, glm::normalize(normal)), 2),
         grouped(std::llround(std::clamp(area, -1e9F, 1e9F))),
         object.material.isFront(area > 0) ? "front" : "back", isCulled ? "culled" : "drawn"});
  }
  table.note = grouped(culled) + " of " +
               counted(static_cast<int>(triangles.size()), Mode::Triangles) + " culled.";
  return table;
}

Table callTable(std::span<const Placement> placements) {
  Table table;
  table.style = Table::Style::Lines;
  std::size_t calls = 0;
  for (const Placement& placement : placements) {
    const Object& object = *placement.object;
    if (!object.mesh) continue;
    for (const DrawRange& range : drawRanges(*object.mesh, object.upTo)) {
      if (range.count == 0 || ++calls > mostRows) continue;
      const std::string mode(nameOf(range.mode));
      const std::string count = std::to_string(range.count);
      table.rows.push_back(
          {object.mesh->indexed()
               ? "drawElements(" + mode + ", " + count + ", UNSIGNED_INT, " +
                     std::to_string(4 * range.first) + ")"
               : "drawArrays(" + mode + ", " + std::to_string(range.first) + ", " + count + ")"});
    }
  }
  table.note = calls == 0 ? "Nothing is drawn." : andMore(calls, mostRows);
  return table;
}

}  // namespace glassbox
