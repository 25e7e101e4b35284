#pragma once

#include <memory>
#include <vector>

#include "glassbox/interpreter/textures.h"
#include "glassbox/pipeline/mipmaps.h"

// Stage 7, sampling: from a place in a texture to a colour, for either shader.
namespace glassbox::pipeline {

// How one lookup got its answer.
struct SampleReport {
  struct Texel {
    int level = 0;
    glm::ivec3 place{0};
    Color value{0};
    float weight = 0;
  };

  // Null if the unit has no complete texture of the sampler's kind. The answer is then black.
  const Mipmaps* texture = nullptr;
  // Of a cube map.
  int face = 0;
  // From 0 to 1 across the face, before any wrapping.
  glm::vec3 place{0};
  // The level of detail: log2 of how many texels one pixel spans.
  float detail = 0;
  bool usesMipmaps = false;
  std::vector<Texel> texels;
};

// The textures of one draw.
class TextureUnits final : public glsl::Textures {
 public:
  struct Unit {
    int number = 0;
    std::shared_ptr<const Mipmaps> texture;
    Sampler sampler;
  };

  std::vector<Unit> units;

  glm::uvec4 read(const glsl::TextureLookup& lookup) const override {
    return read(lookup, nullptr);
  }
  glm::uvec4 read(const glsl::TextureLookup& lookup, SampleReport* report) const;
};

}  // namespace glassbox::pipeline
