// The OBJ and MTL readers as a wasm module of their own, so that pages with no model do not
// download them. An instance reads one model and is thrown away, which is the only way to give wasm
// memory back. web/models/models.ts calls these, in the order that they are written.

#include <emscripten.h>
#include <emscripten/heap.h>

#include <algorithm>
#include <optional>
#include <string>
#include <utility>

#include "glassbox/import/model_reader.h"
#include "glassbox/import/packed_mesh.h"

namespace {

// Each call's argument on the way in, and its result on the way out.
std::string buffer;
std::optional<glassbox::ModelReader> reader;

// A line for each file, on which each path is followed by a tab.
void putWanted(const glassbox::ModelReader::Wanted& wanted) {
  buffer.clear();
  for (const auto& paths : wanted) {
    for (const std::string& path : paths) buffer += path + '\t';
    buffer += '\n';
  }
}

}  // namespace

extern "C" {

EMSCRIPTEN_KEEPALIVE std::size_t largestText() { return glassbox::largestObjBytes; }

EMSCRIPTEN_KEEPALIVE void resizeBuffer(std::size_t size) {
  // Memory is slow to grow, by any amount. So it grows once, to about what the model will take.
  const std::size_t likely = 5 * std::min<std::size_t>(size, 200U << 20U);
  if (likely > emscripten_get_heap_size()) emscripten_resize_heap(likely);
  buffer.resize(size);
}
EMSCRIPTEN_KEEPALIVE const char* bufferStart() { return buffer.data(); }
EMSCRIPTEN_KEEPALIVE std::size_t bufferSize() { return buffer.size(); }

// Takes the OBJ file, and is called until it returns 1. Until then it returns how much is done. If
// it returns -1, the buffer says why.
EMSCRIPTEN_KEEPALIVE double readModel() {
  static glassbox::ObjReader reading(buffer);
  std::optional<glassbox::Result<glassbox::ObjFile>> file = reading.advance();
  if (!file) return std::min(reading.shareDone(), 0.99);
  buffer = file->reason();
  buffer.shrink_to_fit();
  if (*file) reader.emplace(std::move(**file));
  return reader ? 1 : -1;
}

EMSCRIPTEN_KEEPALIVE void listLibraries() { putWanted(reader->wantedLibraries()); }

// Takes the path at which the file was found, a line break, and its text.
EMSCRIPTEN_KEEPALIVE void addLibrary() {
  const std::string_view given = buffer;
  const std::size_t lineBreak = given.find('\n');
  reader->addLibrary(given.substr(0, lineBreak), given.substr(lineBreak + 1));
}

EMSCRIPTEN_KEEPALIVE void listPictures() { putWanted(reader->wantedPictures()); }
EMSCRIPTEN_KEEPALIVE void addPicture() { reader->addPicture(buffer); }
EMSCRIPTEN_KEEPALIVE void skipFile() { reader->skip(buffer); }
EMSCRIPTEN_KEEPALIVE void packModel() { buffer = glassbox::packMesh(std::move(*reader).finish()); }

}  // extern "C"
