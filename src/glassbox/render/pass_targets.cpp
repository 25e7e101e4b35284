#include "glassbox/render/pass_targets.h"

#include <algorithm>

namespace glassbox {

void PassTargets::beginList() {
  // A window that is being resized needs a new size in each frame. And a view may have been closed.
  constexpr std::size_t mostKept = 48;
  constexpr double mostTexels = 20e6;
  constexpr unsigned mostListsUnused = 300;
  double texels = 0;
  std::size_t kept = 0;
  entries_.remove_if([&](const Entry& each) {
    texels += 1.0 * each.size.x * each.size.y;
    const unsigned age = list_ - each.lastUsed;
    return age > mostListsUnused || ((++kept > mostKept || texels > mostTexels) && age > 0);
  });
  ++list_;
}

void PassTargets::bind(const Target& target) {
  const Texture& colors = target.colors[0].texture;
  const auto found = std::find_if(entries_.begin(), entries_.end(), [&colors](const Entry& each) {
    return each.id == colors.id && each.size == colors.size;
  });
  const bool isNew = found == entries_.end();
  if (isNew) {
    entries_.push_front({colors.id,
                         target.depth->texture.id,
                         colors.size,
                         {colors, webGl2_},
                         {target.depth->texture, webGl2_},
                         gl::Handle<destroy>(gl::generate(glGenFramebuffers))});
  } else {
    entries_.splice(entries_.begin(), entries_, found);
  }
  Entry& entry = entries_.front();
  entry.lastUsed = list_;
  glBindFramebuffer(GL_FRAMEBUFFER, entry.framebuffer.id());
  if (!isNew) return;
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, entry.colors.id(), 0);
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, entry.depths.id(), 0);
}

gl::Texture& PassTargets::textureFor(const Texture& texture) {
  const bool isDepth = texture.format == TexelFormat::Depth32F;
  Entry& entry = *std::find_if(entries_.begin(), entries_.end(), [&](const Entry& each) {
    return (isDepth ? each.depthId : each.id) == texture.id;
  });
  return isDepth ? entry.depths : entry.colors;
}

}  // namespace glassbox
