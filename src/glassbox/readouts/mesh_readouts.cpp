#include <algorithm>
#include <cmath>

#include "glassbox/compose/overlays.h"
#include "glassbox/math/containment.h"
#include "glassbox/math/transform.h"
#include "glassbox/readouts/tables.h"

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

// In world space.
using Triangle = std::array<glm::vec3, 3>;

// Positive for anticlockwise. This is the area on the screen times the three corners' w, so it
// needs no divide, and holds for the visible part of a triangle that runs behind the eye.
double windingOnScreen(const Triangle& triangle, const Viewport& viewport) {
  const auto xyw = [&](std::size_t corner) {
    const glm::vec4 clip = viewport.clipFromWorld(triangle[corner]);
    return glm::dvec3(clip.x, clip.y, clip.w);
  };
  return glm::dot(xyw(0), glm::cross(xyw(1) - xyw(0), xyw(2) - xyw(0)));
}

std::string wordScreenArea(const Triangle& triangle, const Viewport& viewport) {
  std::array<glm::vec2, 3> pixels{};
  for (std::size_t corner = 0; corner < 3; ++corner) {
    if (viewport.clipFromWorld(triangle[corner]).w <= 0) return "clipped";
    pixels[corner] = viewport.pixelFromWorld(triangle[corner]);
  }
  // Our pixels count downwards and GL's upwards, which turns the sign round.
  const float area = -signedArea(pixels[0], pixels[1], pixels[2]);
  return std::abs(area) < 1e9F ? grouped(std::llround(area)) : fixed(area, 0);
}

std::string wordSightDotNormal(const Triangle& triangle, const Viewport& viewport) {
  const auto& [a, b, c] = triangle;
  const auto* lens = std::get_if<PerspectiveCamera>(&viewport.camera());
  const glm::vec3 sight = lens != nullptr ? (a + b + c) / 3.0F - lens->eye
                                          : -glm::vec3(glm::transpose(viewport.eyeFromWorld())[2]);
  const glm::vec3 normal = glm::cross(b - a, c - a);
  const float lengths = glm::length(sight) * glm::length(normal);
  return lengths == 0 ? "" : fixed(glm::dot(sight, normal) / lengths, 2);
}

Table interleavedTable(const Interleaving& layout) {
  Table table;
  table.header = {"vertex"};
  for (const Interleaving::Entry& entry : layout.entries)
    table.header.push_back(entry.name + ", from byte " + grouped(entry.offset));
  for (int vertex = 0; vertex < std::min<int>(layout.vertexCount(), mostRows); ++vertex) {
    Table::Row& row = table.rows.emplace_back(1, std::to_string(vertex));
    for (const Interleaving::Entry& entry : layout.entries) {
      row.emplace_back();
      for (int i = 0; i < entry.size; ++i)
        row.back() += (i > 0 ? ", " : "") + fixed(layout.read(entry, vertex)[i], 1);
    }
  }
  table.note = "The buffer holds " + grouped(4 * std::ssize(layout.floats)) +
               " bytes, and the stride is " + grouped(layout.stride) + ". " +
               andMore(layout.vertexCount(), mostRows);
  return table;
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
  if (mesh.interleaved) return interleavedTable(*mesh.interleaved);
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
  const auto unread = static_cast<std::int64_t>(mesh.unreadFloats.size());
  const std::int64_t floats = std::int64_t{mesh.vertexCount()} * mesh.positionSize + unread;
  table.note = "The buffer holds " + grouped(floats) + " floats, or " + grouped(4 * floats) +
               " bytes" + (unread > 0 ? ", with " + grouped(unread) + " left unread. " : ". ") +
               andMore(mesh.positions.size(), mostRows);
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
    const std::string formula = countFormula(range.mode);
    table.note += "n = " + grouped(range.count) + ", which makes " +
                  (formula == "n" ? "" : formula + " = ") +
                  counted(primitiveCount(range.mode, range.count), range.mode) + ". ";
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
    Triangle world{};
    for (std::size_t corner = 0; corner < 3; ++corner) {
      world[corner] =
          transformPoint(placement.worldFromModel, object.mesh->positions[triangles[i][corner]]);
    }
    const double winding = windingOnScreen(world, viewport);
    const bool isCulled = winding != 0 && object.material->culling.culls(winding > 0);
    culled += isCulled ? 1 : 0;
    if (i >= shown) continue;

    Table::Row row{primitiveLetter(i), wordSightDotNormal(world, viewport),
                   wordScreenArea(world, viewport)};
    if (winding == 0) {
      row.insert(row.end(), {"neither", "no area"});
    } else {
      row.insert(row.end(), {object.material->culling.isFront(winding > 0) ? "front" : "back",
                             isCulled ? "culled" : "drawn"});
    }
    table.rows.push_back(std::move(row));
  }
  table.note = grouped(culled) + " of " +
               counted(static_cast<int>(triangles.size()), Mode::Triangles) + " culled.";
  return table;
}

}  // namespace glassbox
