// Choosing where draws go, and reading from there.
#include "glassbox/webgl/completeness.h"
#include "glassbox/webgl/texture_targets.h"

namespace glassbox::webgl {
namespace {

void createFramebuffer(Context& context, const Call& call) {
  context.framebuffers.create(call.whole(0));
}

void deleteFramebuffer(Context& context, const Call& call) {
  for (auto* binding : {&context.drawFramebuffer, &context.readFramebuffer}) {
    if (*binding == context.framebuffers[call.whole(0)]) *binding = nullptr;
  }
  context.framebuffers.erase(call.whole(0));
}

Reason bindFramebuffer(Context& context, const Call& call) {
  const int target = call.whole(0);
  const std::shared_ptr<FramebufferObject>& framebuffer = context.framebuffers[call.whole(1)];
  if (target != gl::framebuffer && target != gl::drawFramebuffer && target != gl::readFramebuffer)
    return badConstant(call, 0);
  if (!framebuffer && call.flag(1)) return wasDeleted;
  if (target != gl::drawFramebuffer) context.readFramebuffer = framebuffer;
  if (target == gl::readFramebuffer) return nullptr;
  context.drawFramebuffer = framebuffer;
  context.state.sites.framebuffer = call.site;
  return nullptr;
}

// The target and the attachment point are the first two arguments.
Reason attach(Context& context, const Call& call, const AttachmentPoint& point) {
  FramebufferObject* framebuffer =
      (call.whole(0) == gl::readFramebuffer ? context.readFramebuffer : context.drawFramebuffer)
          .get();
  if (framebuffer == nullptr) return "no framebuffer is bound. Call `gl.bindFramebuffer` first";
  if (call.isUndefined(1)) return isUndefined;
  if (call.wasRefused()) return unexplained;
  const int where = call.whole(1);
  if (point.texture) point.texture->wasAttached = true;
  for (const int each : {gl::depthAttachment, gl::stencilAttachment}) {
    if (where != gl::depthStencilAttachment) break;
    framebuffer->points.erase(each);
    if (point.texture) framebuffer->points[each] = point;
  }
  framebuffer->points.erase(where);
  if (point.texture && where != gl::depthStencilAttachment) framebuffer->points[where] = point;
  return nullptr;
}

Reason framebufferTexture2D(Context& context, const Call& call) {
  return attach(
      context, call,
      {context.textures[call.whole(3)], faceOfTarget(call.whole(2)), call.whole(4), call.site});
}

Reason framebufferTextureLayer(Context& context, const Call& call) {
  return attach(context, call,
                {context.textures[call.whole(2)], call.whole(4), call.whole(3), call.site});
}

void drawBuffers(Context& context, const Call& call) {
  if (!context.drawFramebuffer) return;
  FramebufferObject& framebuffer = *context.drawFramebuffer;
  framebuffer.drawBuffers = 0;
  framebuffer.skipsBuffers = false;
  for (int i = 0; i < std::ssize(call.arguments); ++i) {
    if (call.whole(i) == 0) continue;
    framebuffer.skipsBuffers |= framebuffer.drawBuffers != i;
    framebuffer.drawBuffers = i + 1;
  }
}

void readBuffer(Context& context, const Call& call) {
  if (context.readFramebuffer)
    context.readFramebuffer->readsFirst = call.whole(0) == gl::colorAttachment0;
}

void readPixels(Context& context, const Call& /*call*/) {
  context.hasReadTarget |= context.readFramebuffer != nullptr;
  if (const std::shared_ptr<BufferObject>& into = context.otherBuffers[gl::pixelPackBuffer])
    into->unknown = "a buffer that readPixels wrote";
  if (context.listener != nullptr) context.listener->readPixels();
}

// Only the commonest use is followed: colours, at the same size, from one texture to another.
void blitFramebuffer(Context& context, const Call& call) {
  const auto corner = [&call](std::size_t i) {
    return glm::clamp(glm::ivec2(call.whole(i), call.whole(i + 1)), -(1 << 20), 1 << 20);
  };
  const Region from{corner(0), corner(2) - corner(0)};
  const FramebufferObject* to = context.drawFramebuffer.get();
  const bool isRecorded = context.listener != nullptr;
  if (to == nullptr || from.size != corner(6) - corner(4) || from.size.x < 0 || from.size.y < 0) {
    if (isRecorded) context.listener->drawUnknown(call, "blitFramebuffer");
    return noteDrawnInto(to, isRecorded);
  }
  for (const auto& [where, point] : to->points) {
    const bool isColor = where < gl::depthAttachment;
    if (!sizeOf(point) ||
        (call.whole(8) & (isColor ? gl::colorBufferBit : gl::depthBufferBit)) == 0)
      continue;
    const bool isFollowed = isRecorded && where == gl::colorAttachment0;
    if (isFollowed) context.listener->copy(from, point, corner(4));
    noteDrawnInto(point, isFollowed);
  }
}

constexpr auto framebufferTable = std::to_array<CallKind>({
    {"createFramebuffer", unlessRefused<createFramebuffer>},
    {"deleteFramebuffer", unlessRefused<deleteFramebuffer>},
    {"bindFramebuffer", bindFramebuffer},
    {"framebufferTexture2D framebufferRenderbuffer", framebufferTexture2D},
    {"framebufferTextureLayer", framebufferTextureLayer},
    {"drawBuffers drawBuffersWEBGL", unlessRefused<drawBuffers>},
    {"readBuffer", unlessRefused<readBuffer>},
    {"readPixels", unlessRefused<readPixels>},
    {"blitFramebuffer", unlessRefused<blitFramebuffer>},
});

}  // namespace

void noteDrawnInto(const AttachmentPoint& point, bool isRecorded) {
  if (!sizeOf(point)) return;
  TextureObject& texture = *point.texture;
  const std::shared_ptr<Texels> before =
      isRecorded && !texture.texels->drawnOver ? texture.texels : nullptr;
  Texels& texels = texture.edit();
  if (before || !isRecorded) texels.drawnOver = before;
  std::vector<Level>& levels = texels.faces.at(texture.faceCount() == 6 ? point.layer : 0);
  if (point.level >= std::ssize(levels)) return;
  levels[point.level].bytes = nullptr;
  levels[point.level].unknown = drawnEarlier;
}

void noteDrawnInto(const FramebufferObject* framebuffer, bool isRecorded) {
  if (framebuffer == nullptr) return;
  for (const auto& [where, point] : framebuffer->points) noteDrawnInto(point, isRecorded);
}

std::span<const CallKind> framebufferCalls() { return framebufferTable; }

}  // namespace glassbox::webgl
