#include "glassbox/import/obj_faces.h"

#include <algorithm>
#include <array>

#include "glassbox/geometry/attributes.h"
#include "glassbox/geometry/outline.h"
#include "glassbox/import/obj_words.h"
#include "glassbox/math/containment.h"

namespace glassbox::obj {
namespace {

enum Side { Right, Left, Top, Bottom, Front, Back, SideCount };

Side sideFacing(glm::vec3 normal) {
  const glm::vec3 size = glm::abs(normal);
  if (size.z >= size.x && size.z >= size.y) return normal.z >= 0 ? Front : Back;
  if (size.x >= size.y) return normal.x > 0 ? Right : Left;
  return normal.y > 0 ? Top : Bottom;
}

// The point as it looks from outside that side: upright, and not mirrored.
glm::vec2 seenFrom(Side side, glm::vec3 point) {
  switch (side) {
    case Right:
      return {-point.z, point.y};
    case Left:
      return {point.z, point.y};
    case Top:
      return {point.x, -point.z};
    case Bottom:
      return {point.x, point.z};
    case Back:
      return {-point.x, point.y};
    default:
      return {point.x, point.y};
  }
}

Bounds boundsOfCorners(const Model& model) {
  Bounds bounds{model.positionAt(0), model.positionAt(0)};
  for (const Corner& corner : model.corners) {
    const glm::vec3 position = model.lists.positions[corner.position];
    bounds = {glm::min(bounds.low, position), glm::max(bounds.high, position)};
  }
  return bounds;
}

// Runs anticlockwise, because the face is seen from its front.
Outline outlineOf(const Model& model, const Element& face) {
  const Side side = sideFacing(faceNormal(model, face));
  Outline outline;
  outline.reserve(face.count);
  for (std::uint32_t corner = face.first; corner < face.end(); ++corner) {
    outline.push_back(seenFrom(side, model.positionAt(corner)));
  }
  return outline;
}

// Whether the first corner has a clear view of all the others, as in any convex outline.
bool fanCovers(const Outline& outline) {
  for (std::size_t i = 2; i < outline.size(); ++i) {
    if (signedArea(outline[0], outline[i - 1], outline[i]) < 0) return false;
  }
  return true;
}

}  // namespace

glm::vec3 faceNormal(const Model& model, const Element& face) {
  const glm::dvec3 origin = model.positionAt(face.first);
  glm::dvec3 area(0);
  for (std::uint32_t corner = face.first + 2; corner < face.end(); ++corner) {
    area += glm::cross(model.positionAt(corner - 1) - origin, model.positionAt(corner) - origin);
  }
  return unitOrZero(area);
}

void addMissingUvs(Model& model) {
  const auto hasUv = [](const Corner& corner) { return corner.uv != missing; };
  if (std::all_of(model.corners.begin(), model.corners.end(), hasUv)) return;

  const Bounds bounds = boundsOfCorners(model);
  const float size = bounds.longestSide() > 0 ? bounds.longestSide() : 1;
  VertexLists& lists = model.lists;
  // For each side, the UV already made for each position, so that neighbours share vertices.
  std::array<std::vector<std::uint32_t>, SideCount> made;

  for (const Element& face : model.faces) {
    const Side side = sideFacing(faceNormal(model, face));
    for (std::uint32_t at = face.first; at < face.end(); ++at) {
      Corner& corner = model.corners[at];
      if (corner.uv != missing) continue;
      made[side].resize(lists.positions.size(), missing);
      std::uint32_t& uv = made[side][corner.position];
      if (uv == missing) {
        uv = static_cast<std::uint32_t>(lists.uvs.size());
        const glm::vec3 fromCenter = lists.positions[corner.position] - bounds.center();
        lists.uvs.push_back(0.5F + seenFrom(side, fromCenter) / size);
      }
      corner.uv = uv;
    }
  }
}

Result<std::vector<std::uint32_t>> triangulateFaces(const Model& model) {
  // Ear clipping takes at least n² steps for n corners. Limiting the steps by the model's size
  // keeps a few enormous faces from freezing the page.
  std::uint64_t stepsLeft = 4096 * 4096 + std::uint64_t{100} * model.corners.size();

  std::vector<std::uint32_t> triangles;
  triangles.reserve(3 * (model.corners.size() - 2 * model.faces.size()));
  for (const Element& face : model.faces) {
    const Outline outline = face.count > 3 ? outlineOf(model, face) : Outline();
    if (fanCovers(outline)) {
      for (std::uint32_t corner = face.first + 2; corner < face.end(); ++corner) {
        triangles.insert(triangles.end(), {face.first, corner - 1, corner});
      }
      continue;
    }
    const std::uint64_t steps = std::uint64_t{face.count} * face.count;
    if (steps > stepsLeft) {
      return failureAt(face.line, "has a concave face of " + std::to_string(face.count) +
                                      " corners, which would take too long to cut up. Export "
                                      "the model as triangles.");
    }
    stepsLeft -= steps;
    for (const std::uint32_t corner : triangulate(outline))
      triangles.push_back(face.first + corner);
  }
  return triangles;
}

}  // namespace glassbox::obj
