#include "glassbox/format/page.h"
#include <algorithm>

namespace glassbox {

Json withControlSet(const Json& scene, const Control& control, const Json& patch) {
  Json changed = scene;
  for (const std::string& dotted : control.sets) {
    if (const auto path = findPath(changed, dotted)) changed = mergedAt(changed, *path, patch);
  }
  return changed;
}

const Json& controlledValue(const Json& scene, const Control& control) {
  static const Json nothing;
  const auto path = control.sets.empty() ? std::nullopt : findPath(scene, control.sets.front());
  return path ? valueAt(scene, *path) : nothing;
}

bool isReordering(const Json& list, const Json& of) {
  return std::is_permutation(list.items().begin(), list.items().end(), of.items().begin(),
                             of.items().end());
}

const Option* chosenOption(const Json& scene, const Control& control) {
  const Json& now = controlledValue(scene, control);
  const std::string_view dotted = control.sets.empty() ? "" : control.sets.front().c_str();
  const std::string_view key = dotted.substr(dotted.rfind('.') + 1);
  for (const Option& option : control.options) {
    if (merged(now, option.patch, key) == now) return &option;
  }
  return nullptr;
}

}  // namespace glassbox
