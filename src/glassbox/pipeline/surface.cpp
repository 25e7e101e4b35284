#include "glassbox/pipeline/surface.h"

#include <algorithm>
#include <cstring>
#include <glm/gtc/color_space.hpp>

namespace glassbox::pipeline {

Surface::Surface(TexelFormat format, glm::ivec3 size)
    : format_(format), size_(size), own_(bytesFor(format, size)) {}

Surface::Surface(TexelFormat format, glm::ivec3 size, Buffer given, std::size_t offset,
                 bool flipped)
    : format_(format), size_(size), given_(std::move(given)), start_(offset), flipped_(flipped) {}

std::size_t Surface::bytesFor(TexelFormat format, glm::ivec3 size) {
  return bytesPerTexel(format) * size.x * size.y * size.z;
}

std::size_t Surface::offsetOf(glm::ivec3 place) const {
  const int row = flipped_ ? size_.y - 1 - place.y : place.y;
  return start_ + bytesFor(format_, {(place.z * size_.y + row) * size_.x + place.x, 1, 1});
}

Color Surface::at(glm::ivec3 place) const {
  const std::uint8_t* texel =
      (given_.bytes ? static_cast<const std::uint8_t*>(given_.bytes.get()) : own_.data()) +
      offsetOf(place);
  if (format_ == TexelFormat::Rgba8) return Color(texel[0], texel[1], texel[2], texel[3]) / 255.0F;
  if (format_ == TexelFormat::Srgb8) {
    static const std::array<float, 256> linear = [] {
      std::array<float, 256> all{};
      for (int i = 0; i < 256; ++i) all.at(i) = glm::convertSRGBToLinear(glm::vec3(i / 255.0F)).r;
      return all;
    }();
    return {linear[texel[0]], linear[texel[1]], linear[texel[2]], texel[3] / 255.0F};
  }
  Color value(0, 0, 0, 1);
  std::memcpy(&value.x, texel, format_ == TexelFormat::Depth32F ? sizeof(float) : sizeof value);
  return value;
}

void Surface::set(glm::ivec3 place, Color value) {
  if (given_.bytes) {
    // The given bytes are not ours to change.
    const std::span<const std::uint8_t> bytes =
        given_.as<std::uint8_t>().subspan(start_, bytesFor(format_, size_));
    own_.assign(bytes.begin(), bytes.end());
    given_ = {};
    start_ = 0;
  }
  std::uint8_t* texel = &own_[offsetOf(place)];
  if (format_ == TexelFormat::Rgba8 || format_ == TexelFormat::Srgb8) {
    const glm::u8vec4 bytes = bytesOf(asStored(value));
    std::memcpy(texel, &bytes, sizeof bytes);
  } else {
    std::memcpy(texel, &value.x, format_ == TexelFormat::Depth32F ? sizeof(float) : sizeof value);
  }
}

Color Surface::asStored(Color value) const {
  return format_ == TexelFormat::Srgb8 ? glm::convertLinearToSRGB(saturated(value)) : value;
}

// Each new texel is a bilinear sample at its own centre. Where a side is even, that is the mean of
// two old texels.
Surface Surface::halved(bool halvesLayers) const {
  Surface half(format_, glm::max(size_ / glm::ivec3(2, 2, halvesLayers ? 2 : 1), 1));
  const glm::vec3 scale = glm::vec3(size_) / glm::vec3(half.size_);
  glm::ivec3 to;
  for (to.z = 0; to.z < half.size_.z; ++to.z) {
    for (to.y = 0; to.y < half.size_.y; ++to.y) {
      for (to.x = 0; to.x < half.size_.x; ++to.x) {
        const glm::vec3 centre = (glm::vec3(to) + 0.5F) * scale - 0.5F;
        const glm::ivec3 low(centre);
        const glm::ivec3 high = glm::min(low + 1, size_ - 1);
        const glm::vec3 share = centre - glm::vec3(low);
        const auto inLayer = [&](int z) {
          return glm::mix(glm::mix(at({low.x, low.y, z}), at({high.x, low.y, z}), share.x),
                          glm::mix(at({low.x, high.y, z}), at({high.x, high.y, z}), share.x),
                          share.y);
        };
        half.set(
            to, share.z == 0 ? inLayer(low.z) : glm::mix(inLayer(low.z), inLayer(high.z), share.z));
      }
    }
  }
  return half;
}

Color saturated(Color color) {
  for (int i = 0; i < 4; ++i) color[i] = color[i] > 0 ? std::min(color[i], 1.0F) : 0;
  return color;
}

glm::u8vec4 bytesOf(Color color) { return {saturated(color) * 255.0F + 0.5F}; }

}  // namespace glassbox::pipeline
