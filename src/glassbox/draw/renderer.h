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
// runs in the native tests.
class Renderer {
 public:
  virtual ~Renderer() = default;

  virtual const GpuLimits& limits() const = 0;
  virtual LinkResult link(ProgramSource source) = 0;
  virtual void draw(const DrawList& list) = 0;

  // Fills `pixels` with a part of a target, in its own format and with the bottom row first.
  virtual void read(const Target& target, Region region, void* pixels) = 0;

  // Whether a target may be Rgba32F, and `captureVarying` may be called. Both need WebGL 2.
  virtual bool drawsFloats() = 0;
  // The program's `captured` varying for each vertex of one draw of points, which is not shown.
  virtual std::vector<glm::vec4> captureVarying(const DrawList& list, const Draw& draw) = 0;

  // Frees the GPU's copies of buffers, textures and programs that no longer exist.
  virtual void releaseUnused() = 0;
  virtual void releaseFloatTarget() = 0;
};

}  // namespace glassbox
