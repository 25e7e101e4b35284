#include "glassbox/lesson/layers.h"

#include "glassbox/compose/roles.h"

namespace glassbox {
namespace {

Path joined(Path path, const Path& rest) {
  path.insert(path.end(), rest.begin(), rest.end());
  return path;
}

// A patch is in no file, so its faults are reported with no line.
Json withoutOffsets(const Json& patch) {
  Json::Members members;
  for (const Member& each : patch.members())
    members.push_back({each.key, withoutOffsets(each.value), unwritten});
  Json::List items;
  for (const Json& item : patch.items()) items.push_back(withoutOffsets(item));
  if (patch.isObject()) return Json(std::move(members)).at(unwritten);
  return (patch.isList() ? Json(std::move(items)) : patch).at(unwritten);
}

Json filledIn(const Json& form, const Json::List& numbers, std::size_t& used) {
  Json::List items;
  for (const Json& item : form.items()) items.push_back(filledIn(item, numbers, used));
  if (form.isList()) return items;
  const Json number = used < numbers.size() ? numbers[used] : Json();
  ++used;
  return form.isFlag() && (number == 0 || number == 1) ? Json(number == 1) : number;
}

// The editor gives every uniform as a flat list. This gives the list the shape of the scene's own
// value, since a slider needs a plain number, and a switch true or false.
Json inFormOf(const Json& form, const Json& value) {
  if (!form.isNumber() && !form.isFlag() && !form.isList()) return value;
  std::size_t used = 0;
  const Json shaped = filledIn(form, value.items(), used);
  return used == value.items().size() ? shaped.at(value.offset) : value;
}

// The path to each value in a patch. Under a key such as "uniforms", each name counts as a value.
std::vector<Path> valuesIn(const Json& patch) {
  std::vector<Path> paths;
  for (const auto& [key, value, offset] : patch.members()) {
    const bool byName = key == "shaders" || key == "uniforms" || key == "bind" || key == "textures";
    if (!byName || !value.isObject()) paths.push_back({key});
    for (const Member& each : value.members()) {
      if (byName) paths.push_back({key, each.key});
    }
  }
  return paths;
}

bool isColorUniform(const Json& object, const std::string& name) {
  const Json& bound = object["bind"][name];
  return bound.isText() ? bound == "color" : uniformRole({name, {"vec4"}}) == Role::Color;
}

// The path to the value that a patch would override. It follows the rules of readMaterial().
Path hiddenBy(const Json& scene, const Path& objectPath, const Path& within) {
  const Json& object = valueAt(scene, objectPath);
  const std::string& key = within.front();
  std::vector<Path> places{joined(objectPath, within)};
  if (key == "shaders") places.push_back(joined(objectPath, {"shading"}));
  if (key == "textures") places.push_back(joined(objectPath, {"texture"}));
  if ((key == "shaders" && objectPath[0] != "passes") || key == "uniforms")
    places.push_back(within);
  if (key == "uniforms" && isColorUniform(object, within.back()))
    places.push_back(joined(objectPath, {"color"}));
  for (const Path& place : places) {
    if (!valueAt(scene, place).isNull()) return place;
  }
  return {};
}

// Visits objects in the same order as readObjects(), so that the unnamed get the same numbers.
void listObjects(const Json& list, const Path& path, Names& names,
                 std::map<std::string, Path>& paths) {
  Report ignored("", "");
  for (std::size_t i = 0; i < list.items().size(); ++i) {
    const Json& object = list.items()[i];
    const Path here = joined(path, {std::to_string(i)});
    paths.emplace(names.claim({object["name"], "name", ignored}, "Object"), here);
    if (object["children"].isList())
      listObjects(object["children"], joined(here, {"children"}), names, paths);
  }
}

// The entry for a value that a patch sets. It is added, unless a lower layer has set the same
// value.
PatchedValue& noteValue(std::vector<PatchedValue>& values, const Json& scene,
                        const std::string& object, const Path& objectPath, const Path& within) {
  const Path path = joined(objectPath, within);
  for (PatchedValue& value : values) {
    if (value.path == path) return value;
  }
  values.push_back({object, within, path, hiddenBy(scene, objectPath, within)});
  return values.back();
}

// A task is about a shader, and not about one of the objects that have it. So in an exercise, an
// edit to the scene's shader goes to them all.
void shareShaders(PatchedScene& patched, const std::string& name, const Json& object) {
  for (const PatchedValue& value : patched.values) {
    if (value.object == name && value.within.front() == "shaders" && value.hides == value.within)
      patched.document = replacedAt(patched.document, value.hides, valueAt(object, value.within));
  }
}

}  // namespace

std::map<std::string, Path> objectPaths(const Json& scene) {
  std::map<std::string, Path> paths;
  Names names;
  listObjects(scene["objects"], {"objects"}, names, paths);
  // A pass's shaders and uniforms are edited as an object's are.
  listObjects(scene["passes"], {"passes"}, names, paths);
  return paths;
}

PatchedScene withObjectsPatched(const Json& scene, const Layers& layers) {
  PatchedScene patched{scene, {}, {}};
  if (layers.empty()) return patched;
  // Listing every object is slow, and is needed only for one that has no name of its own.
  std::optional<std::map<std::string, Path>> paths;
  const auto pathOf = [&](const std::string& name) -> std::optional<Path> {
    std::optional<Path> found = findNamed(scene, name);
    if (found &&
        (found->front() == "objects" || (found->front() == "passes" && found->size() == 2)))
      return found;
    if (!paths) paths = objectPaths(scene);
    return paths->contains(name) ? std::optional(paths->at(name)) : std::nullopt;
  };
  for (const Layer& layer : layers) {
    const bool top = &layer == &layers.back();
    if (layer.program.isText())
      patched.document = patched.document.with("program", layer.program.at(unwritten));
    for (const Member& patch : layer.objects.members()) {
      const std::optional<Path> place = pathOf(patch.key);
      if (!place && top) patched.unplaced.push_back(patch.key);
      if (!place || !patch.value.isObject()) continue;

      Json object = merged(valueAt(patched.document, *place), withoutOffsets(patch.value));
      for (const Path& within : valuesIn(patch.value)) {
        PatchedValue& value = noteValue(patched.values, scene, patch.key, *place, within);
        (top ? value.inTopLayer : value.inLowerLayer) = true;
        const Json& given = valueAt(object, within);
        if (within.front() == "uniforms" && !value.hides.empty() && given.isList())
          object = replacedAt(object, within, inFormOf(valueAt(scene, value.hides), given));
      }
      patched.document = replacedAt(patched.document, *place, object);
      if (!scene["exercise"].isNull()) shareShaders(patched, patch.key, object);
    }
  }
  return patched;
}

}  // namespace glassbox
