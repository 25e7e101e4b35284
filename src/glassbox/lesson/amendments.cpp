#include "glassbox/lesson/amendments.h"

#include <algorithm>

namespace glassbox {
namespace {

JsonObject amendmentAt(const std::string& object, const PatchedValue& value) {
  Json::List path{object};
  path.insert(path.end(), value.within.begin(), value.within.end());
  JsonObject amendment;
  amendment.add("path", std::move(path));
  return amendment;
}

const Json& hiddenValue(const LayeredStep& step, const PatchedValue& value) {
  static const Json nothing;
  return value.hides.empty() ? nothing : valueAt(step.written, value.hides);
}

// Makes the scene's own value count again. The reader's edit is taken out, unless a lower layer
// sets the value too. That layer cannot be changed, so the edit then becomes a copy of the scene's
// value.
Json withoutEdit(const LayeredStep& step, const PatchedValue& value) {
  JsonObject amendment = amendmentAt(value.object, value);
  if (value.inLowerLayer) amendment.add("value", valueAt(step.written, value.path));
  return amendment;
}

using ObjectPaths = std::map<std::string, Path>;

// The name that an object now goes by, if it has changed and nothing else in the object has. One
// with no name of its own is renumbered when another is typed above it.
std::string renamedTo(const std::string& name, const Json& before, const ObjectPaths& oldPaths,
                      const Json& now, const ObjectPaths& paths) {
  const Json& object = valueAt(before, oldPaths.at(name));
  const bool unnamed = object["name"].isNull();
  const auto isIt = [&](const Path& path) {
    return valueAt(now, path).with("name", {}) == object.with("name", {});
  };
  if (paths.contains(name) && (!unnamed || isIt(paths.at(name)))) return "";
  for (const auto& [other, path] : paths) {
    const bool free = !oldPaths.contains(other) || (unnamed && valueAt(now, path)["name"].isNull());
    if (free && isIt(path)) return other;
  }
  return "";
}

}  // namespace

Json amendmentsAfterControl(const LayeredStep& step) {
  Json::List amendments;
  for (const PatchedValue& value : step.patched) {
    const Json& now = valueAt(step.document, value.path);
    if (!value.inTopLayer || now == valueAt(step.layered, value.path)) continue;
    const bool asWritten = now.isNull() || (now.isText() && now == hiddenValue(step, value));
    JsonObject amendment = amendmentAt(value.object, value);
    if (!asWritten || value.inLowerLayer) amendment.add("value", now);
    amendments.push_back(amendment);
  }
  return amendments;
}

Json amendmentsAfterTyping(const LayeredStep& before, const LayeredStep& now) {
  Json::List amendments;
  if (before.patched.empty() || !now.sceneTextErrors.empty()) return amendments;
  const ObjectPaths oldPaths = objectPaths(before.written);
  const ObjectPaths paths = objectPaths(now.written);
  // These go last, since one object may take the name that another has just given up.
  Json::List moved;
  for (const PatchedValue& old : before.patched) {
    const std::string name = renamedTo(old.object, before.written, oldPaths, now.written, paths);
    // A value that the object inherits from the scene has just been typed over, so it wins over the
    // older edit.
    const bool inherited = old.hides == old.within;
    if (!name.empty() && (!inherited || hiddenValue(now, old) == hiddenValue(before, old))) {
      amendments.push_back(amendmentAt(old.object, old));
      moved.push_back(amendmentAt(name, old).add("value", valueAt(before.layered, old.path)));
      continue;
    }
    for (const PatchedValue& value : now.patched) {
      if (value.object == old.object && value.within == old.within &&
          hiddenValue(now, value) != hiddenValue(before, old)) {
        amendments.push_back(withoutEdit(now, value));
      }
    }
  }
  amendments.insert(amendments.end(), moved.begin(), moved.end());
  return amendments;
}

Json amendmentsAfterDrop(const LayeredStep& step, const Json& names) {
  Json::List amendments;
  for (const PatchedValue& value : step.patched) {
    const Json::List& files = names.items();
    if (std::find(files.begin(), files.end(), hiddenValue(step, value)) != files.end())
      amendments.push_back(withoutEdit(step, value));
  }
  return amendments;
}

}  // namespace glassbox
