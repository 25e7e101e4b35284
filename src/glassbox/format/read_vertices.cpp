#include "glassbox/format/read_vertices.h"

#include "glassbox/geometry/strips.h"

namespace glassbox {
namespace {

constexpr std::array<std::string_view, 4> joinNames{"separate", "direct", "repeat", "degenerate"};

// [[0, 1, 0], [1, 0, 0]], or flat as in a vertex buffer: [0, 1, 0, 1, 0, 0].
std::vector<glm::vec3> readRows(const Field& field, std::size_t flatSize, bool allowLeftOver) {
  std::vector<glm::vec3> rows;
  const FieldList items = field.items();
  if (!items.empty() && items[0].json().isList()) {
    rows.reserve(items.size());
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
  indices.reserve(list.json().items().size());
  for (const Field& item : list.items()) {
    const int index = item.whole(0, {0, mesh.vertexCount() - 1.0});
    if (index < mesh.vertexCount()) indices.push_back(index);
  }
  return indices;
}

Mesh readSeparateLists(Fields& fields) {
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
  return mesh;
}

int readBytes(const Field& field, int most) {
  const int bytes = field.whole(0, {0, 1.0 * most});
  if (bytes % 4 == 0) return bytes;
  field.failExpecting("a multiple of 4, since it counts bytes and a float has 4");
  return 0;
}

Interleaving readInterleaving(const Field& buffer, Fields& fields) {
  constexpr int longestStride = 252;
  constexpr std::size_t mostAttributes = 16;
  Interleaving layout;
  // Rows are only for the reader's eye: GL sees one run of floats.
  for (const Field& item : buffer.items()) {
    for (const double number : item.numbers()) layout.floats.push_back(static_cast<float>(number));
  }
  layout.stride = readBytes(fields.required("stride"), longestStride);
  const Field entries = fields.required("layout");
  for (const auto& [name, field] : entries.entries()) {
    if (!field) continue;
    Fields entry(field, "an attribute's layout");
    layout.entries.push_back({std::string(name), entry.required("size").whole(3, {1, 4}),
                              readBytes(entry["offset"], 1 << 30)});
  }
  if (entries && layout.find("position") == nullptr)
    entries.fail(R"("layout" needs a "position".)");
  if (layout.entries.size() > mostAttributes) {
    entries.fail(R"("layout" can have at most 16 attributes, as WebGL can.)");
    layout.entries.clear();
  }
  return layout;
}

// The engine needs the separate lists too, to frame, mark and pick the mesh.
Mesh unpacked(Interleaving layout) {
  Mesh mesh;
  const int count = layout.find("position") != nullptr ? layout.vertexCount() : 0;
  for (const Interleaving::Entry& entry : layout.entries) {
    CustomAttribute custom{entry.name, entry.size, {}};
    for (int vertex = 0; vertex < count; ++vertex) {
      const glm::vec4 value = layout.read(entry, vertex);
      if (entry.name == "position") {
        mesh.positions.emplace_back(value);
      } else if (entry.name == "normal") {
        mesh.normals.emplace_back(value);
      } else if (entry.name == "uv") {
        mesh.uvs.emplace_back(value);
      } else if (entry.name == "color") {
        mesh.colors.push_back(value);
      } else {
        for (int i = 0; i < entry.size; ++i) custom.values.push_back(value[i]);
      }
    }
    if (!custom.values.empty()) mesh.custom.push_back(std::move(custom));
  }
  mesh.interleaved = std::move(layout);
  return mesh;
}

}  // namespace

Mesh readVertices(Fields& fields) {
  const Field buffer = fields["buffer"];
  Mesh mesh = buffer ? unpacked(readInterleaving(buffer, fields)) : readSeparateLists(fields);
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

}  // namespace glassbox
