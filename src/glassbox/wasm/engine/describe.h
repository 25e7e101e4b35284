#pragma once

#include "glassbox/view/view.h"
#include "glassbox/wasm/engine/file_messages.h"

// What the page is told about a view. web/engine/description.ts has the same shapes as types.
namespace glassbox {

// All that changes only when the user does something: text, controls, listings, diagnostics.
Json describeView(View& view);

Json describeReadouts(View& view);
Json describeAnnotations(const View& view);

// A lesson's title, summary and steps.
Json describeLesson(const Lesson& lesson);

}  // namespace glassbox
