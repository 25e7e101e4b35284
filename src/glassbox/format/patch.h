#pragma once

#include <optional>
#include <string>
#include <vector>

#include <map>
#include "glassbox/base/json.h"

// Steps, controls and dragged vertices all change a scene in the same way: by patching its file.
namespace glassbox {

// `base`, changed by what `patch` says. This is JSON Merge Patch (RFC 7396), extended to named
// lists:
//   - objects merge key by key, and null removes a key;
//   - a list whose entries all have names merges by name, and new names go at the end;
//   - anything else is replaced, and so is an object whose "type" changes.
// `key` is the one that `base` stands under. Under "uniforms", "type" is a name like any other.
Json merged(const Json& base, const Json& patch, std::string_view key = "");

// The patch that `merged` would turn `base` into `changed` with. A named entry that `changed` lacks
// is not removed, since a patch has no way to say so.
Json difference(const Json& base, const Json& changed, std::string_view key = "");

// A three-way merge. Makes in `next` the changes that turned `base` into `changed`, except where
// `next` has itself moved away from `base`.
Json rebased(const Json& base, const Json& changed, const Json& next, std::string_view key = "");

// A path to one value, as in JSON Pointer: keys, and places in lists written as digits.
using Path = std::vector<std::string>;

// Reads "camera.fov", or "Earth.radius", where `Earth` is the name of something at any depth. In a
// list, x, y and z stand for 0, 1 and 2. The value itself need not be there, but its parent must.
std::optional<Path> findPath(const Json& scene, std::string_view dotted);

// For finding many paths in one scene: it searches the scene just once.
class PathIndex {
 public:
  explicit PathIndex(const Json& scene);

  // The value that findPath() leads to, or null.
  const Json* find(std::string_view dotted) const;

 private:
  void addAllUnder(const Json& node);

  // The scene itself is under "".
  std::map<std::string_view, const Json*> named_;
};

// The object, body, coordinate system, mark, light, camera or pass with this name.
std::optional<Path> findNamed(const Json& scene, std::string_view name);

// Null where there is nothing.
const Json& valueAt(const Json& scene, const Path& path);

Json replacedAt(const Json& scene, const Path& path, const Json& value);

inline Json mergedAt(const Json& scene, const Path& path, const Json& patch) {
  return replacedAt(scene, path,
                    merged(valueAt(scene, path), patch, path.empty() ? "" : path.back()));
}

// Without the control of this name, or else whatever findNamed() finds; nothing if there is none.
std::optional<Json> withoutNamed(const Json& scene, std::string_view name);

}  // namespace glassbox
