// The calls that change a picture. Whether GL refuses a draw is for the Listener to work out, since
// it matters only in a frame that is looked at.
#include <utility>

#include "glassbox/webgl/calls.h"
#include "glassbox/webgl/enums.h"

namespace glassbox::webgl {
namespace {

Reason submit(Context& context, const Call& call, DrawArguments arguments, std::size_t count) {
  context.hasDrawn = true;
  if (context.state.discardsPrimitives) return nullptr;
  arguments.mode = call.whole(0);
  arguments.count = call.whole(count);
  arguments.lacksMode = call.isUndefined(0);
  arguments.lacksCount = call.isUndefined(count);
  if (context.listener != nullptr) context.listener->draw(call, arguments);
  noteDrawnInto(context.drawFramebuffer.get(), context.listener != nullptr);
  return nullptr;
}

template <bool IsInstanced>
Reason drawArrays(Context& context, const Call& call) {
  return submit(context, call,
                {.first = call.whole(1), .instances = IsInstanced ? call.whole(3) : 1}, 2);
}

template <bool IsInstanced>
Reason drawElements(Context& context, const Call& call) {
  return submit(context, call,
                {0, call.whole(3), 0, IsInstanced ? call.whole(4) : 1, call.whole(2)}, 1);
}

Reason drawRangeElements(Context& context, const Call& call) {
  return submit(context, call, {0, call.whole(5), 0, 1, call.whole(4)}, 3);
}

void multiDraw(Context& context, const Call& call) {
  if (context.listener != nullptr)
    context.listener->drawUnknown(call, "an extension's own draw call");
  noteDrawnInto(context.drawFramebuffer.get(), context.listener != nullptr);
}

// The masks hold for a clear as they do for a draw.
void submitClear(Context& context, const Call& call, Clear values) {
  const FixedFunction& state = context.state;
  values.colorMask = state.colorMask;
  if (!state.depth.write) values.depth.reset();
  if (state.stencil.writeMask == 0) values.stencil.reset();
  if (context.listener != nullptr) context.listener->clear(call, values, state.scissors);
  noteDrawnInto(context.drawFramebuffer.get(), context.listener != nullptr);
}

Reason clear(Context& context, const Call& call) {
  const int bits = call.whole(0);
  if ((bits & ~(gl::colorBufferBit | gl::depthBufferBit | gl::stencilBufferBit)) != 0)
    return "it takes only COLOR_BUFFER_BIT, DEPTH_BUFFER_BIT and STENCIL_BUFFER_BIT, joined by |";
  // An incomplete framebuffer, which the draws that follow will tell of.
  if (call.wasRefused()) return nullptr;
  Clear values;
  if ((bits & gl::colorBufferBit) != 0) values.color = context.state.clearColor;
  if ((bits & gl::depthBufferBit) != 0) values.depth = context.state.clearDepth;
  if ((bits & gl::stencilBufferBit) != 0) values.stencil = context.state.clearStencil;
  submitClear(context, call, values);
  return nullptr;
}

// The buffer, which of the colour buffers, and the values.
void clearBuffer(Context& context, const Call& call) {
  const int buffer = call.whole(0);
  const FramebufferObject* framebuffer = context.drawFramebuffer.get();
  const bool isOneOfMany = framebuffer != nullptr && framebuffer->drawBuffers > 1;
  if (buffer == gl::color && (isOneOfMany || call.name != "clearBufferfv")) {
    if (context.listener != nullptr) context.listener->drawUnknown(call, "clearBuffer");
    return noteDrawnInto(framebuffer, context.listener != nullptr);
  }
  Clear values;
  if (buffer == gl::color) values.color = {call.real(2), call.real(3), call.real(4), call.real(5)};
  if (buffer == gl::depth || buffer == gl::depthStencil) values.depth = call.real(2);
  if (buffer == gl::stencil) values.stencil = call.whole(2);
  if (buffer == gl::depthStencil) values.stencil = call.whole(3);
  submitClear(context, call, values);
}

// The canvas has been given another size, which wipes it.
void resize(Context& context, const Call& call) {
  context.canvas.size = glm::max(glm::ivec2(call.whole(0), call.whole(1)), 1);
  if (context.listener == nullptr) return;
  const std::shared_ptr<FramebufferObject> bound = std::exchange(context.drawFramebuffer, nullptr);
  context.listener->clear(call, {Color(0), 1, 0}, false);
  context.drawFramebuffer = bound;
}

constexpr auto drawTable = std::to_array<CallKind>({
    {"drawArrays", drawArrays<false>},
    {"drawArraysInstanced drawArraysInstancedANGLE", drawArrays<true>},
    {"drawElements", drawElements<false>},
    {"drawElementsInstanced drawElementsInstancedANGLE", drawElements<true>},
    {"drawRangeElements", drawRangeElements},
    {"multiDrawArraysWEBGL multiDrawElementsWEBGL multiDrawArraysInstancedWEBGL "
     "multiDrawElementsInstancedWEBGL drawArraysInstancedBaseInstanceWEBGL "
     "drawElementsInstancedBaseVertexBaseInstanceWEBGL multiDrawArraysInstancedBaseInstanceWEBGL "
     "multiDrawElementsInstancedBaseVertexBaseInstanceWEBGL",
     unlessRefused<multiDraw>},
    {"clear", clear},
    {"clearBufferfv clearBufferiv clearBufferuiv clearBufferfi", unlessRefused<clearBuffer>},
    {"resize", unlessRefused<resize>},
});

}  // namespace

std::span<const CallKind> drawCalls() { return drawTable; }

}  // namespace glassbox::webgl
