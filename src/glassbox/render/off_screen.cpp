// What the renderer does besides drawing on the canvas: for snapshots, picking and the inspector.
#include <GLES3/gl3.h>

#include <cassert>

#include "glassbox/render/gl_renderer.h"

// WebGL 2 has this in place of GLES 3's mapped buffers.
extern "C" void glGetBufferSubData(GLenum target, GLintptr offset, GLsizeiptr size, void* data);

namespace glassbox {
namespace {

GLenum pixelTypeOf(const Target& target) {
  const bool floats =
      !target.isCanvas() && target.colors.front().texture.format == TexelFormat::Rgba32F;
  return floats ? GL_FLOAT : GL_UNSIGNED_BYTE;
}

Target onePixel(TexelFormat format) {
  return {{Attachment{{.format = format, .size = {1, 1, 1}}}}};
}

}  // namespace

bool GlRenderer::bindTarget(const Target& target) {
  const bool wasOffScreen = std::exchange(offScreen_, !target.isCanvas());
  if (!offScreen_) {
    if (wasOffScreen) glBindFramebuffer(GL_FRAMEBUFFER, 0);
    return true;
  }
  assert(target.colors.size() == 1);
  const GLenum type = pixelTypeOf(target);
  std::optional<gl::Framebuffer>& framebuffer = type == GL_FLOAT ? floatTarget_ : byteTarget_;
  if (!framebuffer) framebuffer.emplace(type);
  return framebuffer->bind(target.colors.front().texture.size);
}

void GlRenderer::read(const Target& target, Region region, void* pixels) {
  if (bindTarget(target)) {
    glReadPixels(region.corner.x, region.corner.y, region.size.x, region.size.y, GL_RGBA,
                 pixelTypeOf(target), pixels);
  }
  bindTarget({});
}

bool GlRenderer::drawsFloats() {
  const bool can = limits_.webGl2 && bindTarget(onePixel(TexelFormat::Rgba32F));
  bindTarget({});
  return can;
}

std::vector<glm::vec4> GlRenderer::captureVarying(const DrawList& list, const Draw& draw) {
  std::vector<glm::vec4> values(draw.range.count, glm::vec4(0));
  if (values.empty()) return values;
  const auto bytes = static_cast<GLsizeiptr>(values.size() * sizeof(glm::vec4));
  // Nothing is shown, but a draw call on the canvas would still make the browser replace it.
  bindTarget(onePixel(TexelFormat::Rgba8));
  bindInputs(list, draw);
  if (!feedback_) feedback_.emplace(GL_ARRAY_BUFFER);
  glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, feedback_->id());
  glBufferData(GL_TRANSFORM_FEEDBACK_BUFFER, bytes, nullptr, GL_STREAM_COPY);
  glEnable(GL_RASTERIZER_DISCARD);
  glBeginTransformFeedback(GL_POINTS);
  drawCall(draw);
  glEndTransformFeedback();
  glDisable(GL_RASTERIZER_DISCARD);
  glGetBufferSubData(GL_TRANSFORM_FEEDBACK_BUFFER, 0, bytes, values.data());
  glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, 0);
  bindTarget({});
  return values;
}

}  // namespace glassbox
