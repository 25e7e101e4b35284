#include "glassbox/format/read_scene.h"

#include <cmath>

#include "glassbox/format/read_cameras.h"
#include "glassbox/format/read_lights.h"
#include "glassbox/format/read_marks.h"
#include "glassbox/format/read_mobile.h"
#include "glassbox/format/read_objects.h"
#include "glassbox/scene/layout.h"

namespace glassbox {
namespace {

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

void readOrder(const Field& field, Scene& scene) {
  constexpr std::array<std::string_view, 2> orders{"as-listed", "back-to-front"};
  if (field.json().isText()) scene.sortsBlended = field.choice(orders, 0) == 1;
  if (!field.json().isText()) scene.order = readObjectNames(field, scene);
}

// Objects refer to cameras and passes, which in turn list objects. So these names are found first.
Surroundings surroundingsIn(const Json& document) {
  Surroundings found;
  for (const Json& each : document["cameras"].items()) found.cameras.push_back(each["name"].text());
  if (found.cameras.empty()) found.cameras.push_back(ownCameraName);
  if (!document["outside"].isNull()) found.cameras.push_back(outsideCameraName);
  for (const Json& each : document["passes"].items()) {
    found.cameras.push_back(each["name"].text());
    found.passes.push_back(each["name"].text());
  }
  return found;
}

bool isScriptFile(const std::string& text) {
  const std::string name = lowerCase(text.substr(0, text.find_first_of("?#")));
  return text.find_first_of(";{\n") == std::string::npos &&
         (name.ends_with(".js") || name.ends_with(".mjs"));
}

}  // namespace

ProgramText readProgram(const Field& field, FileSource& files) {
  constexpr std::size_t mostBytes = 1U << 20U;
  ProgramText program{"program", field.lines()};
  if (field.json().isText() && isScriptFile(program.text)) {
    program = {program.text.substr(program.text.rfind('/') + 1),
               loadedOrReported(field, files.text(program.text))};
  }
  if (program.text.size() > mostBytes) field.fail("The program is over 1 MB, which is the limit.");
  return program;
}

Scene readScene(Fields& fields, const Json& document, const Resources& resources) {
  Scene scene;
  Names names;
  const Field objects = fields["objects"];
  const Field systems = fields["systems"];
  const Field bodies = fields["bodies"];
  Surroundings surroundings = surroundingsIn(document);
  surroundings.lights = scene.lights = readLights(fields["lights"], names);
  const SceneDefaults defaults =
      readShadersAndUniforms(fields, {.surroundings = &surroundings}, resources.files);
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
  if (const Field program = fields["program"]) {
    scene.program = readProgram(program, resources.files);
    if (flat || !scene.objects.empty())
      program.fail(R"(A "program" draws the whole picture, so it cannot be beside "objects", )"
                   R"("bodies" or "systems".)");
  }
  scene.camera = readCamera(fields["camera"], flat && scene.objects.empty());
  if (const Field outside = fields["outside"]) scene.outside = readOutsideCamera(outside, flat);
  scene.navigable = fields["navigable"].flag(scene.navigable) && !scene.program;
  scene.keepInView = fields["keepInView"].flag(scene.keepInView);
  scene.description = fields["description"].text();
  scene.background = fields["background"].color(scene.background);
  scene.show = readSceneOverlays(fields["show"]);
  scene.batching = fields["batching"].flag(scene.batching);
  if (const Field upTo = fields["walkUpTo"]) scene.walkUpTo = upTo.whole(0, {0, allPrimitives});

  const Field cameras = fields["cameras"];
  const Field passes = fields["passes"];
  for (const Field& each : {cameras, passes}) {
    if (flat && each) each.fail(R"(Only a scene of 3D "objects" can have "cameras" or "passes".)");
  }
  scene.cameras = readSideCameras(cameras, scene, names);
  scene.passes = readPasses(passes, scene, defaults, resources, names, limits);
  readOrder(fields["order"], scene);
  readMarks(fields["marks"], document, names, scene);
  return scene;
}

}  // namespace glassbox
