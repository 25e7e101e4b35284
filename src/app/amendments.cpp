#include "glassbox/app/amendments.h"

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

// Lets the scene's own value through. A lower layer cannot be changed, so it is written over.
Json givingWay(const LayeredStep& step, const PatchedValue& value) {
  JsonObject amendment = amendmentAt(value.object, value);
  if (value.inLowerLayer) amendment.add("value", valueAt(step.written, value.path));
  return amendment;
}

// The new name of an object that is gone, if one that was not there before is in its place.
std::string renamedTo(const std::string& name, const std::map<std::string, Path>& before,
                      const std::map<std::string, Path>& now) {
  if (now.contains(name) || now.size() != before.size()) return "";
  for (const auto& [other, path] : now) {
    if (path == before.at(name) && !before.contains(other)) return other;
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
  if (before.patched.empty() || !now.textFaults.empty()) return amendments;
  const std::map<std::string, Path> oldPaths = objectPaths(before.written);
  const std::map<std::string, Path> paths = objectPaths(now.written);
  for (const PatchedValue& old : before.patched) {
    if (const std::string name = renamedTo(old.object, oldPaths, paths); !name.empty()) {
      amendments.push_back(amendmentAt(old.object, old));
      amendments.push_back(amendmentAt(name, old).add("value", valueAt(before.layered, old.path)));
    }
    for (const PatchedValue& value : now.patched) {
      if (value.object == old.object && value.within == old.within &&
          hiddenValue(now, value) != hiddenValue(before, old)) {
        amendments.push_back(givingWay(now, value));
      }
    }
  }
  return amendments;
}

Json amendmentsAfterDrop(const LayeredStep& step, const Json& names) {
  Json::List amendments;
  for (const PatchedValue& value : step.patched) {
    const Json::List& files = names.items();
    if (std::find(files.begin(), files.end(), hiddenValue(step, value)) != files.end())
      amendments.push_back(givingWay(step, value));
  }
  return amendments;
}

}  // namespace glassbox
