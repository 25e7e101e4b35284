#include <algorithm>
#include <array>

#include "glassbox/compose/overlays.h"
#include "glassbox/geometry/attributes.h"
#include "glassbox/math/containment.h"
#include "glassbox/math/transform.h"

namespace glassbox {
namespace {

// Past these, marks would bury the picture that they explain.
constexpr std::size_t mostNumbers = 100;
constexpr std::size_t mostArrows = 2500;

constexpr Color normalColor{1, 0.8F, 0.25F, 1};

std::vector<glm::vec3> worldPositions(const Placement& placement) {
  std::vector<glm::vec3> positions;
  for (const glm::vec3& position : placement.object->mesh->positions) {
    positions.push_back(transformPoint(placement.worldFromModel, position));
  }
  return positions;
}

float worldSize(const Placement& placement) {
  return boundsOf(*placement.object->mesh).longestSide() *
         glm::length(transformDirection(placement.worldFromModel, glm::normalize(glm::vec3(1))));
}

void sketchNormals(Sketch& sketch, const Placement& placement) {
  const Mesh& mesh = *placement.object->mesh;
  const bool few = mesh.positions.size() <= mostNumbers;
  const float length = worldSize(placement) * (few ? 0.35F : 0.04F);
  const std::vector<glm::vec3> at = worldPositions(placement);
  for (std::size_t i = 0; i < at.size(); i += 1 + at.size() / mostArrows) {
    const glm::vec3 tip =
        at[i] + length * transformNormal(placement.worldFromModel, mesh.normals[i]);
    if (few) {
      sketch.arrow(at[i], tip, {normalColor, 2, true});
    } else {
      sketch.line(at[i], tip, {normalColor, 1, true});
    }
  }
}

// For each vertex, a direction on the screen that leads away from the primitives that use it.
std::vector<glm::vec2> waysOut(const Sketch& sketch, const Mesh& mesh,
                               const std::vector<glm::vec3>& at) {
  std::vector<glm::vec2> ways(at.size(), glm::vec2(0));
  const int count = cornersPerPrimitive(mesh.mode);
  for (const Corners& corners : assemble(mesh, 3 * mostNumbers)) {
    std::array<glm::vec2, 3> pixels{};
    for (int i = 0; i < count; ++i)
      pixels[i] = sketch.pixelOf(at[corners[i]]).value_or(glm::vec2(0));
    if (count == 3 && signedArea(pixels) == 0) continue;
    for (int i = 0; i < count; ++i) {
      for (int other = 0; other < count; ++other) {
        if (pixels[i] != pixels[other])
          ways[corners[i]] += glm::normalize(pixels[i] - pixels[other]);
      }
    }
  }
  return ways;
}

// Vertices in the same place share one badge.
void sketchVertexNumbers(Sketch& sketch, const Placement& placement, Color ink) {
  const std::vector<glm::vec3> at = worldPositions(placement);
  const std::vector<glm::vec2> ways = waysOut(sketch, *placement.object->mesh, at);
  std::vector<Annotation> badges;
  std::vector<glm::vec2> badgeWays;
  for (std::size_t i = 0; i < std::min(at.size(), mostNumbers); ++i) {
    const std::optional<glm::vec2> pixel = sketch.pixelOf(at[i]);
    if (!pixel) continue;
    const auto shared = std::find_if(
        badges.begin(), badges.end(),
        [&pixel](const Annotation& badge) { return glm::distance(badge.pixel, *pixel) < 3; });
    if (shared == badges.end()) {
      badges.push_back({Annotation::Style::Badge, *pixel, std::to_string(i), ink});
      badgeWays.push_back(ways[i]);
    } else {
      shared->text += ", " + std::to_string(i);
      badgeWays[shared - badges.begin()] += ways[i];
    }
  }
  const bool points = placement.object->mesh->mode == Mode::Points;
  const float gap = std::max(21.0F, points ? 14 + placement.object->material->pointSize() / 2 : 0);
  for (std::size_t i = 0; i < badges.size(); ++i) {
    const glm::vec2 way =
        glm::length(badgeWays[i]) < 0.1F ? glm::vec2(0, -1) : glm::normalize(badgeWays[i]);
    badges[i].pixel += gap * way;
    sketch.annotate(std::move(badges[i]));
  }
}

// Rings, so that the pixels that GL drew at a vertex still show.
void sketchHandles(Sketch& sketch, const Placement& placement, Color ink) {
  const std::vector<glm::vec3> at = worldPositions(placement);
  for (std::size_t i = 0; i < std::min(at.size(), mostNumbers); ++i) {
    if (const std::optional<glm::vec2> pixel = sketch.pixelOf(at[i])) {
      sketch.annotate({Annotation::Style::Ring, *pixel, "", ink, 6});
    }
  }
}

void sketchTriangles(Sketch& sketch, const Placement& placement, Color ink) {
  const Object& object = *placement.object;
  if (cornersPerPrimitive(object.mesh->mode) != 3) return;
  const std::vector<glm::vec3> at = worldPositions(placement);
  const std::vector<Corners> triangles =
      assemble(*object.mesh, std::min<int>(object.upTo, mostNumbers));
  const float normalLength = 0.3F * worldSize(placement);
  for (std::size_t i = 0; i < triangles.size(); ++i) {
    const glm::vec3 a = at[triangles[i][0]];
    const glm::vec3 b = at[triangles[i][1]];
    const glm::vec3 c = at[triangles[i][2]];
    const glm::vec3 normal = glm::cross(b - a, c - a);
    const glm::vec3 center = (a + b + c) / 3.0F;
    const std::optional<glm::vec2> pixel = sketch.pixelOf(center);
    if (glm::length(normal) == 0 || !pixel) continue;

    if (object.show.winding) {
      for (const auto& edge : {std::pair(a, b), std::pair(b, c), std::pair(c, a)}) {
        const auto inset = [&](float along) {
          return glm::mix(glm::mix(edge.first, edge.second, along), center, 0.3F);
        };
        sketch.arrow(inset(0.2F), inset(0.8F), {ink, 2});
      }
    }
    // Marks on the far side are dimmed, so that they seem to be behind.
    const bool away = glm::dot(normal, sketch.viewport().rayThrough(*pixel).direction) > 0;
    if (object.show.faceNormals) {
      const Color color(glm::vec3(normalColor), away ? 0.55F : 1);
      sketch.arrow(center, center + normalLength * glm::normalize(normal), {color, 2});
    }
    if (object.show.triangleLetters) {
      const Color color(glm::vec3(ink), away && !object.editable ? 0.6F : 1);
      sketch.annotate({Annotation::Style::Label, *pixel, primitiveLetter(i), color});
    }
  }
}

}  // namespace

std::string primitiveLetter(std::size_t primitive) {
  constexpr std::size_t letters = 26;
  const std::string last(1, static_cast<char>('A' + primitive % letters));
  return primitive < letters ? last : primitiveLetter(primitive / letters - 1) + last;
}

void sketchObjectLabel(Sketch& sketch, const Placement& placement, Color background, float size) {
  const Object& object = *placement.object;
  std::optional<glm::vec2> place = sketch.pixelOf(placement.worldFromModel[3]);
  if (object.mesh && !object.mesh->positions.empty()) {
    // Some of its vertices are enough to find its top.
    const std::vector<glm::vec3>& positions = object.mesh->positions;
    glm::vec2 low(std::numeric_limits<float>::max());
    glm::vec2 high = -low;
    for (std::size_t i = 0; i < positions.size(); i += 1 + positions.size() / mostArrows) {
      const std::optional<glm::vec2> pixel =
          sketch.pixelOf(transformPoint(placement.worldFromModel, positions[i]));
      low = glm::min(low, pixel.value_or(low));
      high = glm::max(high, pixel.value_or(high));
    }
    if (low.x <= high.x) place = {(low.x + high.x) / 2, low.y - size};
  }
  if (place)
    sketch.annotate({Annotation::Style::Label, *place, object.label, inkOn(background), 0, size});
}

bool hasSketch(const Object& object) {
  const ObjectOverlays& show = object.show;
  return show.axes || show.normals || show.vertexNumbers || show.triangleLetters || show.winding ||
         show.faceNormals || object.editable || !object.label.empty();
}

void sketchObjectOverlays(Sketch& sketch, const Placement& placement, Color background) {
  const Object& object = *placement.object;
  const ObjectOverlays& show = object.show;
  if (show.axes) {
    const float length = object.mesh ? 0.8F * boundsOf(*object.mesh).longestSide() : 1.6F;
    sketch.axes(placement.worldFromModel, length, 3, true);
  }
  if (!object.mesh) return;
  const Color ink = inkOn(background);
  if (show.normals) sketchNormals(sketch, placement);
  if (show.winding || show.faceNormals || show.triangleLetters)
    sketchTriangles(sketch, placement, ink);
  if (object.editable) sketchHandles(sketch, placement, ink);
  if (show.vertexNumbers) sketchVertexNumbers(sketch, placement, ink);
}

}  // namespace glassbox
