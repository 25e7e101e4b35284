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

// The objects, systems and bodies. `record` is of what `scene` has of these already.
void readNodes(Fields& fields, const Json& document, const Resources& resources,
               const SceneDefaults& defaults, Names names, SceneRecord& record, Scene& scene) {
  const Json& before = record.document;
  const auto differs = [&](std::string_view key) { return !before[key].isCopyOf(document[key]); };
  record.limits.memory = resources.memory;
  readObjects(fields["objects"], defaults,
              before.isNull() || differs("shaders") || differs("uniforms") || differs("lights"),
              resources, names, record, scene.objects);
  MobileReader mobile(names, record.limits);
  const Field bodies = fields["bodies"];
  mobile.readSystems(fields["systems"], before["systems"], scene.systems);
  mobile.readBodies(bodies, before["bodies"], scene.bodies);
  names.checkSeries(bodies.report());
  record.document = document;
  record.seed = resources.seed;
  record.names = std::move(names).finished();
}

// Reads them over those of `scene`. Null if they have to be read afresh.
std::shared_ptr<SceneRecord> rereadNodes(Fields& fields, const Json& document,
                                         const Resources& resources, const SceneDefaults& defaults,
                                         Scene& scene) {
  if (!scene.record || scene.record->seed != resources.seed ||
      !scene.record->canBeUpdatedTo(document))
    return nullptr;
  const auto record = std::make_shared<SceneRecord>(*scene.record);
  // One object may take its share of a limit before a later one has given its own back.
  record->limits.setSilent(true);
  readNodes(fields, document, resources, defaults, Names(record->names), *record, scene);
  record->limits.setSilent(false);
  return record->limits.anyExceeded() ? nullptr : record;
}

// A model's warnings are given by reading it, and reading stops half way at a limit.
bool isReusable(const SceneRecord& record) {
  return !record.limits.anyExceeded() &&
         std::all_of(record.meshUses.begin(), record.meshUses.end(),
                     [](const auto& each) { return each.first->warnings.empty(); });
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

Scene readScene(Fields& fields, const Json& document, const Resources& resources, Scene earlier) {
  Scene scene;
  Names names;
  Surroundings surroundings = surroundingsIn(document);
  surroundings.lights = scene.lights = readLights(fields["lights"], names);
  const SceneDefaults defaults = readShadersAndUniforms(fields, surroundings, resources.files);
  std::shared_ptr<SceneRecord> record = rereadNodes(fields, document, resources, defaults, earlier);
  if (record) {
    scene.objects = std::move(earlier.objects);
    scene.systems = std::move(earlier.systems);
    scene.bodies = std::move(earlier.bodies);
  } else {
    record = std::make_shared<SceneRecord>();
    readNodes(fields, document, resources, defaults, std::move(names), *record, scene);
  }
  names = Names(record->names);
  if (isReusable(*record)) scene.record = record;
  SceneLimits limits = record->limits;

  const bool flat = !scene.systems.empty() || !scene.bodies.empty();
  if (flat && !scene.objects.empty()) {
    fields["objects"].fail(
        R"(A scene has 3D "objects", or 2D "bodies" and "systems", but not both.)");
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
  // The task may be to draw the objects in fewer calls.
  if (!scene.objects.empty() && !document["exercise"].isNull()) scene.batching = false;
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
