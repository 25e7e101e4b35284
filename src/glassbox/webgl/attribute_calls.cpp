// Saying where a vertex shader's inputs come from.
#include "glassbox/webgl/calls.h"
#include "glassbox/webgl/enums.h"
#include "glassbox/webgl/reasons.h"

namespace glassbox::webgl {
namespace {

// Null for a location that no GPU has. Undefined counts as 0, as it does in WebGL.
AttributeArray* arrayAt(Context& context, int location) {
  constexpr int mostLocations = 64;
  if (location < 0 || location >= mostLocations) return nullptr;
  std::vector<AttributeArray>& arrays = context.vertexArray->arrays;
  if (location >= std::ssize(arrays)) arrays.resize(location + 1);
  return &arrays[location];
}

Reason whyNotPointed(const Context& context, const Call& call, const Attribute& format,
                     bool isPacked) {
  constexpr int longestStride = 255;
  const NumberType type = format.type;
  const bool isInWebGl1 =
      (type >= NumberType::Byte && type <= NumberType::UnsignedShort) || type == NumberType::Float;
  const bool isInWebGl2 = isPacked || type == NumberType::Int || type == NumberType::UnsignedInt ||
                          type == NumberType::HalfFloat;
  if (!isInWebGl1 && !(context.isWebGl2 && isInWebGl2)) return badAttributeType;
  if (format.size < 1 || format.size > 4) return badAttributeSize;
  if (format.stride < 0 || format.offset < 0 || format.stride > longestStride) return badStride;
  if (!context.arrayBuffer && format.offset != 0) return pointerWithoutBuffer;
  if (((format.stride | format.offset) & (bytesIn(type) - 1)) != 0) return misaligned;
  return call.wasRefused() ? unexplained : nullptr;
}

template <bool IsInteger>
Reason vertexAttribPointer(Context& context, const Call& call) {
  AttributeArray* array = arrayAt(context, call.whole(0));
  if (context.arrayBuffer) context.arrayBuffer->isPointedAt = true;
  if (array == nullptr) return noSuchLocation;
  constexpr std::size_t stride = IsInteger ? 3 : 4;
  Attribute format = array->format;
  format.size = call.whole(1);
  format.type = static_cast<NumberType>(call.whole(2));
  format.normalized = !IsInteger && call.flag(3);
  format.stride = call.whole(stride);
  format.offset = call.whole(stride + 1);
  format.integer = IsInteger;
  const bool isPacked = call.whole(2) == gl::int2101010 || call.whole(2) == gl::unsignedInt2101010;
  if (const Reason reason = whyNotPointed(context, call, format, isPacked)) {
    array->refusedPointer = context.refusalOf(call, reason);
    array->refusedFormat = format;
    array->refusedBuffer = context.arrayBuffer;
    return reason;
  }
  if (isPacked) format.type = NumberType::UnsignedByte;
  array->format = format;
  array->isPacked = isPacked;
  array->buffer = context.arrayBuffer;
  array->hasPointer = true;
  array->pointedAt = call.site;
  array->refusedPointer.reset();
  return nullptr;
}

template <bool IsOn>
Reason enableVertexAttribArray(Context& context, const Call& call) {
  AttributeArray* array = arrayAt(context, call.whole(0));
  if (array == nullptr || call.wasRefused()) return noSuchLocation;
  array->wasDisabled = !IsOn;
  array->format.enabled = IsOn;
  array->enabledAt = call.site;
  return nullptr;
}

Reason vertexAttribDivisor(Context& context, const Call& call) {
  AttributeArray* array = arrayAt(context, call.whole(0));
  if (array == nullptr || call.wasRefused()) return noSuchLocation;
  array->format.divisor = call.whole(1);
  return nullptr;
}

// The location, and then the numbers, whether they came one by one or in an array.
Reason vertexAttrib(Context& context, const Call& call) {
  if (arrayAt(context, call.whole(0)) == nullptr) return noSuchLocation;
  const int count = call.name[call.name.find_first_of("1234")] - '0';
  if (std::ssize(call.arguments) <= count) return "its array is too short";
  if (call.wasRefused()) return unexplained;
  glm::vec4 value(0, 0, 0, 1);
  for (int i = 0; i < count; ++i) value[i] = call.real(i + 1);
  context.constants[call.whole(0)] = value;
  return nullptr;
}

void createVertexArray(Context& context, const Call& call) {
  context.vertexArrays.create(call.whole(0));
}

void deleteVertexArray(Context& context, const Call& call) {
  if (context.vertexArray == context.vertexArrays[call.whole(0)])
    context.vertexArray = context.defaultVertexArray;
  context.vertexArrays.erase(call.whole(0));
}

Reason bindVertexArray(Context& context, const Call& call) {
  const std::shared_ptr<VertexArray>& array = context.vertexArrays[call.whole(0)];
  if (!array && call.flag(0)) return wasDeleted;
  context.vertexArray = array ? array : context.defaultVertexArray;
  return nullptr;
}

constexpr auto attributeTable = std::to_array<CallKind>({
    {"vertexAttribPointer", vertexAttribPointer<false>},
    {"vertexAttribIPointer", vertexAttribPointer<true>},
    {"enableVertexAttribArray", enableVertexAttribArray<true>},
    {"disableVertexAttribArray", enableVertexAttribArray<false>},
    {"vertexAttribDivisor vertexAttribDivisorANGLE", vertexAttribDivisor},
    {"vertexAttrib1f vertexAttrib2f vertexAttrib3f vertexAttrib4f vertexAttrib1fv vertexAttrib2fv "
     "vertexAttrib3fv vertexAttrib4fv vertexAttribI4i vertexAttribI4ui vertexAttribI4iv "
     "vertexAttribI4uiv",
     vertexAttrib},
    {"createVertexArray createVertexArrayOES", unlessRefused<createVertexArray>},
    {"deleteVertexArray deleteVertexArrayOES", unlessRefused<deleteVertexArray>},
    {"bindVertexArray bindVertexArrayOES", bindVertexArray},
});

}  // namespace

std::span<const CallKind> attributeCalls() { return attributeTable; }

}  // namespace glassbox::webgl
