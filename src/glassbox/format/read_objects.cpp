#include "glassbox/format/read_objects.h"

#include "glassbox/format/read_instances.h"
#include "glassbox/format/read_mesh.h"
#include "glassbox/format/read_pose.h"
#include "glassbox/pipeline/coarse_grid.h"

namespace glassbox {
namespace {

Tumble readTumble(const Field& field) {
  if (!field) return {};
  Fields fields(field, "a tumble");
  return {fields.required("rate").number(0), fields["axis"].choice(axisNames, 0)};
}

Bounce readBounce(const Field& field) {
  Fields fields(field, "a bounce");
  Bounce bounce;
  bounce.from = fields["from"].number(bounce.from);
  bounce.floor = fields["floor"].number(bounce.floor);
  bounce.gravity = fields["gravity"].number(bounce.gravity, positive);
  // With no damping at all the motion need never repeat, and a far seek would play every tick.
  bounce.damping = fields["damping"].number(bounce.damping, {0, 0.99999});
  bounce.step = fields["step"].number(bounce.step, positive);
  bounce.restartSpeed = fields["restartSpeed"].number(bounce.restartSpeed, notNegative);
  return bounce;
}

ObjectOverlays readObjectOverlays(const Field& field) {
  if (!field) return {};
  Fields fields(field, "an object's overlays");
  return {.axes = fields["axes"].flag(false),
          .normals = fields["normals"].flag(false),
          .wireframe = fields["wireframe"].flag(false),
          .wireColor = fields["wireColor"].color(Color(1)),
          .vertexNumbers = fields["vertexNumbers"].flag(false),
          .triangleLetters = fields["triangleLetters"].flag(false),
          .winding = fields["winding"].flag(false),
          .faceNormals = fields["faceNormals"].flag(false)};
}

bool readEditable(const Field& editable, const Json& object) {
  if (!editable.flag(false)) return false;
  if (object["name"].isNull()) editable.fail(R"(An object needs a "name" to be edited.)");
  const Json& mesh = object["mesh"];
  const Json& positions = mesh["positions"];
  const bool rows =
      positions.isList() && (positions.items().empty() || positions.items()[0].isList());
  const bool rewritten = mesh["indexed"] == Json(false) || !mesh["rasterise"].isNull();
  if (rows && !rewritten) return true;
  editable.fail(R"(Only a mesh that lists its "positions" as [x, y] or [x, y, z], and is not )"
                R"("indexed": false or rasterised, can be edited.)");
  return false;
}

struct ObjectReader {
  const SceneDefaults& defaults;
  bool defaultsDiffer;
  const Resources& resources;
  Names& names;
  SceneRecord& record;
  SceneLimits& limits = record.limits;
  // What each material has become under the new defaults, and how many more numbers it has.
  std::map<const Material*, std::pair<std::shared_ptr<const Material>, std::int64_t>> replaced{};

  void readList(const Field& list, const Json& before, std::vector<Object>& objects) {
    objects.reserve(std::min<std::size_t>(list.json().items().size(), mostNodes));
    updateNodes(
        list, before, objects, limits,
        [this](const Field& field, const Json& old, Object& object) { read(field, old, object); },
        [this](const Field& field, Object& object) {
          if (defaultsDiffer) giveDefaults(field, object);
        });
  }

