// Whatever the text of an OBJ file and of its MTL files, the reader gives either a reason or a mesh
// that is safe to draw, and asks only for files on the model's own host.

#include <cmath>
#include <cstdint>
#include <cstdlib>

#include "glassbox/import/model_reader.h"
#include "glassbox/import/packed_mesh.h"

namespace {

void require(bool holds) {
  if (!holds) std::abort();
}

void requireRelative(const std::vector<std::string>& paths) {
  require(!paths.empty());
  for (const std::string& path : paths) {
    require(!path.starts_with('/') && !path.starts_with(' '));
    require(path.find_first_of(":\\\t\n") == std::string::npos);
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace glassbox;
  const std::string_view bytes(reinterpret_cast<const char*>(data), size);
  unpackMesh(bytes);

  // From its first "newmtl" on, the input is the MTL file.
  const std::string_view objText = bytes.substr(0, bytes.find("newmtl"));
  Result<ObjFile> file = readObj(objText);
  if (!file) {
    require(file.reason().ends_with('.'));
    return 0;
  }
  ModelReader reader(std::move(*file));
  for (const auto& paths : reader.wantedLibraries()) {
    requireRelative(paths);
    reader.addLibrary(paths.back(), bytes.substr(objText.size()));
  }
  for (const auto& paths : reader.wantedPictures()) {
    requireRelative(paths);
    if (paths.front().ends_with(".png")) {
      reader.addPicture(paths.front());
    } else {
      reader.skip("it is not there.");
    }
  }
  const Mesh mesh = std::move(reader).finish();

  // Unpacking checks the lists' lengths, the indices and the parts' ranges.
  require(static_cast<bool>(unpackMesh(packMesh(mesh))));
  std::size_t drawn = 0;
  for (const DrawRange& range : drawRanges(mesh)) {
    require(range.count % cornersPerPrimitive(range.mode) == 0);
    drawn += range.count;
  }
  require(mesh.indexed() && drawn == mesh.indices.size());
  for (const MeshPart& part : mesh.parts) require(part.color == glm::clamp(part.color, 0.0F, 1.0F));
  for (int i = 0; i < mesh.vertexCount(); ++i) {
    require(std::isfinite(glm::length(mesh.positions[i])));
    require(std::abs(glm::length(mesh.normals.at(i)) - 1) < 1e-4F);
    require(std::isfinite(mesh.uvs.at(i).x + mesh.uvs.at(i).y));
  }
  return 0;
}
