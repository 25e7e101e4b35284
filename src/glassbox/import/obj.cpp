#include "glassbox/import/obj.h"

#include "glassbox/geometry/attributes.h"
#include "glassbox/import/obj_faces.h"
#include "glassbox/import/obj_normals.h"
#include "glassbox/import/obj_numbering.h"
#include "glassbox/import/obj_parser.h"

namespace glassbox {
namespace {

using obj::Corner;
using obj::Model;

// One vertex for each different corner, so what no corner uses is left behind.
Mesh meshOf(Mode mode, const Model& model, const std::vector<Corner>& corners) {
  const obj::VertexLists& lists = model.lists;
  Mesh mesh;
  mesh.mode = mode;
  mesh.indices.reserve(corners.size());
  obj::Numbering<Corner> vertices;
  for (const Corner& corner : corners) {
    mesh.indices.push_back(vertices.numberOf(corner));
    if (mesh.indices.back() < mesh.positions.size()) continue;
    mesh.positions.push_back(lists.positions[corner.position]);
    // Lines, points and faces with no area have no direction of their own: they face the viewer.
    mesh.normals.push_back(model.hasNormal(corner) ? lists.normals[corner.normal]
                                                   : glm::vec3(0, 0, 1));
    if (corner.uv != obj::missing) mesh.uvs.push_back(lists.uvs[corner.uv]);
    if (!lists.colors.empty()) mesh.colors.emplace_back(lists.colors[corner.position], 1);
  }
  if (mesh.uvs.size() < mesh.positions.size()) mesh.uvs = planarUvs(mesh);
  return mesh;
}

Result<Mesh> meshOfFaces(Model& model) {
  Result<std::vector<std::uint32_t>> triangles = obj::triangulateFaces(model);
  if (!triangles) return Failure{triangles.reason()};
  obj::addMissingNormals(model);
  obj::addMissingUvs(model);
  Mesh mesh = meshOf(Mode::Triangles, model, model.faceCorners);
  for (std::uint32_t& corner : *triangles) corner = mesh.indices[corner];
  mesh.indices = std::move(*triangles);
  return mesh;
}

// A scanner's point cloud is a bare list of vertices, perhaps with a normal for each.
std::vector<Corner> everyVertex(const obj::VertexLists& lists) {
  const bool paired = lists.normals.size() == lists.positions.size();
  std::vector<Corner> points(lists.positions.size());
  for (std::uint32_t i = 0; i < points.size(); ++i) {
    points[i] = {.position = i, .normal = paired ? i : obj::missing};
  }
  return points;
}

}  // namespace

Result<Mesh> readObj(std::string_view text) {
  if (text.size() > largestObjBytes) return Failure{"it is larger than the limit of 256 MB."};
  Result<Model> parsed = obj::parse(text);
  if (!parsed) return Failure{parsed.reason()};
  Model& model = *parsed;
  if (!model.faces.empty()) return meshOfFaces(model);
  if (!model.lineEnds.empty()) return meshOf(Mode::Lines, model, model.lineEnds);
  if (model.points.empty()) model.points = everyVertex(model.lists);
  return meshOf(Mode::Points, model, model.points);
}

}  // namespace glassbox
