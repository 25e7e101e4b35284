#pragma once

#include <array>
#include <string_view>

#include "glassbox/base/weak_map.h"
#include "glassbox/compose/program_interface.h"
#include "glassbox/draw/renderer.h"
#include "glassbox/glsl/shader_text.h"

namespace glassbox {

// Gives the text of a file in shaders/engine.
using EngineShaders = std::string_view (*)(std::string_view file);

// Each is a pair of files there.
enum class EngineProgram { Overlay, Shape, Batch, Points };

// Compiles each program the first time that it is asked for.
class ProgramCache {
 public:
  ProgramCache(Renderer& renderer, EngineShaders engineShaders)
      : renderer_(renderer), engineShaders_(engineShaders) {}

  // If it does not link, the diagnostics say why, on the user's own lines.
  const ProgramInterface& get(const std::shared_ptr<const ShaderPair>& shaders);
  // The same, with the inputs that the driver dropped.
  const ProgramInterface& forInspector(const std::shared_ptr<const ShaderPair>& shaders);
  // The pair's own vertex shader, with a fragment shader that writes the uniform `glassboxInk`.
  const ProgramInterface& inOneColor(const std::shared_ptr<const ShaderPair>& shaders);
  // Null only if the context was lost while it was being compiled.
  const std::shared_ptr<const Program>& get(EngineProgram which);

  void releaseUnused();

 private:
  glsl::Support support() const {
    return {renderer_.limits().webGl2, renderer_.limits().shaderExtensions};
  }

  Renderer& renderer_;
  EngineShaders engineShaders_;
  WeakMap<ProgramInterface> asWritten_;
  WeakMap<ProgramInterface> forInspector_;
  WeakMap<ProgramInterface> inOneColor_;
  std::array<std::shared_ptr<const Program>, 4> engine_;
};

}  // namespace glassbox
