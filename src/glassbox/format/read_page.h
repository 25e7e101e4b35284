#pragma once

#include <array>

#include "glassbox/format/page.h"
#include "glassbox/format/reading.h"
#include "glassbox/scene/scene.h"

namespace glassbox {

// Reads the keys of a scene file that go beside the picture. `document` is what `fields` reads, and
// `scene` is its picture; what the page refers to is checked against them.
Page readPage(Fields& fields, const Json& document, const Scene& scene, FileSource& files);

}  // namespace glassbox
