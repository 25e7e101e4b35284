#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "glassbox/base/result.h"
#include "glassbox/geometry/mesh.h"
#include "glassbox/import/obj_parser.h"

namespace glassbox {

inline constexpr std::size_t largestObjBytes = std::size_t{256} << 20U;

// All the primitives of one mode that have one material.
struct MaterialRange {
  DrawRange range;
  // Empty before the file's first "usemtl".
  std::string material;
};

// What an OBJ file says by itself. Its materials are in other files: see model_reader.h.
struct ObjFile {
  // Indexed. Its triangles come first, then its lines, then its points.
  Mesh mesh;
  // They cover the mesh's indices, in order.
  std::vector<MaterialRange> ranges;
  // The MTL files that it names, as it spells them.
  std::vector<std::string> libraries;
  std::vector<std::string> warnings;
};

// Reads a Wavefront OBJ file in UTF-8, a piece at a time. Normals and UVs are made where they are
// missing. The text must outlive it.
class ObjReader {
 public:
  explicit ObjReader(std::string_view text);

  // Nothing until the last call.
  // A failure's reason finishes the sentence `Cannot load "cow.obj": `.
  std::optional<Result<ObjFile>> advance();
  // From 0 to 1, roughly.
  double shareDone() const { return 0.7 * shareParsed_ + 0.075 * static_cast<int>(next_); }

 private:
  enum class Stage { Parsing, Triangles, Normals, Uvs, Vertices };

  bool isTooLarge_;
  obj::Parsing parse_;
  double shareParsed_ = 0;
  Stage next_ = Stage::Parsing;
  obj::Model model_;
  std::vector<std::uint32_t> triangles_;
};

// The same, all at once.
Result<ObjFile> readObj(std::string_view text);

}  // namespace glassbox
