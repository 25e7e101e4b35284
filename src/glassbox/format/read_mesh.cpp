#include "glassbox/format/read_mesh.h"

#include <array>

#include "glassbox/format/read_vertices.h"
#include "glassbox/geometry/attributes.h"
#include "glassbox/geometry/builders.h"
#include "glassbox/math/random.h"
#include "glassbox/pipeline/coarse_grid.h"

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
  Cone,
  Plane,
  Vertices,
  File,
  Unknown
};
constexpr std::array<std::string_view, 12> meshTypes{
    "square", "cube",     "sphere", "torus", "tetrahedron", "pyramid",
    "sheet",  "cylinder", "cone",   "plane", "vertices",    "file"};
constexpr Limits segmentLimits{3, 1000};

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

ConeShape readConeShape(Fields& fields) {
  ConeShape shape;
  shape.radius = fields["radius"].real(shape.radius, positive);
  shape.topRadius = fields["topRadius"].real(shape.topRadius, notNegative);
  shape.height = fields["height"].real(shape.height, positive);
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
    case MeshType::Cone:
      return makeCone(readConeShape(fields));
    case MeshType::Plane:
      return makePlane(fields["segments"].whole(1, {1, segmentLimits.high}));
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
  if (mesh.interleaved && mesh.interleaved->find("color") != nullptr)
    return list.fail(R"(Give "colors", or a "color" in the "layout", not both.)");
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
  return readListedAttribute(name, field, mesh.vertexCount(), "vertices");
}

Mesh rasterised(const Field& field, Mesh triangles) {
  using pipeline::CoarseGrid;
  Fields fields(field, "a rasterising");
  const Field given = fields["samples"];
  const int samples = given.whole(1, {});
  const Bounds bounds = boundsOf(triangles);
  const glm::vec3 furthest = glm::max(-bounds.low, bounds.high);
  if (samples != 1 && samples != 4) {
    given.failExpecting("1 or 4");
  } else if (cornersPerPrimitive(triangles.mode) != 3 ||
             primitiveCount(triangles) > CoarseGrid::mostTriangles) {
    field.fail("Only triangles can be rasterised, and at most " +
               grouped(CoarseGrid::mostTriangles) + ".");
  } else if (std::max(furthest.x, furthest.y) > CoarseGrid::reach) {
    field.fail("To be rasterised, x and y count pixels, and must be within " +
               grouped(CoarseGrid::reach) + " of 0.");
  } else {
    Mesh squares = CoarseGrid(triangles, samples).squares();
    squares.rasterisedFrom = std::make_shared<Mesh>(std::move(triangles));
    squares.samples = samples;
    return squares;
  }
  return triangles;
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
  if (!fields["indexed"].flag(true)) mesh = withoutIndices(mesh);
  const Field rasterise = fields["rasterise"];
  return rasterise ? rasterised(rasterise, std::move(mesh)) : std::move(mesh);
}

}  // namespace

CustomAttribute readListedAttribute(const std::string& name, const Field& field, int count,
                                    std::string_view what) {
  CustomAttribute attribute{name, 1, {}};
  for (const Field& item : field.items()) {
    for (const double number : item.numbers())
      attribute.values.push_back(static_cast<float>(number));
  }
  const std::size_t rows = std::max(count, 1);
  const std::size_t size = attribute.values.size() / rows;
  if (size < 1 || size > 4 || attribute.values.size() % rows != 0) {
    field.failExpecting("1 to 4 numbers for each of the " + grouped(count) + " " +
                        std::string(what));
    return {name, 1, {}};
  }
  attribute.size = static_cast<int>(size);
  return attribute;
}

std::shared_ptr<const Mesh> readMesh(const Field& field, const Resources& resources) {
  Json described = field.json();
  if (described.isText()) {
    const bool isFile = described.text().find_first_of("./") != std::string::npos;
    described = Json().with(isFile ? "file" : "type", described).at(described.offset);
    if (!isFile &&
        field.choice(Words(meshTypes).first(10), MeshType::Unknown) == MeshType::Unknown) {
      return nullptr;
    }
  }
  // A mesh that is in the cache is not read again, so its file is noted here.
  const Json& file = described["file"];
  if (file.isText()) field.report().noteFileName(file.offset, {file.text()});
  const bool random = !described["attributes"].isNull();
  const std::uint64_t key = described.hash() + (random ? resources.seed : 0);
  auto shared = resources.meshes.get(key, [&]() -> std::shared_ptr<const Mesh> {
    const int faultsBefore = field.report().faultsSeen();
    // A faulty scene is never drawn, so it may as well lack the mesh.
    if (field.report().full()) return nullptr;
    Mesh mesh = readDescribedMesh({described, "mesh", field.report()}, resources);
    mesh.reach = reachOf(mesh);
    constexpr std::size_t bytesPerVertex = 48;
    if (!resources.memory.allows(bytesPerVertex * mesh.positions.size(), 0))
      field.fail(std::string(PageMemory::refusal));
    // A faulty mesh is not cached, or the next read would not report its faults.
    if (field.report().faultsSeen() != faultsBefore) return nullptr;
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
