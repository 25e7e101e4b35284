#include "glassbox/format/read_objects.h"

#include "glassbox/format/read_instances.h"
#include "glassbox/format/read_mesh.h"
#include "glassbox/format/read_pose.h"
#include "glassbox/pipeline/coarse_grid.h"

namespace glassbox {
namespace {

Tumble readTumble(const Field& field) {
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

}  // namespace

std::vector<Object> readObjects(const Field& list, const SceneDefaults& defaults,
                                const Resources& resources, Names& names, SceneLimits& limits) {
  std::vector<Object> objects;
  for (const Field& field : list.items()) {
    limits.nodes.add(1, field);
    if (limits.anyExceeded()) break;
    Fields fields(field, "an object");
    Object& object = objects.emplace_back();
    // Names must be unique. An object with none is given one, such as "Object 2".
    object.name = names.claim(fields["name"], "Object");
    readPose(fields, object);
    object.spin = fields["spin"].vector(glm::dvec3(0));
    // Like spin, but about one axis at a time, which buttons choose.
    object.tumble = readTumble(fields["tumble"]);
    if (const Field bounce = fields["bounce"]) object.bounce = readBounce(bounce);

    const Field children = fields["children"];
    const Field mesh = children ? fields["mesh"] : fields.required("mesh");
    if (mesh) object.mesh = readMesh(mesh, resources);
    const Field instances = fields["instances"];
    if (instances && children && !mesh)
      instances.fail(
          R"(Instances are copies of a "mesh", and not of "children". Give them to a child.)");
    object.instances = readInstances(instances, object.mesh.get(), limits);
    object.material = readMaterial(fields, object, defaults, resources);
    object.visible = fields["visible"].flag(true);
    object.label = fields["label"].text();
    // A mesh that several objects share is stored once, so it counts only for its first owner.
    if (object.mesh.use_count() == 1) limits.vertices.add(object.mesh->vertexCount(), mesh);
    if (object.mesh) limits.parts.add(static_cast<std::int64_t>(object.mesh->parts.size()), mesh);
    if (object.mesh && object.mesh->rasterisedFrom)
      limits.rasterised.add(pipeline::CoarseGrid::workFor(*object.mesh->rasterisedFrom), mesh);
    limits.settings.add(numbersInUniforms(object.material), field);
    // How many of its primitives are drawn. A lesson's scrubber sets this.
    object.upTo = fields["upTo"].whole(allPrimitives, {0, allPrimitives});
    object.editable = readEditable(fields["editable"], field.json());
    object.show = readObjectOverlays(fields["show"]);
    object.children = readObjects(children, defaults, resources, names, limits);
  }
  return objects;
}

}  // namespace glassbox
