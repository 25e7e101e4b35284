#include "glassbox/import/obj_normals.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <tuple>

#include "glassbox/import/obj_faces.h"
#include "glassbox/import/obj_numbering.h"

namespace glassbox::obj {
namespace {

// cos 59°. At exactly 60°, rounding would decide which edges of a hexagonal nut are sharp.
constexpr float creaseCosine = 0.515F;

// Within a smoothing group, only a fold of over 120° is sharp. The two sides of a sheet meet at
// such a fold, and their normals would cancel out.
constexpr float foldCosine = -0.5F;

// Sets of corners that share a normal, kept as a union-find forest.
class CornerGroups {
 public:
  explicit CornerGroups(std::size_t count) : parents_(count) {
    std::iota(parents_.begin(), parents_.end(), 0);
  }

  std::uint32_t rootOf(std::uint32_t corner) {
    while (parents_[corner] != corner) corner = parents_[corner] = parents_[parents_[corner]];
    return corner;
  }

  void join(std::uint32_t one, std::uint32_t other) {
    const std::uint32_t root = rootOf(one);
    parents_[rootOf(other)] = root;
  }

 private:
  std::vector<std::uint32_t> parents_;
};

// Files repeat a position along a UV seam, and some do for every face. Welding gives the repeats
// one number.
std::vector<std::uint32_t> weldedNumbers(const std::vector<glm::vec3>& positions) {
  Numbering numbering;
  std::vector<std::uint32_t> welded;
  welded.reserve(positions.size());
  // Adding zero turns -0 into 0, which is the same place but not the same bytes.
  for (const glm::vec3& position : positions) welded.push_back(numbering.numberOf(position + 0.0F));
  return welded;
}

// One face's side of an edge (a half-edge), between welded vertices.
struct Edge {
  std::uint32_t lowVertex;
  std::uint32_t highVertex;
  std::uint32_t face;
  std::uint32_t startCorner;

  bool operator<(const Edge& other) const {
    return std::tie(lowVertex, highVertex, startCorner) <
           std::tie(other.lowVertex, other.highVertex, other.startCorner);
  }
};

// Sorted, so that the sides of one edge are next to each other.
std::vector<Edge> sortedEdges(const Model& model) {
  const std::vector<std::uint32_t> welded = weldedNumbers(model.lists.positions);
  const auto forEachEdge = [&](auto each) {
    for (std::uint32_t number = 0; number < model.faces.size(); ++number) {
      const Element& face = model.faces[number];
      for (std::uint32_t corner = face.first; corner < face.end(); ++corner) {
        const std::uint32_t from = welded[model.corners[corner].position];
        const std::uint32_t to = welded[model.corners[face.after(corner)].position];
        each(Edge{std::min(from, to), std::max(from, to), number, corner});
      }
    }
  };
  // A counting sort by the low vertex, which leaves only a few edges in each run to be sorted.
  std::vector<std::uint32_t> starts(welded.size() + 1);
  forEachEdge([&](const Edge& edge) { ++starts[edge.lowVertex]; });
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  std::vector<Edge> edges(starts.back());
  forEachEdge([&](const Edge& edge) { edges[--starts[edge.lowVertex]] = edge; });
  for (std::size_t i = 0; i < welded.size(); ++i)
    std::sort(edges.data() + starts[i], edges.data() + starts[i + 1]);
  return edges;
}

bool meetSmoothly(const Element& one, const Element& other, float cosine) {
  if (one.smoothingGroup != other.smoothingGroup || one.smoothingGroup == smoothingOff)
    return false;
  return cosine >= (one.smoothingGroup == smoothingUnstated ? creaseCosine : foldCosine);
}

CornerGroups groupsAcrossSmoothEdges(const Model& model, const std::vector<glm::vec3>& normals) {
  const std::vector<Edge> edges = sortedEdges(model);
  CornerGroups groups(model.corners.size());
  // An edge has two faces, or four where the surface is drawn from both sides. To compare every
  // pair, however many, could take quadratic time.
  constexpr std::size_t mostFacesAtEdge = 4;

  for (std::size_t i = 0; i < edges.size(); ++i) {
    const Edge& edge = edges[i];
    for (std::size_t j = i + 1; j < std::min(i + mostFacesAtEdge, edges.size()); ++j) {
      const Edge& twin = edges[j];
      if (twin.lowVertex != edge.lowVertex || twin.highVertex != edge.highVertex) break;
      const float cosine = glm::dot(normals[edge.face], normals[twin.face]);
      if (!meetSmoothly(model.faces[edge.face], model.faces[twin.face], cosine)) continue;
      for (const std::uint32_t mine :
           {edge.startCorner, model.faces[edge.face].after(edge.startCorner)}) {
        for (const std::uint32_t theirs :
             {twin.startCorner, model.faces[twin.face].after(twin.startCorner)}) {
          if (model.positionAt(mine) == model.positionAt(theirs)) groups.join(mine, theirs);
        }
      }
    }
  }
  return groups;
}

// A face counts by its angle at the corner, so cutting it into triangles changes nothing.
float weightOf(const Model& model, const Element& face, std::uint32_t corner) {
  const glm::dvec3 back = model.positionAt(face.before(corner)) - model.positionAt(corner);
  const glm::dvec3 ahead = model.positionAt(face.after(corner)) - model.positionAt(corner);
  const double angle = std::atan2(glm::length(glm::cross(back, ahead)), glm::dot(back, ahead));
  // The quads at a sphere's pole have two corners in one place, and no angle at either.
  return std::max(static_cast<float>(angle), 1e-4F);
}

}  // namespace

void addMissingNormals(Model& model) {
  std::vector<Corner>& corners = model.corners;
  const auto hasNormal = [&](const Corner& corner) { return model.hasNormal(corner); };
  if (std::all_of(corners.begin(), corners.end(), hasNormal)) return;

  std::vector<glm::vec3> faceNormals;
  faceNormals.reserve(model.faces.size());
  for (const Element& face : model.faces) faceNormals.push_back(faceNormal(model, face));
  CornerGroups groups = groupsAcrossSmoothEdges(model, faceNormals);

  // Each group gets one new entry in the list, in which its faces' normals are summed.
  std::vector<glm::vec3>& normals = model.lists.normals;
  const std::size_t firstMade = normals.size();
  std::vector<std::uint32_t> normalOfRoot(corners.size(), missing);
  for (std::size_t number = 0; number < model.faces.size(); ++number) {
    const Element& face = model.faces[number];
    for (std::uint32_t corner = face.first; corner < face.end(); ++corner) {
      std::uint32_t& normal = normalOfRoot[groups.rootOf(corner)];
      if (normal == missing) {
        normal = static_cast<std::uint32_t>(normals.size());
        normals.emplace_back(0);
      }
      normals[normal] += weightOf(model, face, corner) * faceNormals[number];
      if (!hasNormal(corners[corner])) corners[corner].normal = normal;
    }
  }
  for (std::size_t i = firstMade; i < normals.size(); ++i) normals[i] = unitOrZero(normals[i]);
}

}  // namespace glassbox::obj
