#pragma once

#include "glassbox/base/weak_map.h"
#include "glassbox/compose/frame_inputs.h"
#include "glassbox/compose/program_interface.h"
#include "glassbox/draw/renderer.h"
#include "glassbox/scene/material.h"

namespace glassbox {

// The size of the picture that the material gives a sampler, or of one face if it is a cube map.
glm::ivec2 pictureSize(const Material& material, const Appearance& appearance,
                       std::string_view sampler, bool isCube);

// What a pass draws into: its colours, or its depths. `number` is its place among the passes.
Texture textureOfPass(const Pane& pass, int number, bool isDepth);

// Gives each sampler the picture that its material names, in a size that the GPU can take.
class MaterialTextures {
 public:
  explicit MaterialTextures(const GpuLimits& limits) : limits_(limits) {}

  // An element of an array of samplers gets its own picture, or else the whole array's.
  TextureUnit unitFor(const Variable& sampler, int element, const Material& material,
                      const Appearance& appearance, const FrameInputs& inputs);

  void releaseUnused() {
    copies_.releaseUnused();
    faceCopies_.releaseUnused();
  }

 private:
  Texture flat(const std::shared_ptr<const Image>& picture);
  Texture cube(const std::shared_ptr<const Pictures>& faces);
  glm::ivec2 usableSize(glm::ivec2 size, int longestSide) const;

  GpuLimits limits_;
  // Of the pictures that cannot be used as they are.
  WeakMap<Buffer> copies_;
  WeakMap<std::array<Buffer, 6>> faceCopies_;
  // For a sampler that is given nothing. Multiplying by white changes nothing.
  std::shared_ptr<const Image> white_ =
      std::make_shared<Image>(Image{{1, 1}, {255, 255, 255, 255}});
  std::shared_ptr<const Pictures> sky_;
};

}  // namespace glassbox
