#include "glassbox/exercise/mesh_checks.h"

#include <algorithm>
#include <numeric>
#include <set>

#include "glassbox/base/text.h"
#include "glassbox/base/wording.h"

namespace glassbox::exercise {
namespace {

// One triangle's side of an edge.
struct Side {
  int triangle;
  // It runs from the lower-numbered corner to the higher.
  bool ascends;
};

struct Edge {
  glm::vec3 from;
  glm::vec3 to;
  std::vector<Side> sides{};

  float length() const { return glm::distance(from, to); }
};

using Edges = std::map<std::pair<int, int>, Edge>;

Edges edgesOf(const std::vector<Triangle>& triangles) {
  Edges edges;
  for (int t = 0; t < std::ssize(triangles); ++t) {
    const Triangle& each = triangles[t];
    for (int i = 0; i < 3; ++i) {
      const int next = (i + 1) % 3;
      const auto entry = edges.try_emplace(std::minmax(each.welded[i], each.welded[next]),
                                           Edge{each.corners[i], each.corners[next]});
      entry.first->second.sides.push_back({t, each.welded[i] < each.welded[next]});
    }
  }
  return edges;
}

// Its two triangles lie in one plane, one on each side of it.
bool isAcrossFace(const Edge& edge, const std::vector<Triangle>& triangles) {
  const auto facing = [&triangles](const Side& side) {
    return glm::normalize(triangles[side.triangle].normal()) * (side.ascends ? 1.0F : -1.0F);
  };
  return edge.sides.size() == 2 &&
         glm::dot(facing(edge.sides[0]), facing(edge.sides[1])) < -0.9995F;
}

std::string placeOf(glm::vec3 point) {
  return concatenated(
      {"(", fixed(point.x, 2), ", ", fixed(point.y, 2), ", ", fixed(point.z, 2), ")"});
}

std::string nameOf(const Edge& edge) {
  return "edge from " + placeOf(edge.from) + " to " + placeOf(edge.to);
}

std::string oneOf(int count, const Triangle& first, const char* one, const char* several) {
  if (count == 1) return "T" + first.name().substr(1) + " " + one + ".";
  return concatenated({grouped(count), " triangles ", several, ". One is ", first.name(), "."});
}

// Triangles that can be reached from the first across edges, each with whether it is wound the
// other way.
using Piece = std::map<int, bool>;

// Two neighbours are wound alike if they run along their edge in opposite directions.
Piece pieceFrom(int first, const std::vector<Triangle>& triangles, const Edges& edges) {
  Piece isReversed{{first, false}};
  for (std::vector<int> waiting{first}; !waiting.empty();) {
    const int at = waiting.back();
    waiting.pop_back();
    const std::array<int, 3>& corners = triangles[at].welded;
    for (int i = 0; i < 3; ++i) {
      const int from = corners[i];
      const int to = corners[(i + 1) % 3];
      for (const Side& side : edges.at(std::minmax(from, to)).sides) {
        const bool differs = side.ascends == (from < to);
        if (isReversed.try_emplace(side.triangle, isReversed[at] != differs).second)
          waiting.push_back(side.triangle);
      }
    }
  }
  return isReversed;
}

std::vector<Piece> piecesOf(const std::vector<Triangle>& triangles) {
  const Edges edges = edgesOf(triangles);
  std::vector<Piece> pieces;
  std::vector<bool> isDone(triangles.size());
  for (int first = 0; first < std::ssize(triangles); ++first) {
    if (isDone[first]) continue;
    for (const auto& [t, isReversed] : pieces.emplace_back(pieceFrom(first, triangles, edges)))
      isDone[t] = true;
  }
  return pieces;
}

// By the divergence theorem, it is positive if the piece's first triangle faces outwards.
float signedVolume(const Piece& piece, const std::vector<Triangle>& triangles) {
  glm::vec3 middle(0);
  for (const auto& [t, isReversed] : piece) {
    for (const glm::vec3& corner : triangles[t].corners)
      middle += corner / (3 * static_cast<float>(piece.size()));
  }
  float volume = 0;
  float area = 0;
  for (const auto& [t, isReversed] : piece) {
    const Triangle& each = triangles[t];
    volume += glm::dot(each.corners[0] - middle, each.normal()) * (isReversed ? -1.0F : 1.0F);
    area += glm::length(each.normal());
  }
  return std::abs(volume) < 1e-4F * area * std::sqrt(area) ? 0 : volume;
}

}  // namespace

std::string unequalEdges(const std::vector<Triangle>& triangles) {
  // Coordinates with two decimals are good to about this.
  constexpr float tolerance = 1.015F;
  const Edges edges = edgesOf(triangles);
  const Edge* shortest = nullptr;
  const Edge* longest = nullptr;
  for (const auto& [corners, edge] : edges) {
    if (isAcrossFace(edge, triangles)) continue;
    if (shortest == nullptr || edge.length() < shortest->length()) shortest = &edge;
    if (longest == nullptr || edge.length() > longest->length()) longest = &edge;
  }
  if (shortest == nullptr || longest->length() <= tolerance * shortest->length()) return "";
  return concatenated({"The edges are not all equal. The ", nameOf(*shortest), " is ",
                       fixed(shortest->length(), 3), " long, and the ", nameOf(*longest), " is ",
                       fixed(longest->length(), 3), "."});
}

std::string openEdge(const std::vector<Triangle>& triangles) {
  for (const auto& [corners, edge] : edgesOf(triangles)) {
    if (edge.sides.size() == 2) continue;
    return concatenated({"In a closed shape, two triangles meet at every edge. The ", nameOf(edge),
                         " has ", grouped(std::ssize(edge.sides)), "."});
  }
  return "";
}

bool hasFlatPiece(const std::vector<Triangle>& triangles) {
  const std::vector<Piece> pieces = piecesOf(triangles);
  return std::any_of(pieces.begin(), pieces.end(), [&triangles](const Piece& each) {
    return signedVolume(each, triangles) == 0;
  });
}

std::string inwardFaces(const std::vector<Triangle>& triangles) {
  std::set<int> inward;
  for (const Piece& piece : piecesOf(triangles)) {
    const bool firstFacesOut = signedVolume(piece, triangles) > 0;
    for (const auto& [t, isReversed] : piece) {
      if (isReversed == firstFacesOut) inward.insert(t);
    }
  }
  if (inward.empty()) return "";
  return oneOf(static_cast<int>(inward.size()), triangles[*inward.begin()],
               "is wound inwards: its front is inside the shape",
               "are wound inwards: their fronts are inside the shape");
}

std::string flatUvs(const std::vector<Triangle>& triangles) {
  const auto isFlat = [](const Triangle& each) {
    if (!each.uvs) return true;
    const glm::vec2 a = (*each.uvs)[1] - (*each.uvs)[0];
    const glm::vec2 b = (*each.uvs)[2] - (*each.uvs)[0];
    return !(std::abs(a.x * b.y - a.y * b.x) > 1e-3F * glm::length(a) * glm::length(b));
  };
  const auto first = std::find_if(triangles.begin(), triangles.end(), isFlat);
  if (first == triangles.end()) return "";
  if (!first->uvs) return "The vertex shader reads no texture coordinates.";
  return oneOf(static_cast<int>(std::count_if(first, triangles.end(), isFlat)), *first,
               "has its UVs on one line, so it shows a streak and no part of the picture",
               "have their UVs on one line, so they show streaks and no part of the picture");
}

int faceCount(const std::vector<Triangle>& triangles) {
  // A union-find: each triangle points to another of its face, and one of them to itself.
  std::vector<int> leader(triangles.size());
  std::iota(leader.begin(), leader.end(), 0);
  const auto leaderOf = [&leader](int t) {
    while (leader[t] != t) t = leader[t] = leader[leader[t]];
    return t;
  };
  int faces = static_cast<int>(triangles.size());
  for (const auto& [corners, edge] : edgesOf(triangles)) {
    if (!isAcrossFace(edge, triangles)) continue;
    const int a = leaderOf(edge.sides[0].triangle);
    const int b = leaderOf(edge.sides[1].triangle);
    leader[a] = b;
    faces -= a != b ? 1 : 0;
  }
  return faces;
}

int cornerCount(const std::vector<Triangle>& triangles) {
  std::set<int> corners;
  for (const Triangle& each : triangles) corners.insert(each.welded.begin(), each.welded.end());
  return static_cast<int>(corners.size());
}

}  // namespace glassbox::exercise
