#pragma once

#include "glassbox/compose/frame.h"
#include "glassbox/render/linked_program.h"
#include "glassbox/render/mesh_buffers.h"
#include "glassbox/render/textures.h"

namespace glassbox {

gl::Pipeline pipelineOf(const Object& object);

// Draws 3D objects, each with the shaders, texture and state that its material names.
class ObjectRenderer {
 public:
  ObjectRenderer(gl::State& state, MeshBuffers& meshes, EngineShaders engineShaders, bool webGl2);

  const LinkedProgram& program(const std::shared_ptr<const ShaderPair>& shaders);

  void draw(const Placement& placement, const Viewport& viewport, const Frame& frame);
  // Through the object's own vertex shader, so the lines lie wherever that has put the surface.
  void drawWireframe(const Placement& placement, const Viewport& viewport, const Frame& frame);

  // Uses the program, and fills its inputs for this object.
  void bind(const LinkedProgram& linked, const Placement& placement, const Viewport& viewport,
            const Frame& frame);

  void releaseUnused();

 private:
  gl::State& state_;
  MeshBuffers& meshes_;
  EngineShaders engineShaders_;
  bool webGl2_;
  Uploads<ShaderPair, LinkedProgram> programs_;
  Uploads<ShaderPair, LinkedProgram> wireframePrograms_;
  Textures textures_;
};

}  // namespace glassbox
