#pragma once

#include "glassbox/webgl/context.h"

namespace glassbox::capture {

// One sampler of the program in use, and what it reads.
struct SamplerUse {
  int uniform = 0;
  int element = 0;
  int unit = 0;
  Texture::Kind kind = Texture::Kind::Flat;
  // Null if its unit has none of that kind.
  const webgl::TextureObject* texture = nullptr;
};

inline std::vector<SamplerUse> samplersOf(const webgl::Context& context) {
  std::vector<SamplerUse> all;
  const webgl::ProgramObject& program = *context.program;
  for (int i = 0; i < std::ssize(program.uniforms); ++i) {
    const ProgramInput& uniform = program.linked->uniforms[i];
    for (int element = 0; uniform.type.isSampler() && element < uniform.count; ++element) {
      const auto unit = static_cast<int>(program.values[program.uniforms[i].first + element]);
      const Texture::Kind kind = textureKindOf(uniform.type);
      all.push_back({i, element, unit, kind, context.textureAt(unit, kind)});
    }
  }
  return all;
}

}  // namespace glassbox::capture
