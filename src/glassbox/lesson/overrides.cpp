#include "glassbox/lesson/overrides.h"
#include <algorithm>

namespace glassbox {
namespace {

bool isOverride(const PatchedValue& value, const Json& document) {
  return !value.hides.empty() && value.hides != value.path &&
         !valueAt(document, value.path).isNull();
}

// Whether the override has the same shape as the value that the control was made for. A slider for
// a number cannot show a vector, nor one for an oscillation's speed a plain number.
bool fitsWhatItHides(const PatchedValue& value, const Json& document) {
  const Json& hidden = valueAt(document, value.hides);
  return !hidden.isObject() && hidden.isNumber() == valueAt(document, value.path).isNumber();
}

bool isSetInPlace(const PatchedValue& value, const Json& document) {
  return fitsWhatItHides(value, document) && value.hides.back() != "shading";
}

Json withOverrideShown(const Json& document, const PatchedValue& value) {
  if (!fitsWhatItHides(value, document)) return document;
  return replacedAt(document, value.hides, valueAt(document, value.path));
}

// The dotted path that overrides this one, or "".
std::string overriding(const LayeredStep& step, const PatchedValue& value, const Json& dotted) {
  const Path path = findPath(step.document, dotted.text()).value_or(Path());
  const auto [hidden, rest] =
      std::mismatch(value.hides.begin(), value.hides.end(), path.begin(), path.end());
  if (hidden != value.hides.end()) return "";
  std::string own = findNamed(step.document, value.object) ? value.object : "";
  const auto append = [&own](const std::string& segment) {
    own += (own.empty() ? "" : ".") + segment;
  };
  for (const std::string& segment : own.empty() ? value.path : value.within) append(segment);
  std::for_each(rest, path.end(), append);
  return own;
}

// A control shows the value of its first path, so the overrides go first.
Json withOverridesFirst(const LayeredStep& step, const Json& sets) {
  Json::Members axes = sets.members();
  for (Member& axis : axes) axis.value = withOverridesFirst(step, axis.value);
  if (sets.isObject()) return axes;
  const Json::List given = sets.isList() ? sets.items() : Json::List{sets};
  Json::List paths;
  for (const PatchedValue& value : step.patched) {
    if (!isOverride(value, step.document) || !isSetInPlace(value, step.document)) continue;
    for (const Json& dotted : given) {
      if (std::string own = overriding(step, value, dotted); !own.empty())
        paths.emplace_back(std::move(own));
    }
  }
  if (paths.empty()) return sets;
  paths.insert(paths.end(), given.begin(), given.end());
  return paths;
}

}  // namespace

Json withOverridesInControls(const LayeredStep& step) {
  Json::List controls = step.document["controls"].items();
  for (Json& control : controls) {
    if (!control["sets"].isNull())
      control = control.with("sets", withOverridesFirst(step, control["sets"]));
  }
  return controls.empty() ? step.document : step.document.with("controls", std::move(controls));
}

Json asControlsSeeIt(const LayeredStep& step) {
  Json seen = step.document;
  for (const PatchedValue& value : step.patched) {
    if (isOverride(value, seen)) seen = withOverrideShown(seen, value);
  }
  return seen;
}

Json withControlSetThrough(const LayeredStep& step, const Control& control, const Json& patch) {
  Json document = withControlSet(step.document, control, patch);
  for (const PatchedValue& value : step.patched) {
    if (!isOverride(value, step.document)) continue;
    const Json before = withOverrideShown(step.document, value);
    const Json after = valueAt(withControlSet(before, control, patch), value.hides);
    if (after == valueAt(before, value.hides)) continue;
    // An override of another shape is removed, so that the control's own value shows.
    document =
        replacedAt(document, value.path, isSetInPlace(value, step.document) ? after : Json());
  }
  return document;
}

}  // namespace glassbox
