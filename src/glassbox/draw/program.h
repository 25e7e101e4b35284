#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "glassbox/draw/texture.h"

namespace glassbox {

struct GlslType {
  enum class Family { Float, Int, Uint, Matrix, Sampler2D, SamplerCube, OtherSampler };

  std::string_view name = "float";
  // Decides which uniform call sets it. A bool is set as an int.
  Family family = Family::Float;
  // 3 for a vec3, 9 for a mat3.
  int components = 1;

  bool isSampler() const { return family >= Family::Sampler2D; }
  // A mat2x3 has 2 columns of 3 rows. A vector is one column.
  int columns() const { return family == Family::Matrix ? name[3] - '0' : 1; }
  int rows() const { return components / columns(); }
  // The WebGL function that sets a uniform of this type, such as uniform3fv.
  std::string setter() const;
};

// Whatever these do not know is one of the other samplers.
GlslType glslTypeOf(unsigned glEnum);
GlslType glslTypeNamed(std::string_view name);

Texture::Kind textureKindOf(const GlslType& sampler);

// An attribute or a uniform of a linked program. The compiler drops those that have no effect.
struct ProgramInput {
  std::string name;
  GlslType type;
  // More than 1 for an array.
  int count = 1;
  int location = 0;
  // What its author calls it, if that is not what the compiler was given.
  std::string writtenName{};
  // GL does not know of it. It is listed only so that the inspector has its value.
  bool isDropped = false;

  const std::string& shownName() const { return writtenName.empty() ? name : writtenName; }
  int numbers() const { return type.components * count; }
};

// A program as its author wrote it, and what kind of context it was prepared for.
struct WrittenShaders {
  std::string vertex;
  std::string fragment;
  bool webGl2 = true;
  std::string extensions;
};

struct ProgramSource {
  // Exactly what the compiler is given.
  std::string vertex;
  std::string fragment;
  // Empty if the two are the same.
  std::optional<WrittenShaders> written{};
};

// Two shaders that have compiled and linked.
struct Program {
  ProgramSource source;
  std::vector<ProgramInput> attributes{};
  std::vector<ProgramInput> uniforms{};
};

}  // namespace glassbox
