#pragma once

#include "glassbox/base/weak_map.h"
#include "glassbox/geometry/primitives.h"
#include "glassbox/pipeline/framebuffer.h"
#include "glassbox/pipeline/linked_program.h"
#include "glassbox/pipeline/sampling.h"

namespace glassbox::pipeline {

// What is slow to make, and is the same from one frame to the next.
class Caches {
 public:
  const Result<std::shared_ptr<LinkedProgram>>& linked(
      const std::shared_ptr<const Program>& program);
  std::shared_ptr<const Mipmaps> mipmapsOf(const Texture& texture);
  void releaseUnused();

 private:
  WeakMap<Result<std::shared_ptr<LinkedProgram>>> programs_;
  WeakMap<std::shared_ptr<const Mipmaps>> textures_;
};

// One draw, with all that its stages need.
struct BoundDraw {
  const DrawList* list = nullptr;
  const Draw* draw = nullptr;
  Region viewport;
  std::shared_ptr<LinkedProgram> program;
  TextureUnits textures;

  // False if the draw has no program that can be run.
  bool bind(const DrawList& from, const Pass& pass, int index, Caches& caches,
            const RenderTargets& targets);
  // Draws share their programs, so this is needed again after any other has been run.
  void setUniforms() const;
  int corners() const { return cornersPerPrimitive(draw->range.mode); }
};

}  // namespace glassbox::pipeline
