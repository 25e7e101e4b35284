#include "glassbox/format/read_cameras.h"

#include "glassbox/format/references.h"
#include "glassbox/scene/layout.h"

namespace glassbox {
namespace {

constexpr std::array<std::string_view, 2> projectionNames{"perspective", "orthographic"};
constexpr Limits shapeLimits{0.01, 100};

FlatCamera readFlatCamera(const Field& field) {
  Fields fields(field, "a flat camera");
  FlatCamera camera;
  camera.extent = fields["extent"].real(camera.extent, positive);
  camera.center = fields["center"].vector(camera.center);
  camera.frame = fields["frame"].real(camera.frame, shapeLimits);
  return camera;
}

// Half the height that it sees at its target.
float extentAtTarget(const PerspectiveCamera& lens) {
  return glm::distance(lens.eye, lens.target) * std::tan(glm::radians(lens.fov / 2));
}

// Either projection may have the other's "fov" or "extent", so that a control can switch them.
Camera read3dCamera(const Field& field) {
  Fields fields(field, "a 3D camera");
  const bool isOrthographic = fields["projection"].choice(projectionNames, 0) == 1;
  PerspectiveCamera camera;
  const int faultsBefore = field.report().faultsSeen();
  camera.eye = fields["eye"].vector(camera.eye);
  camera.target = fields["target"].vector(camera.target);
  const bool areBothRead = field.report().faultsSeen() == faultsBefore;
  camera.fov = fields["fov"].real(camera.fov, {1, 179});
  camera.nearPlane = fields["near"].real(camera.nearPlane, isOrthographic ? Limits() : positive);
  camera.farPlane = fields["far"].real(camera.farPlane, positive);
  camera.frame = fields["frame"].real(isOrthographic ? 1 : 0, shapeLimits);
  camera.aspect = fields["aspect"].real(0, shapeLimits);
  if (camera.farPlane <= camera.nearPlane) field.fail(R"("far" must be more than "near".)");

  const glm::vec3 sight = camera.target - camera.eye;
  if (areBothRead && glm::length(sight) == 0)
    field.fail(R"(The "eye" is at its "target", so it looks nowhere.)");
  // Looking straight up or down, y cannot also be the top of the picture.
  if (sight.x == 0 && sight.z == 0) camera.up = {0, 0, glm::sign(sight.y)};
  const Field up = fields["up"];
  camera.up = up.vector(camera.up);
  if (up && glm::length(glm::cross(sight, camera.up)) == 0) {
    up.fail(R"("up" must not lie along the line from "eye" to "target".)");
  }
  const float extent = fields["extent"].real(extentAtTarget(camera), positive);
  if (!isOrthographic) return camera;
  return OrthographicCamera{camera.eye,       camera.target,   camera.up,    extent,
                            camera.nearPlane, camera.farPlane, camera.frame, camera.aspect};
}

ObjectNames readObjectSet(const Field& list, const Scene& scene) {
  if (!list) return std::nullopt;
  const std::vector<std::string> names = readObjectNames(list, scene);
  return ObjectNames(std::in_place, names.begin(), names.end());
}

std::string claimCameraName(const Field& name, Names& names) {
  if (name.text() == ownCameraName || name.text() == outsideCameraName)
    name.fail(quoted(name.text()) + " is what the scene's own key is called. Choose another name.");
  return names.claim(name, "Camera");
}

std::optional<glm::vec4> readViewport(const Field& field) {
  if (!field) return std::nullopt;
  const glm::vec4 box = field.vector(glm::vec4(0, 0, 1, 1));
  constexpr float slack = 1.0001F;
  if (box.x >= 0 && box.y >= 0 && box.z >= 0.01F && box.w >= 0.01F && box.x + box.z <= slack &&
      box.y + box.w <= slack)
    return box;
  field.fail(
      R"("viewport" is [left, bottom, width, height], as shares of the picture from 0 to 1. )"
      "It must lie inside the picture, and have some size.");
  return std::nullopt;
}

std::optional<glm::ivec2> readPassSize(const Field& field) {
  if (!field) return std::nullopt;
  const FieldList sides = field.oneOrMore();
  if (sides.size() == 1 || sides.size() == 2) {
    return glm::ivec2(sides.front().whole(1, {1, longestPassSide}),
                      sides.back().whole(1, {1, longestPassSide}));
  }
  field.failExpecting("a number of texels, or [width, height]");
  return std::nullopt;
}

// The objects with meshes that a pass may draw.
void listDrawn(const std::vector<Object>& objects, bool isListed, const TexturePass& pass,
               std::vector<const Object*>& drawn) {
  for (const Object& object : objects) {
    const bool isDrawn = isListed || pass.objects->contains(object.name);
    if (isDrawn && object.mesh) drawn.push_back(&object);
    listDrawn(object.children, isDrawn, pass, drawn);
  }
}

void restyle(const Field& field, const Scene& scene, const PassStyle& style,
             const Resources& resources, SceneLimits& limits, TexturePass& pass) {
  std::vector<const Object*> drawn;
  listDrawn(scene.objects, !pass.objects, pass, drawn);
  std::map<const Material*, std::shared_ptr<const Material>> materials;
  for (const Object* object : drawn) {
    limits.restyled.add(1, field);
    if (limits.anyExceeded()) return;
    Object& copy = pass.restyled[object->name] = *object;
    copy.children.clear();
    std::shared_ptr<const Material>& made = materials[object->material.get()];
    if (!made)
      made = std::make_shared<Material>(withPassStyle(style, resources, *object->material));
    copy.material = made;
    limits.settings.add(numbersInUniforms(*made), field);
  }
}

}  // namespace

Camera readCamera(const Field& field, bool flatScene) {
  const Json& json = field.json();
  const bool looksFlat = !json["extent"].isNull() || !json["center"].isNull();
  if (flatScene || (looksFlat && json["projection"].isNull())) {
    if (!flatScene && !json["eye"].isNull())
      field.fail(
          R"(For a camera with an "eye" and an "extent", add "projection": "orthographic".)");
    if (flatScene || json["eye"].isNull()) return readFlatCamera(field);
  }
  return read3dCamera(field);
}

// A 2D scene is drawn and picked by affine maps, which cannot show perspective. So a perspective
// camera gives way to the flat one that sees as much round its target.
Camera readOutsideCamera(const Field& field, bool flatScene) {
  const Camera camera = readCamera(field, false);
  const std::optional<LookAt> look = lookAtOf(camera);
  if (!flatScene || !look) return camera;
  field.report().warn(field.json().offset,
                      R"(A 2D scene has no perspective, so it is shown from straight above. Give )"
                      R"("outside" an "extent" and a "center".)");
  const auto* box = std::get_if<OrthographicCamera>(&camera);
  return FlatCamera{look->target, box != nullptr
                                      ? box->extent
                                      : extentAtTarget(std::get<PerspectiveCamera>(camera))};
}

std::vector<std::string> readObjectNames(const Field& list, const Scene& scene) {
  std::vector<std::string_view> all;
  if (list) listObjectNames(scene.objects, all);
  const std::set<std::string_view> known(all.begin(), all.end());
  std::set<std::string> seen;
  std::vector<std::string> names;
  for (const Field& item : list.items()) {
    const std::string& name = names.emplace_back(item.text());
    if (!seen.insert(name).second) item.fail(quoted(name) + " is listed twice.");
    if (!known.contains(name) && item.json().isText()) failUnknown(item, "No object", all);
  }
  return names;
}

std::vector<SideCamera> readSideCameras(const Field& list, const Scene& scene, Names& names) {
  std::vector<SideCamera> cameras;
  for (const Field& field : list.itemsUpTo(mostCameras)) {
    Fields fields(field, R"(one of the "cameras")");
    SideCamera& each = cameras.emplace_back();
    each.name = claimCameraName(fields.required("name"), names);
    const Field camera = fields["camera"];
    each.camera = camera ? readCamera(camera, false) : scene.camera;
    each.objects = readObjectSet(fields["objects"], scene);
    each.viewport = readViewport(fields["viewport"]);
    const bool isInset = each.viewport && cameras.size() > 1;
    each.background =
        fields["background"].color(isInset ? shadeApart(scene.background) : scene.background);
    each.navigable = fields["navigable"].flag(true);
    each.label = fields["label"].text(each.name);
  }
  return cameras;
}

std::vector<TexturePass> readPasses(const Field& list, const Scene& scene,
                                    const SceneDefaults& defaults, const Resources& resources,
                                    Names& names, SceneLimits& limits) {
  Limit texels(2 * longestPassSide * longestPassSide, R"(texels in the "size" of its passes)");
  std::vector<TexturePass> passes;
  for (const Field& field : list.itemsUpTo(mostPasses)) {
    Fields fields(field, "a pass");
    TexturePass& pass = passes.emplace_back();
    pass.name = claimCameraName(fields.required("name"), names);
    if (const Field camera = fields["camera"]) pass.camera = readCamera(camera, false);
    pass.size = readPassSize(fields["size"]);
    if (pass.size) texels.add(std::int64_t{pass.size->x} * pass.size->y, field);
    pass.objects = readObjectSet(fields["objects"], scene);
    pass.background = fields["background"].color(scene.background);
    const std::optional<PassStyle> style = readPassStyle(fields, defaults, resources.files);
    pass.hasShaders = style && (style->given.vertex || style->given.fragment);
    if (style) restyle(field, scene, *style, resources, limits, pass);
  }
  return passes;
}

}  // namespace glassbox
