#pragma once

#include "glassbox/lesson/build.h"

// A control may set the scene's "uniforms.ks" while an edit has given one object a "ks" of its own,
// which overrides it. With these, the control still works: it shows the edited value, and changes
// it.
namespace glassbox {

// The document, with each override copied to the place that it hides.
Json asControlsSeeIt(const LayeredStep& step);

// The document, with the control set both at its own places and at those that override them.
Json withControlSetThrough(const LayeredStep& step, const Control& control, const Json& patch);

// The document as a file of its own must be: each control's "sets" also has the places that
// override it.
Json withOverridesInControls(const LayeredStep& step);

}  // namespace glassbox
