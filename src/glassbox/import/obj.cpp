#include "glassbox/import/obj.h"

#include <tuple>
#include <utility>

#include "glassbox/geometry/attributes.h"
#include "glassbox/import/obj_faces.h"
#include "glassbox/import/obj_normals.h"
#include "glassbox/import/obj_numbering.h"

namespace glassbox {
namespace {

using obj::Corner;
using obj::Element;
using obj::Model;

// Most corners at one position are all the same, and those are found with no hashing.
class VertexNumbering {
 public:
  explicit VertexNumbering(std::size_t positions) : firstAt_(positions) {}

  std::uint32_t numberOf(const Corner& corner) {
    auto& [first, number] = firstAt_[corner.position];
    if (first.position == obj::missing) std::tie(first, number) = std::pair(corner, count_++);
    if (first == corner) return number;
    const std::uint32_t other = others_.numberOf(corner);
    if (other == numbersOfOthers_.size()) numbersOfOthers_.push_back(count_++);
    return numbersOfOthers_[other];
  }

 private:
  std::vector<std::pair<Corner, std::uint32_t>> firstAt_;
  obj::Numbering others_;
  std::vector<std::uint32_t> numbersOfOthers_;
  std::uint32_t count_ = 0;
};

// Gives the mesh one vertex for each different corner, and returns each corner's vertex number.
std::vector<std::uint32_t> addVertices(const Model& model, Mesh& mesh) {
  const obj::VertexLists& lists = model.lists;
  std::vector<std::uint32_t> vertexOf;
  vertexOf.reserve(model.corners.size());
  VertexNumbering vertices(lists.positions.size());
  mesh.positions.reserve(lists.positions.size());
  mesh.normals.reserve(lists.positions.size());
  mesh.uvs.reserve(lists.positions.size());
  bool lacksUvs = false;
  for (const Corner& corner : model.corners) {
    vertexOf.push_back(vertices.numberOf(corner));
    if (vertexOf.back() < mesh.positions.size()) continue;
    mesh.positions.push_back(lists.positions[corner.position]);
    // Lines, points and faces with no area have no direction of their own: they face the viewer.
    mesh.normals.push_back(model.hasNormal(corner) ? lists.normals[corner.normal]
                                                   : glm::vec3(0, 0, 1));
    lacksUvs = lacksUvs || corner.uv == obj::missing;
    mesh.uvs.push_back(corner.uv == obj::missing ? glm::vec2(0) : lists.uvs[corner.uv]);
    if (!lists.colors.empty()) mesh.colors.push_back(lists.colors[corner.position]);
  }
  if (lacksUvs && model.faces.empty()) mesh.uvs = planarUvs(mesh);
  return vertexOf;
}

// Appends the elements' primitives to the mesh, those of one material together, so that each
// material takes one draw call. `corners` has the primitives of all the elements, in order.
void addPrimitives(Mode mode, const std::vector<Element>& elements,
                   const std::vector<std::uint32_t>& corners,
                   const std::vector<std::uint32_t>& vertexOf, const Model& model, ObjFile& file) {
  const auto size = static_cast<std::uint32_t>(cornersPerPrimitive(mode));
  // n corners make n - 2 triangles, n - 1 lines or n points.
  const auto indicesIn = [size](const Element& it) { return (it.count - size + 1) * size; };
  std::vector<std::size_t> places(model.materials.size());
  for (const Element& element : elements) places[element.material] += indicesIn(element);
  std::vector<std::uint32_t>& all = file.mesh.indices;
  std::size_t end = all.size();
  for (std::size_t material = 0; material < places.size(); ++material) {
    const std::size_t count = std::exchange(places[material], end);
    if (count > 0)
      file.ranges.push_back(
          {{mode, static_cast<int>(end), static_cast<int>(count)}, model.materials[material]});
    end += count;
  }
  all.resize(end);
  auto corner = corners.begin();
  for (const Element& element : elements) {
    for (std::uint32_t i = 0; i < indicesIn(element); ++i)
      all[places[element.material]++] = vertexOf[*corner++];
  }
}

// The corners of each element, `size` at a time: pairs along a polyline, or single points.
std::vector<std::uint32_t> windowsOf(const std::vector<Element>& elements, std::uint32_t size) {
  std::vector<std::uint32_t> corners;
  for (const Element& element : elements) {
    for (std::uint32_t first = element.first; first + size <= element.end(); ++first) {
      for (std::uint32_t i = 0; i < size; ++i) corners.push_back(first + i);
    }
  }
  return corners;
}

ObjFile fileOf(Model model, const std::vector<std::uint32_t>& triangles) {
  ObjFile file{{}, {}, std::move(model.libraries), std::move(model.warnings)};
  file.mesh.origin = model.origin;
  const std::vector<std::uint32_t> vertexOf = addVertices(model, file.mesh);
  addPrimitives(Mode::Triangles, model.faces, triangles, vertexOf, model, file);
  addPrimitives(Mode::Lines, model.polylines, windowsOf(model.polylines, 2), vertexOf, model, file);
  addPrimitives(Mode::Points, model.points, windowsOf(model.points, 1), vertexOf, model, file);

  std::vector<MeshPart> parts;
  for (const MaterialRange& each : file.ranges) parts.push_back({each.range});
  setParts(file.mesh, parts);
  return file;
}

}  // namespace

ObjReader::ObjReader(std::string_view text)
    : isTooLarge_(text.size() > largestObjBytes),
      parse_(obj::beginParsing(isTooLarge_ ? "" : text)) {}

std::optional<Result<ObjFile>> ObjReader::advance() {
  if (isTooLarge_) return Failure{"it is larger than the limit of 256 MB."};
  switch (next_) {
    case Stage::Parsing: {
      std::optional<Result<Model>> parsed = parse_(shareParsed_);
      if (!parsed) return std::nullopt;
      if (!*parsed) return Failure{parsed->reason()};
      model_ = std::move(**parsed);
      parse_ = nullptr;
      break;
    }
    case Stage::Triangles: {
      Result<std::vector<std::uint32_t>> triangles = obj::triangulateFaces(model_);
      if (!triangles) return Failure{triangles.reason()};
      triangles_ = std::move(*triangles);
      break;
    }
    case Stage::Normals:
      obj::addMissingNormals(model_);
      break;
    case Stage::Uvs:
      obj::addMissingUvs(model_);
      break;
    case Stage::Vertices:
      return fileOf(std::move(model_), triangles_);
  }
  next_ = static_cast<Stage>(static_cast<int>(next_) + 1);
  return std::nullopt;
}

Result<ObjFile> readObj(std::string_view text) {
  for (ObjReader reader(text);;) {
    if (std::optional<Result<ObjFile>> file = reader.advance()) return std::move(*file);
  }
}

}  // namespace glassbox
