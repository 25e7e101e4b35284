#include "glassbox/draw/buffer.h"

#include <algorithm>
#include <cstring>
#include <glm/gtc/packing.hpp>
#include <limits>

namespace glassbox {
namespace {

template <typename Number>
double storedAt(const std::uint8_t* bytes, bool normalized) {
  Number number;
  std::memcpy(&number, bytes, sizeof number);
  const double largest = std::numeric_limits<Number>::max();
  return normalized ? std::max(number / largest, -1.0) : number;
}

}  // namespace

double numberAt(const std::uint8_t* bytes, NumberType type, bool normalized) {
  switch (type) {
    case NumberType::Byte:
      return storedAt<std::int8_t>(bytes, normalized);
    case NumberType::UnsignedByte:
      return storedAt<std::uint8_t>(bytes, normalized);
    case NumberType::Short:
      return storedAt<std::int16_t>(bytes, normalized);
    case NumberType::UnsignedShort:
      return storedAt<std::uint16_t>(bytes, normalized);
    case NumberType::Int:
      return storedAt<std::int32_t>(bytes, normalized);
    case NumberType::UnsignedInt:
      return storedAt<std::uint32_t>(bytes, normalized);
    case NumberType::HalfFloat:
      return glm::unpackHalf1x16(static_cast<std::uint16_t>(storedAt<std::uint16_t>(bytes, false)));
    case NumberType::Float:
      break;
  }
  return storedAt<float>(bytes, false);
}

}  // namespace glassbox
