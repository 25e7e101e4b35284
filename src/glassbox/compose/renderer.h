#pragma once

#include "glassbox/compose/frame.h"
#include "glassbox/compose/program_interface.h"

namespace glassbox {

class Instruments;

// What the scene itself cost. Overlays and the outside view are left out.
struct DrawCounts {
  int drawCalls = 0;
  int vertices = 0;
  int triangles = 0;
};

// All that the rest of the engine knows of GL, so that all the rest runs in the native tests.
class Renderer {
 public:
  virtual ~Renderer() = default;

  // Compiles the pair the first time that it is asked for.
  virtual const ProgramInterface& link(const std::shared_ptr<const ShaderPair>& shaders) = 0;

  // Into the bottom left corner of the drawing buffer.
  virtual DrawCounts draw(const Frame& frame) = 0;
  virtual Image readPixels(glm::ivec2 size) = 0;

  // For asking the GPU what the shaders really do, where there is one.
  virtual Instruments* instruments() { return nullptr; }

  // Frees what was uploaded for meshes, pictures and shaders that no longer exist.
  virtual void releaseUnused() = 0;
};

}  // namespace glassbox
