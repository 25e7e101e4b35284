#pragma once

#include "glassbox/draw/draw_list.h"

namespace glassbox {

struct GpuLimits {
  bool webGl2 = true;
  // The longest sides, in texels.
  int textureSize = 2048;
  int cubeMapSize = 2048;
  // Those that a WebGL 1 context has switched on, as #extension names them, with spaces between.
  std::string shaderExtensions{};
};

struct LinkResult {
  // Null if any of the three steps failed.
  std::shared_ptr<Program> program{};
  // GL's log of each step that failed.
  std::optional<std::string> vertexLog{};
  std::optional<std::string> fragmentLog{};
  std::optional<std::string> linkLog{};
};

// Whatever carries out a DrawList. It is all that the rest of the engine knows of GL, so the rest
// runs in the native tests, on pipeline/software_renderer.h.
class Renderer {
 public:
  virtual ~Renderer() = default;

  virtual const GpuLimits& limits() const = 0;
  virtual LinkResult link(ProgramSource source) = 0;
  virtual void draw(const DrawList& list) = 0;

  // Fills `pixels` with a part of a target: four bytes for each, and the bottom row first.
  virtual void read(const Target& target, Region region, std::uint8_t* pixels) = 0;

  // Frees the GPU's copies of buffers, textures and programs that no longer exist.
  virtual void releaseUnused() = 0;
};

}  // namespace glassbox
