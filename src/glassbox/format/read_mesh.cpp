#include "glassbox/format/read_mesh.h"

#include <array>

#include "glassbox/base/json_writer.h"
#include "glassbox/geometry/attributes.h"
#include "glassbox/geometry/builders.h"
#include "glassbox/geometry/strips.h"
#include "glassbox/math/random.h"

namespace glassbox {
namespace {

enum class MeshType {
  Square,
  Cube,
  Sphere,
  Torus,
  Tetrahedron,
  Pyramid,
  Sheet,
  Cylinder,
  Vertices,
  File,
  Unknown
};
constexpr std::array<std::string_view, 10> meshTypes{"square",      "cube",    "sphere", "torus",
                                                     "tetrahedron", "pyramid", "sheet",  "cylinder",
                                                     "vertices",    "file"};
constexpr std::array<std::string_view, 4> joinNames{"separate", "direct", "repeat", "degenerate"};
constexpr Limits segmentLimits{3, 1000};

// [[0, 1, 0], [1, 0, 0]], or flat as in a vertex buffer: [0, 1, 0, 1, 0, 0].
std::vector<glm::vec3> readRows(const Field& field, std::size_t flatSize, bool allowLeftOver) {
  std::vector<glm::vec3> rows;
  const std::vector<Field> items = field.items();
  if (!items.empty() && items[0].json().isList()) {
    for (const Field& item : items) {
      const bool pair = item.json().items().size() == 2;
      rows.push_back(pair ? glm::vec3(item.vector(glm::vec2(0)), 0) : item.vector(glm::vec3(0)));
    }
    return rows;
  }
  if (items.size() % flatSize != 0 && !allowLeftOver) {
    field.failExpecting("a list of " + std::to_string(flatSize) + " numbers for each vertex");
  }
  rows.resize(items.size() / flatSize, glm::vec3(0));
  for (std::size_t i = 0; i < rows.size() * flatSize; ++i) {
    rows[i / flatSize][static_cast<int>(i % flatSize)] = items[i].real(0);
  }
  return rows;
}

template <typename Vector>
std::vector<Vector> readPerVertex(const Field& field, const Mesh& mesh) {
  const std::vector<glm::vec3> rows = readRows(field, Vector::length(), false);
  if (rows.size() == mesh.positions.size()) return {rows.begin(), rows.end()};
  if (field)
    field.failExpecting("one entry for each of the " + grouped(mesh.vertexCount()) + " vertices");
  return {};
}

Strip readIndices(const Field& list, const Mesh& mesh) {
  Strip indices;
  for (const Field& item : list.items()) {
    const int index = item.whole(0, {0, mesh.vertexCount() - 1.0});
    if (index < mesh.vertexCount()) indices.push_back(index);
  }
  return indices;
}

Mesh readVertices(Fields& fields) {
  Mesh mesh;
  const Field size = fields["size"];
  mesh.positionSize = size.whole(3, {2, 3});
  // With a stated size the list is read as GL reads a buffer, and the rest is left unread.
  const Field positions = fields.required("positions");
  mesh.positions = readRows(positions, mesh.positionSize, bool(size));
  const Json::List& listed = positions.json().items();
  for (std::size_t i = mesh.positions.size() * mesh.positionSize; i < listed.size(); ++i) {
    mesh.unreadFloats.push_back(static_cast<float>(listed[i].number()));
  }
  if (mesh.positionSize == 2) {
    for (glm::vec3& position : mesh.positions) position.z = 0;
  }
  mesh.normals = readPerVertex<glm::vec3>(fields["normals"], mesh);
  mesh.uvs = readPerVertex<glm::vec2>(fields["uvs"], mesh);
  mesh.indices = readIndices(fields["indices"], mesh);

  const Field strips = fields["strips"];
  const Join join = fields["join"].choice(joinNames, Join::Degenerate);
  if (strips && mesh.indexed()) strips.fail(R"(Give "indices" or "strips", not both.)");
  if (strips) {
    std::vector<Strip> lists;
    for (const Field& strip : strips.items()) lists.push_back(readIndices(strip, mesh));
    setStrips(mesh, lists, join);
  }
  return mesh;
}

Mesh readModel(Fields& fields, const Resources& resources) {
  const Field file = fields.required("file");
  const bool fit = fields["fit"].flag(true);
  const auto model = file ? loadedOrReported(file, resources.files.model(file.text())) : nullptr;
  Mesh mesh = model ? *model : Mesh();
  if (fit) {
    fitToUnitBall(mesh);
  } else if (mesh.origin != glm::dvec3(0)) {
    // A float has 24 bits. This far out, fewer than 10 of them are left for the shape.
    if (glm::length(mesh.origin) > 16384 * boundsOf(mesh).longestSide()) {
      mesh.warnings.emplace_back(
          R"(it is too far from the origin to keep its shape. Leave out "fit": false.)");
    }
    for (glm::vec3& position : mesh.positions) position = glm::dvec3(position) + mesh.origin;
  }
  return mesh;
}

TorusShape readTorusShape(Fields& fields) {
  TorusShape shape;
  shape.ringRadius = fields["ringRadius"].real(shape.ringRadius, positive);
  shape.tubeRadius = fields["tubeRadius"].real(shape.tubeRadius, positive);
  shape.segments = fields["segments"].whole(shape.segments, segmentLimits);
  return shape;
}

Mesh readGeometry(Fields& fields, MeshType type, const Resources& resources) {
  switch (type) {
    case MeshType::Square:
      return makeSquare();
    case MeshType::Cube:
      return fields["sharedCorners"].flag(false) ? makeSharedCornerCube() : makeCube();
    case MeshType::Sphere: {
      SphereShape shape;
      shape.radius = fields["radius"].real(shape.radius, positive);
      shape.segments = fields["segments"].whole(shape.segments, segmentLimits);
      shape.rings = std::max(2, shape.segments / 2);
      return makeSphere(shape);
    }
    case MeshType::Torus: {
      const TorusShape shape = readTorusShape(fields);
      return makeTorus(shape, fields["roll"].real(1, {0, 1}));
    }
    case MeshType::Tetrahedron:
      return makeTetrahedron();
    case MeshType::Pyramid:
      return makePyramid();
    case MeshType::Sheet:
      return makeSheet(readTorusShape(fields));
    case MeshType::Cylinder:
      return makeCylinder(readTorusShape(fields));
    case MeshType::Vertices:
      return readVertices(fields);
    case MeshType::File:
      return readModel(fields, resources);
    case MeshType::Unknown:
      break;
  }
  fields.allowAnyKey();
  return {};
}

// A short list of colours repeats, so that a vertex can be added without one.
void readColors(const Field& list, Mesh& mesh) {
  std::vector<Color> colors;
  for (const Field& item : list.items()) colors.push_back(item.color(Color(1)));
  if (colors.empty()) return;
  for (MeshPart& part : mesh.parts) part.color = Color(1);
  mesh.colors.resize(mesh.positions.size());
  for (std::size_t i = 0; i < mesh.colors.size(); ++i) mesh.colors[i] = colors[i % colors.size()];
}

CustomAttribute readAttribute(const std::string& name, const Field& field, const Mesh& mesh,
                              std::uint64_t seed) {
  if (field.json().isObject()) {
    Fields fields(field, "an attribute");
    const Interval range = fields.required("random").interval({0, 1});
    return {name, 1, randomByPosition(mesh, range.low, range.high, Random(seed, name).next())};
  }
  CustomAttribute attribute{name, 1, {}};
  for (const Field& item : field.items()) {
    for (const double number : item.numbers())
      attribute.values.push_back(static_cast<float>(number));
  }
  const std::size_t vertices = std::max<std::size_t>(mesh.positions.size(), 1);
  const std::size_t size = attribute.values.size() / vertices;
  if (size < 1 || size > 4 || attribute.values.size() % vertices != 0) {
    field.failExpecting("1 to 4 numbers for each of the " + grouped(mesh.vertexCount()) +
                        " vertices");
    return {name, 1, {}};
  }
  attribute.size = static_cast<int>(size);
  return attribute;
}

Mesh readDescribedMesh(const Field& field, const Resources& resources) {
  Fields fields(field, "a mesh");
  const MeshType implied = field.json()["file"].isNull() ? MeshType::Vertices : MeshType::File;
  const Field type = fields["type"];
  Mesh mesh =
      readGeometry(fields, type ? type.choice(meshTypes, MeshType::Unknown) : implied, resources);
  const Mode mode = fields["mode"].choice(modeNames, mesh.mode);
  for (MeshPart& part : mesh.parts) {
    if (part.range.mode == mesh.mode) part.range.mode = mode;
  }
  mesh.mode = mode;
  readColors(fields["colors"], mesh);
  for (const Color& color : mesh.colors) mesh.translucent = mesh.translucent || color.a < 1;

  const Field attributes = fields["attributes"];
  for (const auto& [name, values] : attributes.entries()) {
    mesh.custom.push_back(readAttribute(std::string(name), values, mesh, resources.seed));
  }
  if (mesh.normals.empty()) mesh.normals = smoothNormals(mesh);
  if (mesh.uvs.empty()) mesh.uvs = planarUvs(mesh);
  return fields["indexed"].flag(true) ? mesh : withoutIndices(mesh);
}

}  // namespace

std::shared_ptr<const Mesh> readMesh(const Field& field, const Resources& resources) {
  Json described = field.json();
  if (described.isText()) {
    const bool isFile = described.text().find_first_of("./") != std::string::npos;
    described = Json().with(isFile ? "file" : "type", described).at(described.offset);
    if (!isFile &&
        field.choice(Words(meshTypes).first(8), MeshType::Unknown) == MeshType::Unknown) {
      return nullptr;
    }
  }
  // A mesh that is in the cache is not read again, so its file is noted here.
  const Json& file = described["file"];
  if (file.isText()) field.report().noteFileName(file.offset, {file.text()});
  const bool random = !described["attributes"].isNull();
  const std::string key = writeJson(described) + (random ? std::to_string(resources.seed) : "");
  auto shared = resources.meshes.get(key, [&]() -> std::shared_ptr<const Mesh> {
    const int faultsBefore = field.report().faultsSeen();
    Mesh mesh = readDescribedMesh({described, "mesh", field.report()}, resources);
    // A faulty mesh is not cached, or the next read would not report its faults.
    if (field.report().faultsSeen() != faultsBefore || field.report().full()) return nullptr;
    return std::make_shared<Mesh>(std::move(mesh));
  });
  if (!shared) return nullptr;
  // Their cause is in the model's files, so they point at no line of the scene.
  for (const std::string& warning : shared->warnings) {
    field.report().warn(unwritten, quoted(file.text()) + ": " + warning);
  }
  return shared;
}

}  // namespace glassbox
