#pragma once

#include "glassbox/compose/batcher.h"
#include "glassbox/compose/material_textures.h"
#include "glassbox/compose/mesh_buffers.h"
#include "glassbox/compose/program_cache.h"
#include "glassbox/compose/sketch.h"
#include "glassbox/compose/stream_buffers.h"
#include "glassbox/geometry/builders.h"

namespace glassbox {

// A renderer, and all that is kept from one frame to the next to make its draw lists. Any of it can
// be made again from a scene, so a lost context needs only a new one of these.
struct DrawResources {
  DrawResources(std::unique_ptr<Renderer> drawsWith, EngineShaders engineShaders)
      : renderer(std::move(drawsWith)), programs(*renderer, engineShaders) {}

  std::unique_ptr<Renderer> renderer;
  ProgramCache programs;
  // What a standard pair of shaders is changed to for a batch of objects.
  WeakMap<std::shared_ptr<const ShaderPair>> batchShaders;
  MeshBuffers meshes;
  MaterialTextures textures{renderer->limits()};
  StreamBuffers streams;
  // What a 2D disc is cut from.
  std::shared_ptr<const Mesh> square = std::make_shared<Mesh>(makeSquare());

  // These hold nothing between frames. They are kept for their memory.
  DrawList list;
  Batcher batcher;
  std::vector<OverlayVertex> strokes;

  void releaseUnused() {
    batchShaders.releaseUnused();
    programs.releaseUnused();
    meshes.releaseUnused();
    textures.releaseUnused();
    renderer->releaseUnused();
  }
};

// One camera's pass of a draw list, while it is being filled.
struct PassContext {
  DrawList& list;
  const Viewport& viewport;
  const FrameInputs& inputs;
  DrawResources& resources;
};

}  // namespace glassbox
