#include "glassbox/format/scene_record.h"

namespace glassbox {
namespace {

// Things with no name are numbered in the order that they come, and so are a belt's members. So
// only a thing with a name of its own can be added without renaming another.
bool keepsNames(const Json& before, const Json& now, std::string_view childKey,
                const Names* mayAddTo) {
  if (before.isCopyOf(now)) return true;
  const Json::List& olds = before.items();
  const Json::List& items = now.items();
  if (items.size() < olds.size()) return false;
  for (std::size_t i = 0; i < items.size(); ++i) {
    const Json& item = items[i];
    if (i < olds.size() && olds[i].isCopyOf(item)) continue;
    const Json old = i < olds.size() ? olds[i] : Json();
    const bool isNamedAlike = old.isNull()
                                  ? mayAddTo != nullptr && mayAddTo->isFree(item["name"].text())
                                  : old["name"] == item["name"];
    if (!item.isObject() || !isNamedAlike || !old["belt"].isCopyOf(item["belt"]) ||
        !keepsNames(old[childKey], item[childKey], childKey, mayAddTo))
      return false;
  }
  return true;
}

}  // namespace

bool SceneRecord::canBeUpdatedTo(const Json& next) const {
  const auto keeps = [&](std::string_view key, std::string_view childKey, const Names* mayAddTo) {
    return keepsNames(document[key], next[key], childKey, mayAddTo);
  };
  // A material may refer to a camera or a pass, by its name.
  return keeps("objects", "children", names.get()) && keeps("systems", "children", names.get()) &&
         keeps("bodies", "satellites", names.get()) && keeps("lights", "", nullptr) &&
         keeps("cameras", "", nullptr) && keeps("passes", "", nullptr) &&
         document["outside"].isNull() == next["outside"].isNull();
}

}  // namespace glassbox
