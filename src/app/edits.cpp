#include "glassbox/app/edits.h"

#include "glassbox/format/patch.h"
#include "glassbox/format/reading.h"
#include "glassbox/format/wording.h"
#include "glassbox/frame/glsl_tokens.h"
#include "glassbox/frame/roles.h"

namespace glassbox {
namespace {

// A patch was never written in the file, so its faults are reported at the object that it changes.
Json placedAt(const Json& patch, int offset) {
  if (!patch.isObject()) return patch.at(offset);
  Json::Members members;
  for (const Member& each : patch.members())
    members.push_back({each.key, placedAt(each.value, offset), offset});
  return Json(std::move(members)).at(offset);
}

// Claims names in the order that the reader does, which is how "Object 2" is found.
Json patchedList(const Json& holder, std::string_view key, const Json& layers, Names& names) {
  Json::List objects = holder[key].items();
  if (objects.empty()) return holder;
  Report ignored("", "");
  for (Json& object : objects) {
    const std::string name = names.claim({object["name"], "name", ignored}, "Object");
    for (const Json& layer : layers.items()) {
      const Json& patch = layer["objects"][name];
      if (patch.isObject()) object = merged(object, placedAt(patch, object.offset));
    }
    object = patchedList(object, "children", layers, names);
  }
  return holder.with(key, Json(std::move(objects)).at(holder[key].offset));
}

const Json& namesake(const Json& list, std::size_t place, const Json& item) {
  static const Json nothing;
  const Json::List& items = list.items();
  if (place < items.size() && items[place]["name"] == item["name"]) return items[place];
  for (const Json& each : items) {
    if (each["name"] == item["name"]) return each;
  }
  return nothing;
}

bool readsNormals(std::string_view fragment) {
  const std::string code = plainCode(fragment);
  for (const Declaration& varying : declarations(tokenize(code), "varying in")) {
    if (attributeRole({std::string(varying.name.text), {varying.type}}) == Role::Normal)
      return true;
  }
  return false;
}

constexpr std::string_view onTorus = R"({
  "version": 1,
  "background": "#1b2334",
  "camera": { "eye": [0, 0, 3], "fov": 45 },
  "objects": [
    { "name": "Shape", "mesh": "torus", "rotation": [35, 25, 0],
      "texture": "glassbox:tile.png" }
  ]
}
)";

constexpr std::string_view onSquare = R"({
  "version": 1,
  "navigable": false,
  "objects": [
    { "name": "Shape", "mesh": "square",
      "texture": "glassbox:tile.png" }
  ]
}
)";

constexpr std::string_view onClipSpace = R"({
  "version": 1,
  "navigable": false,
  "objects": [
    { "name": "Shape",
      "mesh": { "positions": [[-1, -1], [1, -1], [1, 1], [-1, 1]],
                "indices": [0, 1, 2, 0, 2, 3] },
      "texture": "glassbox:tile.png" }
  ]
}
)";

}  // namespace

Json sceneTextIn(const Json& layers) {
  Json text;
  for (const Json& layer : layers.items()) {
    if (layer["scene"].isText()) text = layer["scene"];
  }
  return text;
}

Json withObjectsPatched(const Json& scene, const Json& layers) {
  Names names;
  return patchedList(scene, "objects", layers, names);
}

Json rebased(const Json& base, const Json& turned, const Json& next) {
  if (turned == base) return next;
  if (next == base) return turned;
  if (next.isList()) {
    Json::List items = next.items();
    for (std::size_t i = 0; i < items.size(); ++i) {
      if (!items[i].isObject()) continue;
      items[i] = rebased(namesake(base, i, items[i]), namesake(turned, i, items[i]), items[i]);
    }
    return Json(std::move(items)).at(next.offset);
  }
  if (!next.isObject() || next["type"] != turned["type"]) return next;
  Json result = next;
  for (const Json* keys : {&base, &turned}) {
    for (const Member& each : keys->members())
      result = result.with(each.key, rebased(base[each.key], turned[each.key], next[each.key]));
  }
  return result;
}

Json starterFor(std::string_view vertex, std::string_view fragment) {
  // A vertex shader with no matrix takes its positions to be in clip space already.
  const bool flat = vertex.empty() ? !readsNormals(fragment)
                                   : lowerCase(plainCode(vertex)).find("mat") == std::string::npos;
  JsonObject shape;
  if (flat && vertex.empty()) shape.add("fillsPicture", true);
  return JsonObject()
      .add("scene", !flat            ? onTorus
                    : vertex.empty() ? onSquare
                                     : onClipSpace)
      .add("objects", JsonObject().add("Shape", shape));
}

}  // namespace glassbox
