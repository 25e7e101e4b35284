#include "glassbox/lesson/overrides.h"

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

Json withOverrideShown(const Json& document, const PatchedValue& value) {
  if (!fitsWhatItHides(value, document)) return document;
  return replacedAt(document, value.hides, valueAt(document, value.path));
}

}  // namespace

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
    const bool takesIt = fitsWhatItHides(value, step.document) && value.hides.back() != "shading";
    document = replacedAt(document, value.path, takesIt ? after : Json());
  }
  return document;
}

}  // namespace glassbox
