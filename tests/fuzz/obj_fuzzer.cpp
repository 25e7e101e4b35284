// Whatever the text, the OBJ reader gives either a reason or a mesh that is safe to draw.

#include <cmath>
#include <cstdint>
#include <cstdlib>

#include "glassbox/import/obj.h"
#include "glassbox/import/packed_mesh.h"

namespace {

void require(bool holds) {
  if (!holds) std::abort();
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace glassbox;
  const std::string_view bytes(reinterpret_cast<const char*>(data), size);
  unpackMesh(bytes);

  const Result<Mesh> mesh = readObj(bytes);
  if (!mesh) {
    require(mesh.reason().ends_with('.'));
    return 0;
  }
  // Unpacking checks the lists' lengths and the indices.
  require(static_cast<bool>(unpackMesh(packMesh(*mesh))));
  require(mesh->indexed() && mesh->indices.size() % cornersPerPrimitive(mesh->mode) == 0);
  for (int i = 0; i < mesh->vertexCount(); ++i) {
    require(std::isfinite(glm::length(mesh->positions[i])));
    require(std::abs(glm::length(mesh->normals.at(i)) - 1) < 1e-4F);
    require(std::isfinite(mesh->uvs.at(i).x + mesh->uvs.at(i).y));
  }
  return 0;
}