  void read(const Field& field, const Json& old, Object& object) {
    Fields fields(field, "an object");
    const Field name = fields["name"];
    if (old.isNull()) {
      // Names must be unique. An object with none is given one, such as "Object 2".
      object.name = names.claim(name, "Object");
      limits.nodes.add(1, field);
    } else {
      limits.settings.add(-numbersInUniforms(*object.material), field);
    }
    readPose(fields, object);
    object.spin = fields["spin"].vector(glm::dvec3(0));
    // Like spin, but about one axis at a time, which buttons choose.
    object.tumble = readTumble(fields["tumble"]);
    const Field bounce = fields["bounce"];
    object.bounce = bounce ? std::make_shared<Bounce>(readBounce(bounce)) : nullptr;

    const Field children = fields["children"];
    const Field mesh =
        children || isMisspelt(field, old) ? fields["mesh"] : fields.required("mesh");
    const Field instances = fields["instances"];
    if (instances && children && !mesh)
      instances.fail(
          R"(Instances are copies of a "mesh", and not of "children". Give them to a child.)");
    if (!mesh.json().isCopyOf(old["mesh"]) || !instances.json().isCopyOf(old["instances"]))
      readShape(mesh, instances, object);
    readMaterial(fields, defaults, resources, *record.materials, object);
    limits.settings.add(numbersInUniforms(*object.material), field);
    object.visible = fields["visible"].flag(true);
    object.label = fields["label"].text();
    // How many of its primitives are drawn. A lesson's scrubber sets this.
    object.upTo = fields["upTo"].whole(allPrimitives, {0, allPrimitives});
    object.editable = readEditable(fields["editable"], field.json());
    object.show = readObjectOverlays(fields["show"]);
    readList(children, old["children"], object.children);
  }

  // A step that misspells an object's name adds a new one, which has only the keys that it changes.
  bool isMisspelt(const Field& field, const Json& old) const {
    const Json& name = field.json()["name"];
    if (!old.isNull() || !name.isText() || !field.json()["mesh"].isNull() || field.report().full())
      return false;
    const std::string meant = names.closestTo(name.text());
    if (!meant.empty())
      field.fail(quoted(name.text()) +
                 R"( has no "mesh". Give it one; or, if a step is to change )" + quoted(meant) +
                 ", use that very name.");
    return !meant.empty();
  }

  void readShape(const Field& mesh, const Field& instances, Object& object) {
    if (object.instances)
      countInstances(-object.instances->count(), object.mesh.get(), instances, limits);
    if (object.mesh) count(*object.mesh, -1, mesh);
    object.mesh = mesh ? readMesh(mesh, resources) : nullptr;
    if (object.mesh) count(*object.mesh, 1, mesh);
    object.instances = readInstances(instances, object.mesh.get(), limits);
  }

  // With -1, it takes back what 1 has added.
  void count(const Mesh& mesh, std::int64_t sign, const Field& field) {
    // A mesh that several objects share is stored once, so it counts only once.
    const int uses = record.meshUses[&mesh] += static_cast<int>(sign);
    if (uses == (sign > 0 ? 1 : 0)) limits.vertices.add(sign * mesh.vertexCount(), field);
    if (uses == 0) record.meshUses.erase(&mesh);
    limits.parts.add(sign * std::ssize(mesh.parts), field);
    if (mesh.rasterisedFrom)
      limits.rasterised.add(sign * pipeline::CoarseGrid::workFor(*mesh.rasterisedFrom), field);
  }

  // Of the objects that share a material, only the first has to be read again.
  void giveDefaults(const Field& field, Object& object) {
    auto& [material, moreNumbers] = replaced[object.material.get()];
    if (!material) {
      const std::shared_ptr<const Material> old = object.material;
      read(field, field.json(), object);
      material = object.material;
      moreNumbers = numbersInUniforms(*material) - numbersInUniforms(*old);
      return;
    }
    object.material = material;
    limits.settings.add(moreNumbers, field);
    if (object.children.empty()) return;
    const Json& children = field.json()["children"];
    readList({children, "children", field.report()}, children, object.children);
  }
};

}  // namespace

void readObjects(const Field& list, const SceneDefaults& defaults, bool defaultsDiffer,
                 const Resources& resources, Names& names, SceneRecord& record,
                 std::vector<Object>& objects) {
  if (defaultsDiffer) record.materials = std::make_shared<WeakCache<Material>>();
  ObjectReader{defaults, defaultsDiffer, resources, names, record}.readList(
      list, record.document["objects"], objects);
}

}  // namespace glassbox
