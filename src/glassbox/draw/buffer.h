#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <glm/glm.hpp>
#include <memory>
#include <span>
#include <vector>

namespace glassbox {

// Bytes that do not change for as long as anything holds them.
struct Buffer {
  std::shared_ptr<const void> bytes{};
  std::size_t size = 0;
  // They were made for one frame. Once it is let go, the same memory may hold the next frame's.
  bool streamed = false;

  template <typename Value>
  std::span<const Value> as() const {
    return {static_cast<const Value*>(bytes.get()), size / sizeof(Value)};
  }
};

// Makes no copy: the buffer keeps `owner`, which has the values inside it, alive.
template <typename Value>
Buffer bufferWithin(const std::shared_ptr<const void>& owner, std::span<const Value> values) {
  return {{owner, values.data()}, values.size_bytes()};
}

template <typename Value>
Buffer bufferOf(std::vector<Value> values) {
  const auto owner = std::make_shared<const std::vector<Value>>(std::move(values));
  return bufferWithin<Value>(owner, *owner);
}

// Each value is its GLenum.
enum class NumberType : std::uint16_t {
  Byte = 0x1400,
  UnsignedByte,
  Short,
  UnsignedShort,
  Int,
  UnsignedInt,
  Float,
  HalfFloat = 0x140B,
};

inline const char* nameOf(NumberType type) {
  constexpr std::array names{"BYTE", "UNSIGNED_BYTE", "SHORT", "UNSIGNED_SHORT",
                             "INT",  "UNSIGNED_INT",  "FLOAT"};
  if (type == NumberType::HalfFloat) return "HALF_FLOAT";
  return names.at(static_cast<int>(type) - static_cast<int>(NumberType::Byte));
}

inline int bytesIn(NumberType type) {
  return type == NumberType::HalfFloat || type == NumberType::Short ||
                 type == NumberType::UnsignedShort
             ? 2
         : type < NumberType::Short ? 1
                                    : 4;
}

// If it is `normalized`, the whole range of an integer type is read as 0 to 1, or as -1 to 1.
double numberAt(const std::uint8_t* bytes, NumberType type, bool normalized);

// Where one input of a vertex shader gets its values: the arguments of vertexAttribPointer.
struct Attribute {
  // Its `bytes` are null if no buffer was ever bound.
  Buffer buffer{};
  // How many numbers each vertex has.
  int size = 4;
  // In bytes. A stride of 0 means that one vertex follows straight after another.
  int stride = 0;
  int offset = 0;
  NumberType type = NumberType::Float;
  bool normalized = false;
  // Whether the shader reads them as integers, as with vertexAttribIPointer.
  bool integer = false;
  // Above 0, it moves on once for so many instances, and not for each vertex.
  int divisor = 0;
  // With the array disabled, every vertex gets `constant`.
  bool enabled = true;
  glm::vec4 constant{0, 0, 0, 1};
  int location = 0;

  // In bytes: one vertex's numbers, and from one vertex to the next.
  int length() const { return size * bytesIn(type); }
  int step() const { return stride > 0 ? stride : length(); }
};

// The element array of drawElements.
struct Indices {
  Buffer buffer;
  NumberType type = NumberType::UnsignedInt;
  // Whether the largest index of that type starts a new strip, loop or fan, as it does in WebGL 2.
  bool restarts = false;

  int count() const { return static_cast<int>(buffer.size / bytesIn(type)); }
  std::uint32_t restartIndex() const { return UINT32_MAX >> (32 - 8 * bytesIn(type)); }
  std::uint32_t operator[](int place) const {
    if (type == NumberType::UnsignedInt) return buffer.as<std::uint32_t>()[place];
    return type == NumberType::UnsignedShort ? buffer.as<std::uint16_t>()[place]
                                             : buffer.as<std::uint8_t>()[place];
  }
};

}  // namespace glassbox
