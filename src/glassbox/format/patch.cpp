#include "glassbox/format/patch.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <map>
#include <span>

namespace glassbox {
namespace {

constexpr std::array<std::string_view, 9> treeKeys{"objects",  "bodies",     "systems",
                                                   "children", "satellites", "marks",
                                                   "lights",   "cameras",    "passes"};

// The keys of these are the user's own names, so "type" means nothing special in them.
constexpr std::array<std::string_view, 7> mapKeys{"uniforms", "bind", "textures", "attributes",
                                                  "options",  "show", "layout"};

// 0 if its keys do not say which of a rotation's forms it has.
int formOfRotation(const Json& rotation) {
  const auto has = [&](std::string_view key) { return !rotation[key].isNull(); };
  return has("quaternion") ? 1 : has("axis") || has("angle") ? 2 : has("from") || has("to") ? 3 : 0;
}

bool retyped(const Json& base, const Json& changed, std::string_view key) {
  if (key == "rotation" || key == "from" || key == "to") {
    const int before = formOfRotation(base);
    const int after = formOfRotation(changed);
    if (before != 0 && after != 0 && before != after) return true;
  }
  return !changed["type"].isNull() && changed["type"] != base["type"] &&
         std::find(mapKeys.begin(), mapKeys.end(), key) == mapKeys.end();
}

bool allNamed(const Json& list) {
  return !list.items().empty() &&
         std::all_of(list.items().begin(), list.items().end(),
                     [](const Json& item) { return item["name"].isText(); });
}

Json mergedByName(const Json& base, const Json& patch) {
  Json::List items = base.items();
  // Most patches name a few entries of a long list. Only those need a place in the map.
  std::uint32_t named = 0;
  for (const Json& entry : patch.items()) named |= Json::bitsOfName(entry["name"].text());
  std::map<std::string_view, std::size_t> places;
  for (std::size_t i = 0; i < items.size(); ++i) {
    const std::string& name = base.items()[i]["name"].text();
    if ((Json::bitsOfName(name) & ~named) == 0) places.emplace(name, i);
  }
  for (const Json& entry : patch.items()) {
    // An entry is matched only once, so a name that the patch repeats is reported later as a
    // duplicate.
    if (const auto place = places.extract(entry["name"].text())) {
      items[place.mapped()] = merged(items[place.mapped()], entry);
    } else {
      items.push_back(entry);
    }
  }
  return Json(std::move(items)).at(patch.offset);
}

Json mergedByKey(const Json& base, const Json& patch) {
  std::map<std::string_view, const Member*> changes;
  for (const Member& member : patch.members()) changes.emplace(member.key, &member);
  Json::Members members;
  for (Member member : base.members()) {
    if (const auto change = changes.extract(member.key)) {
      member.value = merged(member.value, change.mapped()->value, member.key);
    }
    if (!member.value.isNull()) members.push_back(std::move(member));
  }
  for (const Member& member : patch.members()) {
    if (changes.contains(member.key) && !member.value.isNull()) members.push_back(member);
  }
  return Json(std::move(members)).at(base.offset);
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

// If `segment` is not a list index, the result is past the end of any list.
std::size_t placeIn(const Json& list, const std::string& segment) {
  const bool digits =
      !segment.empty() && segment.find_first_not_of("0123456789") == std::string::npos;
  return digits ? std::strtoul(segment.c_str(), nullptr, 10) : list.items().size();
}

const Json& child(const Json& json, const std::string& segment) {
  const std::size_t place = placeIn(json, segment);
  return place < json.items().size() ? json.items()[place] : json[segment];
}

// On success, `path` has the way to it, from the end backwards.
bool search(const Json& node, std::string_view name, std::uint32_t bits, Path& path) {
  for (const std::string_view key : treeKeys) {
    const Json& list = node[key];
    if ((list.nameBits() & bits) != bits) continue;
    for (const Json& item : list.items()) {
      if ((item.nameBits() & bits) != bits) continue;
      if (item["name"].text() != name && !search(item, name, bits, path)) continue;
      path.insert(path.end(), {std::to_string(&item - list.items().data()), std::string(key)});
      return true;
    }
  }
  return false;
}

std::optional<Path> follow(const Json& scene, Path path, std::string_view dotted) {
  while (!dotted.empty()) {
    const std::size_t dot = std::min(dotted.find('.'), dotted.size());
    std::string segment(dotted.substr(0, dot));
    dotted.remove_prefix(std::min(dot + 1, dotted.size()));

    const Json& holder = valueAt(scene, path);
    if (holder.isList()) {
      if (segment == "x" || segment == "y" || segment == "z")
        segment = std::to_string(segment[0] - 'x');
      if (placeIn(holder, segment) >= holder.items().size()) return std::nullopt;
    } else if (!holder.isObject()) {
      return std::nullopt;
    }
    path.push_back(std::move(segment));
  }
  return path;
}

// The name that a path begins with, or "", and what comes after it.
template <typename IsName>
std::pair<std::string_view, std::string_view> splitAtName(std::string_view dotted, IsName isName) {
  // A name may have dots of its own, so try the longest beginning first.
  for (std::size_t end = dotted.size(); end != std::string_view::npos && end > 0;
       end = dotted.rfind('.', end - 1)) {
    if (isName(dotted.substr(0, end)))
      return {dotted.substr(0, end), dotted.substr(std::min(end + 1, dotted.size()))};
  }
  return {"", dotted};
}

Json replaced(const Json& node, std::span<const std::string> path, const Json& value) {
  // A control's value has no position in the file, so errors in it point at the value it replaces.
  if (path.empty()) return value.offset == 0 ? value.at(node.offset) : value;
  Json inner = replaced(child(node, path[0]), path.subspan(1), value);
  if (!node.isList()) return node.with(path[0], std::move(inner));
  Json::List items = node.items();
  if (const std::size_t place = placeIn(node, path[0]); place < items.size()) {
    items[place] = std::move(inner);
  }
  return Json(std::move(items)).at(node.offset);
}

}  // namespace

Json merged(const Json& base, const Json& patch, std::string_view key) {
  if (base.isList() && allNamed(patch)) return mergedByName(base, patch);
  if (!base.isObject() || !patch.isObject()) return patch;
  return retyped(base, patch, key) ? patch : mergedByKey(base, patch);
}

Json difference(const Json& base, const Json& changed, std::string_view key) {
  if (base.isList() && allNamed(changed)) {
    // A control leaves all but a few entries where and as they were.
    const auto isUntouched = [&](std::size_t place) {
      return place < std::min(base.items().size(), changed.items().size()) &&
             base.items()[place].isCopyOf(changed.items()[place]);
    };
    std::map<std::string_view, const Json*> before;
    for (std::size_t i = 0; i < base.items().size(); ++i) {
      if (!isUntouched(i)) before.emplace(base.items()[i]["name"].text(), &base.items()[i]);
    }
    Json::List entries;
    for (std::size_t i = 0; i < changed.items().size(); ++i) {
      if (isUntouched(i)) continue;
      const Json& item = changed.items()[i];
      const auto old = before.find(item["name"].text());
      if (old == before.end()) {
        entries.push_back(item);
      } else if (*old->second != item) {
        entries.push_back(difference(*old->second, item).with("name", item["name"]));
      }
    }
    return entries.empty() ? changed : Json(std::move(entries));
  }
  if (!base.isObject() || !changed.isObject() || retyped(base, changed, key)) return changed;
  JsonObject patch;
  for (const Member& member : base.members()) {
    if (changed[member.key].isNull() && !member.value.isNull()) patch.add(member.key, {});
  }
  for (const Member& member : changed.members()) {
    const Json& old = base[member.key];
    if (old != member.value) patch.add(member.key, difference(old, member.value, member.key));
  }
  return patch;
}

Json rebased(const Json& base, const Json& changed, const Json& next, std::string_view key) {
  if (changed == base) return next;
  if (next == base) return changed;
  if (next.isList()) {
    Json::List items = next.items();
    for (std::size_t i = 0; i < items.size(); ++i) {
      if (!items[i].isObject()) continue;
      items[i] = rebased(namesake(base, i, items[i]), namesake(changed, i, items[i]), items[i]);
    }
    return Json(std::move(items)).at(next.offset);
  }
  if (!next.isObject() || retyped(changed, next, key) || retyped(next, changed, key)) return next;
  Json result = next;
  for (const Json* keys : {&base, &changed}) {
    for (const Member& each : keys->members()) {
      const std::string& inner = each.key;
      result = result.with(inner, rebased(base[inner], changed[inner], next[inner], inner));
    }
  }
  return result;
}

std::optional<Path> findNamed(const Json& scene, std::string_view name) {
  Path path;
  if (name.empty() || !search(scene, name, Json::bitsOfName(name), path)) return std::nullopt;
  std::reverse(path.begin(), path.end());
  return path;
}

std::optional<Path> findPath(const Json& scene, std::string_view dotted) {
  std::optional<Path> named;
  const auto isName = [&](std::string_view name) {
    return (named = findNamed(scene, name)).has_value();
  };
  const std::string_view rest = splitAtName(dotted, isName).second;
  return follow(scene, named.value_or(Path()), rest);
}

PathIndex::PathIndex(const Json& scene) {
  named_[""] = &scene;
  addAllUnder(scene);
}

void PathIndex::addAllUnder(const Json& node) {
  for (const std::string_view key : treeKeys) {
    for (const Json& item : node[key].items()) {
      named_.try_emplace(item["name"].text(), &item);
      addAllUnder(item);
    }
  }
}

const Json* PathIndex::find(std::string_view dotted) const {
  const auto [name, rest] =
      splitAtName(dotted, [this](std::string_view each) { return named_.contains(each); });
  const Json& start = *named_.at(name);
  const std::optional<Path> path = follow(start, {}, rest);
  return path ? &valueAt(start, *path) : nullptr;
}

const Json& valueAt(const Json& scene, const Path& path) {
  const Json* node = &scene;
  for (const std::string& segment : path) node = &child(*node, segment);
  return *node;
}

Json replacedAt(const Json& scene, const Path& path, const Json& value) {
  return replaced(scene, path, value);
}

std::optional<Json> withoutNamed(const Json& scene, std::string_view name) {
  Path list{"controls"};
  const auto matches = [name](const Json& item) { return item["name"].text() == name; };
  const Json::List& controls = scene["controls"].items();
  if (std::none_of(controls.begin(), controls.end(), matches)) {
    const std::optional<Path> named = findNamed(scene, name);
    if (!named) return std::nullopt;
    list.assign(named->begin(), named->end() - 1);
  }
  Json::List items = valueAt(scene, list).items();
  std::erase_if(items, matches);
  return replacedAt(scene, list, std::move(items));
}

}  // namespace glassbox
