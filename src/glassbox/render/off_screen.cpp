// What the renderer does besides drawing on the canvas: for passes, snapshots and picking.
#include <cassert>

#include "glassbox/render/gl_renderer.h"

namespace glassbox {

bool GlRenderer::bindTarget(const Target& target) {
  const bool wasOffScreen = std::exchange(offScreen_, !target.isCanvas());
  if (!offScreen_) {
    if (wasOffScreen) glBindFramebuffer(GL_FRAMEBUFFER, 0);
    return true;
  }
  assert(target.colors.size() == 1);
  if (!target.hasStencil) {
    passTargets_.bind(target);
    return true;
  }
  if (!framebuffer_) framebuffer_.emplace();
  return framebuffer_->bind(target.colors.front().texture.size);
}

void GlRenderer::read(const Target& target, Region region, std::uint8_t* pixels) {
  if (bindTarget(target)) {
    glReadPixels(region.corner.x, region.corner.y, region.size.x, region.size.y, GL_RGBA,
                 GL_UNSIGNED_BYTE, pixels);
  }
  bindTarget({});
}

}  // namespace glassbox
