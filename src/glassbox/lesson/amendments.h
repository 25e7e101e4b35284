#pragma once

#include "glassbox/lesson/build.h"

// The last thing touched wins. When something newer than an edit changes the same value, the
// reader's layer has to give way, or the edit would hide the change, now or after a reload.
//
// The TypeScript side stores the layers, so these functions only say how to change them. Each gives
// a list of { "path": ["Torus", "uniforms", "ks"], "value": 0.5 }. With no "value", the edit is
// taken out.
namespace glassbox {

// One of the lesson's controls has been moved.
Json amendmentsAfterControl(const LayeredStep& step);

// The scene's text has been changed by hand. The edits of an object that was renamed go with it.
Json amendmentsAfterTyping(const LayeredStep& before, const LayeredStep& now);

// New copies of these files have been dropped. `names` are as the scene spells them.
Json amendmentsAfterDrop(const LayeredStep& step, const Json& names);

}  // namespace glassbox
