#pragma once

#include <string_view>

#include "glassbox/format/json.h"

// How changes made in the editor, or by the page, are laid over a step. They come in layers:
//
//   { "scene": "the text of a whole scene file", "objects": { "Cow": { "shaders": ... } } }
//
// Both keys are optional. docs/editing.md has the details.
namespace glassbox {

// Of the top layer that has one; null if none has.
Json sceneTextIn(const Json& layers);

// A patch for a name that the scene lacks does nothing, so it is harmless to keep it until the name
// is back.
Json withObjectsPatched(const Json& scene, const Json& layers);

// Controls have turned `base` into `turned`. This makes the same changes to `next`, except where
// `next` has itself moved away from `base`.
Json rebased(const Json& base, const Json& turned, const Json& next);

// A layer with one object, "Shape", on which to show shaders that came without a scene. Either may
// be empty.
Json starterFor(std::string_view vertex, std::string_view fragment);

}  // namespace glassbox
