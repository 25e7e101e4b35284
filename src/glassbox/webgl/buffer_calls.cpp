// Making, binding and filling buffers.
#include <algorithm>
#include <cstring>

#include "glassbox/webgl/calls.h"
#include "glassbox/webgl/enums.h"

namespace glassbox::webgl {
namespace {

constexpr Reason noBufferBound = "no buffer is bound. Call `gl.bindBuffer` first";

// Null for a target that the context does not have.
std::shared_ptr<BufferObject>* bufferBinding(Context& context, int target) {
  if (target == gl::arrayBuffer) return &context.arrayBuffer;
  if (target == gl::elementArrayBuffer) return &context.vertexArray->elements;
  for (const int each : {gl::pixelPackBuffer, gl::pixelUnpackBuffer, gl::uniformBuffer,
                         gl::transformFeedbackBuffer, gl::copyReadBuffer, gl::copyWriteBuffer}) {
    if (target == each && context.isWebGl2) return &context.otherBuffers[target];
  }
  return nullptr;
}

Reason bindBuffer(Context& context, const Call& call) {
  const int target = call.whole(0);
  std::shared_ptr<BufferObject>* binding = bufferBinding(context, target);
  const std::shared_ptr<BufferObject>& buffer = context.buffers[call.whole(1)];
  if (binding == nullptr) return badConstant(call, 0);
  if (!buffer && call.flag(1)) return wasDeleted;
  if (buffer && buffer->target != 0 && target < gl::copyReadBuffer &&
      (buffer->target == gl::elementArrayBuffer) != (target == gl::elementArrayBuffer))
    return "one buffer cannot be both an ARRAY_BUFFER and an ELEMENT_ARRAY_BUFFER";
  if (call.wasRefused()) return unexplained;
  if (buffer && buffer->target == 0) buffer->target = target;
  *binding = buffer;
  return nullptr;
}

// The target, the index, the buffer, and perhaps an offset.
void bindBufferRange(Context& context, const Call& call) {
  const std::shared_ptr<BufferObject>& buffer = context.buffers[call.whole(2)];
  auto& ranges =
      call.whole(0) == gl::uniformBuffer ? context.uniformBuffers : context.feedbackBuffers;
  ranges[call.whole(1)] = {buffer, std::max(call.whole(3), 0)};
  context.otherBuffers[call.whole(0)] = buffer;
}

void noteFilled(Context& context, BufferObject& buffer, const Call& call, int kind) {
  buffer.filledAt = call.site;
  buffer.givenAs = kind;
  if (kind != 0 && context.firstVertexData < 0) context.firstVertexData = call.site;
}

// The target, the usage, the size, and the data. What is no typed array counts as a size.
Reason bufferData(Context& context, const Call& call) {
  const std::shared_ptr<BufferObject>* binding = bufferBinding(context, call.whole(0));
  if (binding == nullptr) return badConstant(call, 0);
  if (!*binding) return noBufferBound;
  BufferObject& buffer = **binding;
  constexpr int largest = 1 << 30;
  const int size = call.whole(2);
  const Data data = call.data(3);
  const Reason reason = call.whole(1) < gl::streamDraw || call.whole(1) > gl::dynamicCopy
                            ? badConstant(call, 1)
                        : size < 0 || size > largest ? "its data is missing, or too large"
                        : call.wasRefused()          ? unexplained
                                                     : nullptr;
  buffer.refusedData.reset();
  if (reason != nullptr) {
    buffer.refusedData = context.refusalOf(call, reason);
    return reason;
  }
  if (buffer.bytes.use_count() != 1) buffer.bytes = std::make_shared<Bytes>();
  buffer.bytes->assign(data.bytes.begin(), data.bytes.end());
  buffer.bytes->resize(size);
  buffer.unknown = nullptr;
  buffer.isPatched = false;
  buffer.written.reset();
  if (data.kind == 0) buffer.written.emplace();
  buffer.readUpTo = 0;
  noteFilled(context, buffer, call, data.kind);
  return nullptr;
}

Reason patchBuffer(BufferObject& buffer, int offset, std::span<const std::uint8_t> bytes) {
  if (offset < 0 || offset + bytes.size() > buffer.size())
    return "the data would run past the end of the buffer";
  if (bytes.empty()) return nullptr;
  if (buffer.bytes.use_count() > 1 && static_cast<std::size_t>(offset) < buffer.readUpTo) {
    buffer.bytes = std::make_shared<Bytes>(*buffer.bytes);
    buffer.readUpTo = 0;
    ++buffer.copies;
  }
  std::memmove(buffer.bytes->data() + offset, bytes.data(), bytes.size());
  buffer.isPatched = true;
  constexpr std::size_t mostKept = 8;
  if (buffer.written) buffer.written->emplace_back(offset, offset + bytes.size());
  if (buffer.written && buffer.written->size() > mostKept) buffer.written.reset();
  return nullptr;
}

// The target, the offset, and the data.
Reason bufferSubData(Context& context, const Call& call) {
  const std::shared_ptr<BufferObject>* binding = bufferBinding(context, call.whole(0));
  if (binding == nullptr) return badConstant(call, 0);
  if (!*binding) return noBufferBound;
  const Data data = call.data(2);
  if (const Reason reason = patchBuffer(**binding, call.whole(1), data.bytes)) return reason;
  noteFilled(context, **binding, call, data.kind);
  return nullptr;
}

void copyBufferSubData(Context& context, const Call& call) {
  const std::shared_ptr<BufferObject>* from = bufferBinding(context, call.whole(0));
  const std::shared_ptr<BufferObject>* to = bufferBinding(context, call.whole(1));
  if (from == nullptr || to == nullptr || !*from || !*to) return;
  const Buffer source = (*from)->contents();
  const auto offset = static_cast<std::size_t>(call.whole(2));
  const auto size = static_cast<std::size_t>(call.whole(4));
  if (offset > source.size || size > source.size - offset) return;
  patchBuffer(**to, call.whole(3), source.as<std::uint8_t>().subspan(offset, size));
  if ((*from)->unknown != nullptr) (*to)->unknown = (*from)->unknown;
}

void createBuffer(Context& context, const Call& call) {
  context.buffers.create(call.whole(0)).id = call.whole(0);
}

// Only the context and the vertex array in use let go of it.
void deleteBuffer(Context& context, const Call& call) {
  const std::shared_ptr<BufferObject> buffer = context.buffers[call.whole(0)];
  const auto unbind = [&buffer](std::shared_ptr<BufferObject>& binding) {
    if (binding == buffer) binding = nullptr;
  };
  unbind(context.arrayBuffer);
  unbind(context.vertexArray->elements);
  for (AttributeArray& each : context.vertexArray->arrays) unbind(each.buffer);
  for (auto& [target, binding] : context.otherBuffers) unbind(binding);
  context.buffers.erase(call.whole(0));
}

// What the GPU writes into these, we cannot see.
void beginTransformFeedback(Context& context, const Call& /*call*/) {
  context.usesFeedback = true;
  for (const auto& [index, range] : context.feedbackBuffers) {
    if (range.buffer) range.buffer->unknown = fromFeedback;
  }
}

// Each transform feedback object has buffers of its own.
void createTransformFeedback(Context& context, const Call& call) {
  context.feedbackObjects[call.whole(0)] = {};
}

void bindTransformFeedback(Context& context, const Call& call) {
  context.feedbackObjects[context.feedbackId] = std::move(context.feedbackBuffers);
  context.feedbackId = call.whole(1);
  context.feedbackBuffers = context.feedbackObjects[context.feedbackId];
}

constexpr auto bufferTable = std::to_array<CallKind>({
    {"createBuffer", unlessRefused<createBuffer>},
    {"deleteBuffer", unlessRefused<deleteBuffer>},
    {"bindBuffer", bindBuffer},
    {"bindBufferBase bindBufferRange", unlessRefused<bindBufferRange>},
    {"bufferData", bufferData},
    {"bufferSubData", bufferSubData},
    {"copyBufferSubData", unlessRefused<copyBufferSubData>},
    {"createTransformFeedback", unlessRefused<createTransformFeedback>},
    {"bindTransformFeedback", unlessRefused<bindTransformFeedback>},
    {"beginTransformFeedback", unlessRefused<beginTransformFeedback>},
});

}  // namespace

std::span<const CallKind> bufferCalls() { return bufferTable; }

}  // namespace glassbox::webgl
