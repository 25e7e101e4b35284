#pragma once

#include <map>

#include "glassbox/format/limits.h"
#include "glassbox/format/reading.h"

// A slider or a step changes a few values of a scene that may have thousands of objects. A new
// document shares the rest with the old one, so only what differs has to be read again.
namespace glassbox {

// What was found out in reading a scene's objects, systems and bodies.
struct SceneRecord {
  Json document;
  std::uint64_t seed = 0;
  // With those of the lights, which are read first.
  std::shared_ptr<const Names> names;
  SceneLimits limits;
  // How many objects have each mesh.
  std::map<const Mesh*, int> meshUses;
  // For the scene's shaders, uniforms and lights as they are now.
  std::shared_ptr<WeakCache<Material>> materials;

  // Whether `next` has the same things in the same places, and perhaps more after them.
  bool canBeUpdatedTo(const Json& next) const;
};

// Calls `read` with each item of a list that is not as it was `before`, with what it was then, and
// with its node. For a new item that is null, and its node is new too. `keep` gets the others.
template <typename Node, typename Read, typename Keep>
void updateNodes(const Field& list, const Json& before, std::vector<Node>& nodes,
                 const SceneLimits& limits, Read read, Keep keep) {
  const FieldList items = list.items();
  const Json::List& olds = before.items();
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (i < olds.size() && olds[i].isCopyOf(items[i].json())) {
      keep(items[i], nodes[i]);
    } else if (limits.anyExceeded()) {
      return;
    } else if (i < olds.size()) {
      read(items[i], olds[i], nodes[i]);
    } else {
      read(items[i], Json(), nodes.emplace_back());
    }
  }
}

}  // namespace glassbox
