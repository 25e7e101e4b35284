#pragma once

#include <string>
#include <string_view>

#include "glassbox/base/result.h"
#include "glassbox/geometry/mesh.h"

// A mesh as one run of bytes, to carry it from one wasm module's memory to another's. The bytes are
// in the machine's own order and have no version, so they are not to be saved.
namespace glassbox {

// Packs what a model file can give. Of a part's texture, that is the name.
std::string packMesh(const Mesh& mesh);

// Accepts only a mesh that is safe to draw.
Result<Mesh> unpackMesh(std::string_view bytes);

}  // namespace glassbox
