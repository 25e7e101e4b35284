#pragma once

#include "glassbox/format/reading.h"
#include "glassbox/scene/scene.h"

namespace glassbox {

// Reads the keys of a scene file that make the picture. `document` is what `fields` reads.
// What `earlier` has in common with it is taken over and not read, so if that had faults, they must
// be in the report already.
Scene readScene(Fields& fields, const Json& document, const Resources& resources, Scene earlier);

// A file name, or the source itself.
ProgramText readProgram(const Field& field, FileSource& files);

}  // namespace glassbox
