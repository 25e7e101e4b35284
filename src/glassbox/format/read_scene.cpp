#include "glassbox/format/read_scene.h"

#include <cmath>

#include "glassbox/format/read_mobile.h"
#include "glassbox/format/read_objects.h"

namespace glassbox {
namespace {

FlatCamera readFlatCamera(const Field& field) {
  Fields fields(field, "a flat camera");
  FlatCamera camera;
  camera.extent = fields["extent"].real(camera.extent, positive);
  camera.center = fields["center"].vector(camera.center);
  return camera;
}

PerspectiveCamera readPerspectiveCamera(const Field& field) {
  Fields fields(field, "a perspective camera");
  PerspectiveCamera camera;
  camera.eye = fields["eye"].vector(camera.eye);
  camera.target = fields["target"].vector(camera.target);
  camera.fov = fields["fov"].real(camera.fov, {1, 179});
  camera.nearPlane = fields["near"].real(camera.nearPlane, positive);
  camera.farPlane = fields["far"].real(camera.farPlane, positive);
  if (camera.farPlane <= camera.nearPlane) field.fail(R"("far" must be more than "near".)");

  const glm::vec3 sight = camera.target - camera.eye;
  if (glm::length(sight) == 0) field.fail(R"(The "eye" is at its "target", so it looks nowhere.)");
  // Looking straight up or down, y cannot also be the top of the picture.
  if (sight.x == 0 && sight.z == 0) camera.up = {0, 0, glm::sign(sight.y)};
  const Field up = fields["up"];
  camera.up = up.vector(camera.up);
  if (up && glm::length(glm::cross(sight, camera.up)) == 0) {
    up.fail(R"("up" must not lie along the line from "eye" to "target".)");
  }
  return camera;
}

Camera readCamera(const Field& field, bool flatScene) {
  const Json& json = field.json();
  if (flatScene || !json["extent"].isNull() || !json["center"].isNull()) {
    return readFlatCamera(field);
  }
  return readPerspectiveCamera(field);
}

// A 2D scene is drawn and picked by affine maps, which cannot show perspective. So a perspective
// camera gives way to the flat one that sees as much round its target.
Camera readOutsideCamera(const Field& field, bool flatScene) {
  const Camera camera = readCamera(field, false);
  const auto* lens = std::get_if<PerspectiveCamera>(&camera);
  if (!flatScene || lens == nullptr) return camera;
  field.report().warn(field.json().offset,
                      R"(A 2D scene has no perspective, so it is shown from straight above. Give )"
                      R"("outside" an "extent" and a "center".)");
  const float extent =
      glm::distance(lens->eye, lens->target) * std::tan(glm::radians(lens->fov / 2));
  return FlatCamera{lens->target, extent};
}

SceneOverlays readSceneOverlays(const Field& field) {
  Fields fields(field, "a scene's overlays");
  SceneOverlays show;
  show.axes = fields["axes"].flag(false);
  show.grid = fields["grid"].flag(false);
  show.orbits = fields["orbits"].flag(false);
  show.names = fields["names"].flag(false);
  for (const Field& name : fields["systems"].items()) show.systems.push_back(name.text());
  return show;
}

}  // namespace

Scene readScene(Fields& fields, const Resources& resources) {
  Scene scene;
  Names names;
  const Field objects = fields["objects"];
  const Field systems = fields["systems"];
  const Field bodies = fields["bodies"];
  const SceneDefaults defaults = readShadersAndUniforms(fields, {}, resources.files);
  SceneLimits limits;
  scene.objects = readObjects(objects, defaults, resources, names, limits);
  MobileReader mobile(names, limits);
  scene.systems = mobile.readSystems(systems);
  scene.bodies = mobile.readBodies(bodies);
  names.checkSeries(bodies.report());

  const bool flat = !scene.systems.empty() || !scene.bodies.empty();
  if (flat && !scene.objects.empty()) {
    objects.fail(R"(A scene has 3D "objects", or 2D "bodies" and "systems", but not both.)");
  }
  scene.camera = readCamera(fields["camera"], flat && scene.objects.empty());
  if (const Field outside = fields["outside"]) scene.outside = readOutsideCamera(outside, flat);
  scene.navigable = fields["navigable"].flag(scene.navigable);
  scene.keepInView = fields["keepInView"].flag(scene.keepInView);
  scene.description = fields["description"].text();
  scene.background = fields["background"].color(scene.background);
  scene.show = readSceneOverlays(fields["show"]);
  scene.batching = fields["batching"].flag(scene.batching);
  if (const Field upTo = fields["walkUpTo"]) scene.walkUpTo = upTo.whole(0, {0, allPrimitives});
  return scene;
}

}  // namespace glassbox
