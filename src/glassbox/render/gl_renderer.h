#pragma once

#include <optional>

#include "glassbox/draw/renderer.h"
#include "glassbox/gl/framebuffer.h"
#include "glassbox/gl/state.h"
#include "glassbox/gl/texture.h"
#include "glassbox/render/buffer_uploads.h"
#include "glassbox/render/pass_targets.h"

namespace glassbox {

// Carries out draw lists with GLES2 calls, on the current context. It lives as long as that context
// does, and decides nothing.
//
// It has only what our own lists use. It leaves out blend equations, copies, constant and integer
// attributes, and indices of under 32 bits.
class GlRenderer final : public Renderer {
 public:
  GlRenderer(bool webGl2, std::string shaderExtensions);

  // gl_renderer.cpp has these.
  const GpuLimits& limits() const override { return limits_; }
  LinkResult link(ProgramSource source) override;
  void draw(const DrawList& list) override;
  void releaseUnused() override;

  // off_screen.cpp has these.
  void read(const Target& target, Region region, std::uint8_t* pixels) override;

 private:
  void beginPass(const Pass& pass);
  // `previous` is the pass's last draw, if it has had one.
  void bindInputs(const DrawList& list, const Draw& draw, const Draw* previous);
  void bindAttributes(const DrawList& list, const Draw& draw);
  void bindTextures(const DrawList& list, const Draw& draw);
  void drawCall(const Draw& draw);
  // False if the GPU cannot draw into it.
  bool bindTarget(const Target& target);

  GpuLimits limits_;
  gl::StateCache state_;
  BufferUploads buffers_;
  WeakMap<gl::Texture> textures_;
  WeakMap<gl::Program> programs_;
  // That of the pass's last draw.
  gl::Program* program_ = nullptr;

  PassTargets passTargets_{limits_.webGl2};
  // For picking, which needs a stencil buffer.
  std::optional<gl::Framebuffer> framebuffer_;
  bool offScreen_ = false;
};

}  // namespace glassbox
