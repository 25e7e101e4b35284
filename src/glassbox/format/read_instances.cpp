#include "glassbox/format/read_instances.h"

#include "glassbox/format/read_mesh.h"

namespace glassbox {
namespace {

// A short list repeats, as a mesh's colours do.
template <typename Value, typename Read>
std::vector<Value> readForEach(const Field& list, Value usual, Read read) {
  std::vector<Value> values;
  for (const Field& item : list.items()) values.push_back(read(item));
  if (values.empty()) values.push_back(usual);
  return values;
}

template <typename Value>
const Value& repeating(const std::vector<Value>& values, int index) {
  return values[index % values.size()];
}

glm::ivec3 readInstanceGrid(const Field& field) {
  glm::ivec3 counts(1);
  const FieldList items = field.items();
  if (field && items.size() != 3) field.failExpecting("three numbers: how many along x, y and z");
  for (int i = 0; i < 3 && items.size() == 3; ++i)
    counts[i] = items[i].whole(1, {1, mostInstances});
  return counts;
}

}  // namespace

void countInstances(int count, const Mesh* mesh, const Field& field, SceneLimits& limits) {
  limits.instances.add(count, field);
  if (mesh != nullptr)
    limits.instancedVertices.add(
        count * std::max<std::int64_t>(mesh->vertexCount(), std::ssize(mesh->indices)), field);
}

std::shared_ptr<const Instances> readInstances(const Field& field, const Mesh* mesh,
                                               SceneLimits& limits) {
  if (!field) return nullptr;
  Fields fields(field, "a set of instances");
  const Field grid = fields["grid"];
  const glm::ivec3 cells = readInstanceGrid(grid);
  const auto spacing = fields["spacing"].scale<glm::vec3>();
  const auto vector = [](const Field& item) { return item.vector(glm::vec3(0)); };
  const Field listed = fields["positions"];
  const std::vector<glm::vec3> positions = readForEach(listed, glm::vec3(0), vector);
  const std::vector<glm::vec3> rotations = readForEach(fields["rotations"], glm::vec3(0), vector);
  const std::vector<glm::vec3> scales = readForEach(
      fields["scales"], glm::vec3(1), [](const Field& item) { return item.scale<glm::vec3>(); });
  const std::vector<Color> colors = readForEach(
      fields["colors"], Color(1), [](const Field& item) { return item.color(Color(1)); });
  const Field given = fields["count"];
  const Field attributes = fields["attributes"];
  if (!given && !grid && !listed && field.json().isObject())
    field.fail(R"(Instances need a "count", a "grid" or "positions".)");

  const double implied =
      grid ? 1.0 * cells.x * cells.y * cells.z : static_cast<double>(listed.json().items().size());
  const int count =
      given.whole(static_cast<int>(std::min(implied, mostInstances + 1.0)), {0, mostInstances});
  countInstances(count, mesh, field, limits);
  if (limits.anyExceeded() ||
      !limits.hasRoomFor(count * (sizeof(glm::mat4) + sizeof(Color)), field))
    return nullptr;

  const auto instances = std::make_shared<Instances>();
  instances->matrices.reserve(count);
  instances->colors.reserve(count);
  for (int i = 0; i < count; ++i) {
    const glm::ivec3 cell(i % cells.x, i / cells.x % cells.y, i / cells.x / cells.y % cells.z);
    const glm::vec3 onGrid = spacing * (glm::vec3(cell) - glm::vec3(cells - 1) / 2.0F);
    instances->matrices.push_back(
        Pose3{onGrid + repeating(positions, i), repeating(rotations, i), repeating(scales, i)}
            .parentFromLocal());
    instances->colors.push_back(repeating(colors, i));
  }
  for (const auto& [name, values] : attributes.entries())
    instances->custom.push_back(readListedAttribute(std::string(name), values, count, "instances"));
  return instances;
}

}  // namespace glassbox
