#pragma once

#include <glm/glm.hpp>
#include <string>
#include <string_view>
#include <vector>

namespace glassbox {

// What Glassbox draws of one material of a Wavefront MTL file.
struct MtlMaterial {
  std::string name;
  // "Kd", with "d" or 1 - "Tr" as its alpha.
  glm::vec4 color{1};
  // The file that "map_Kd" names, as it is spelt; or empty.
  std::string picture{};
  // That statement's "-s" and "-o": the picture is read at uv * scale + offset.
  glm::vec2 uvScale{1};
  glm::vec2 uvOffset{0};
};

struct MtlFile {
  std::vector<MtlMaterial> materials;
  // About the first statement that could not be read, such as `line 3 has "0,8", but…`; or empty.
  std::string warning;
};

// Never fails: a model is worth showing even if some of its colours are lost.
MtlFile readMtl(std::string_view text);

}  // namespace glassbox
