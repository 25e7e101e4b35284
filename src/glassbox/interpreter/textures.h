#pragma once

#include <glm/glm.hpp>

#include "glassbox/glsl/type.h"

// What a running shader asks of its textures. pipeline/sampling.h gives the answers.
namespace glassbox::glsl {

struct SamplerType {
  enum class Shape : std::uint8_t { Flat, Cube, Volume, Array };

  Shape shape = Shape::Flat;
  bool isShadow = false;
  // Of the texels that it gives.
  Type::Base base = Type::Base::Float;

  bool operator==(const SamplerType&) const = default;
};

// Each of GLSL's thirty or so texture functions comes down to one of these.
struct TextureLookup {
  enum class Mode : std::uint8_t {
    // The mipmap level follows from `perX` and `perY`, and `level` is added to it.
    Gradient,
    Level,
    // `at` counts whole texels, and there is no filtering.
    Fetch,
    Size,
  };

  SamplerType sampler;
  Mode mode = Mode::Level;
  int unit = 0;
  glm::vec3 at{0};
  // The depth that a shadow sampler compares with.
  float reference = 0;
  float level = 0;
  // How much `at` changes from one pixel to the next.
  glm::vec3 perX{0};
  glm::vec3 perY{0};
  glm::ivec3 offset{0};
};

class Textures {
 public:
  virtual ~Textures() = default;

  // The bits of four floats, or of four integers for a size or an integer sampler.
  virtual glm::uvec4 read(const TextureLookup& lookup) const = 0;
};

}  // namespace glassbox::glsl
