// The OBJ reader as a wasm module of its own, so that pages with no model do not download it.
// An instance reads one model and is thrown away, which is the only way to give wasm memory back.

#include <emscripten.h>

#include <string>
#include <utility>

#include "glassbox/import/obj.h"
#include "glassbox/import/packed_mesh.h"

namespace {

// The file's text on the way in; the packed mesh, or the reason that there is none, on the way out.
std::string buffer;

}  // namespace

extern "C" {

EMSCRIPTEN_KEEPALIVE std::size_t largestText() { return glassbox::largestObjBytes; }

EMSCRIPTEN_KEEPALIVE void resizeBuffer(std::size_t size) { buffer.resize(size); }
EMSCRIPTEN_KEEPALIVE const char* bufferStart() { return buffer.data(); }
EMSCRIPTEN_KEEPALIVE std::size_t bufferSize() { return buffer.size(); }

// Whether the buffer now holds a mesh.
EMSCRIPTEN_KEEPALIVE bool readModel() {
  const glassbox::Result<glassbox::Mesh> mesh = glassbox::readObj(std::exchange(buffer, {}));
  buffer = mesh ? glassbox::packMesh(*mesh) : mesh.reason();
  return static_cast<bool>(mesh);
}

}  // extern "C"
