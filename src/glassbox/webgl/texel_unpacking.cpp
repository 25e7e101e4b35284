#include "glassbox/webgl/texel_unpacking.h"

#include <cstring>

#include "glassbox/webgl/enums.h"

namespace glassbox::webgl {
namespace {

using Channels = Storage::Channels;

struct SizedFormats {
  TexelFormat format;
  // For one, two, three and four channels.
  std::array<int, 4> glEnums;
  const char* filteringNeeds = nullptr;
};

constexpr const char* floatFiltering = "OES_texture_float_linear";

constexpr auto sizedFormats = std::to_array<SizedFormats>({
    {TexelFormat::Rgba8, {0x8229, 0x822B, 0x8051, 0x8058}},                    // R8 to RGBA8
    {TexelFormat::Rgba8, {0, 0, 0x8D62, 0x8056}},                              // RGB565, RGBA4
    {TexelFormat::Rgba8, {0, 0, 0, 0x8057}},                                   // RGB5_A1
    {TexelFormat::Srgb8, {0, 0, 0x8C41, 0x8C43}},                              // SRGB8
    {TexelFormat::Srgb8, {0, 0, 0x8C40, 0x8C42}},                              // EXT_sRGB's
    {TexelFormat::Rgba32F, {0x822D, 0x822F, 0x881B, 0x881A}},                  // R16F
    {TexelFormat::Rgba32F, {0x822E, 0x8230, 0x8815, 0x8814}, floatFiltering},  // R32F
    {TexelFormat::Rgba32F, {0x8F94, 0x8F95, 0x8F96, 0x8F97}},                  // R8_SNORM
    {TexelFormat::Rgba32F, {0, 0, 0x8C3A, 0x8059}},            // R11F_G11F_B10F, RGB10_A2
    {TexelFormat::Rgba32I, {0x8231, 0x8237, 0x8D8F, 0x8D8E}},  // R8I
    {TexelFormat::Rgba32I, {0x8232, 0x8238, 0x8D7D, 0x8D7C}},  // R8UI
    {TexelFormat::Rgba32I, {0x8233, 0x8239, 0x8D89, 0x8D88}},  // R16I
    {TexelFormat::Rgba32I, {0x8234, 0x823A, 0x8D77, 0x8D76}},  // R16UI
    {TexelFormat::Rgba32I, {0x8235, 0x823B, 0x8D83, 0x8D82}},  // R32I
    {TexelFormat::Rgba32I, {0x8236, 0x823C, 0x8D71, 0x8D70}},  // R32UI
});

std::optional<Channels> channelsOf(int format) {
  constexpr auto all = std::to_array<std::pair<int, Channels>>({
      {gl::red, Channels::R},
      {gl::rg, Channels::Rg},
      {gl::rgb, Channels::Rgb},
      {gl::rgba, Channels::Rgba},
      {gl::alpha, Channels::Alpha},
      {gl::luminance, Channels::Luminance},
      {gl::luminanceAlpha, Channels::LuminanceAlpha},
      {0x8D94, Channels::R},  // RED_INTEGER, and its kin
      {0x8228, Channels::Rg},
      {0x8D98, Channels::Rgb},
      {0x8D99, Channels::Rgba},
      {0x8C40, Channels::Rgb},  // SRGB_EXT, SRGB_ALPHA_EXT
      {0x8C42, Channels::Rgba},
  });
  for (const auto& [glEnum, channels] : all) {
    if (glEnum == format) return channels;
  }
  return std::nullopt;
}

int countOf(Channels channels) {
  return channels <= Channels::Rgba             ? static_cast<int>(channels)
         : channels == Channels::LuminanceAlpha ? 2
                                                : 1;
}

bool isPackedShort(int type) {
  return type == gl::unsignedShort4444 || type == gl::unsignedShort5551 ||
         type == gl::unsignedShort565;
}

std::optional<NumberType> numberTypeOf(int type) {
  if (type == gl::halfFloatOes || type == gl::halfFloat) return NumberType::HalfFloat;
  const bool isPlain = type >= static_cast<int>(NumberType::Byte) && type <= gl::floatType;
  return isPlain ? std::optional(static_cast<NumberType>(type)) : std::nullopt;
}

glm::dvec4 readPacked(const std::uint8_t* bytes, int type) {
  const unsigned bits = bytes[0] | (bytes[1] << 8U);
  const glm::uvec4 widths = type == gl::unsignedShort565    ? glm::uvec4(5, 6, 5, 0)
                            : type == gl::unsignedShort5551 ? glm::uvec4(5, 5, 5, 1)
                                                            : glm::uvec4(4);
  glm::dvec4 value(1);
  unsigned shift = 16;
  for (int i = 0; i < 4 && widths[i] > 0; ++i) {
    const unsigned most = (1U << widths[i]) - 1;
    value[i] = 1.0 * ((bits >> (shift -= widths[i])) & most) / most;
  }
  return value;
}

// As a shader sees it. `value` has red, green, blue and alpha in their places.
glm::dvec4 keptBy(Channels channels, glm::dvec4 value) {
  if (channels == Channels::Alpha) return {0, 0, 0, value.a};
  if (channels > Channels::Alpha)
    return {glm::dvec3(value.r), channels == Channels::Luminance ? 1 : value.a};
  for (int i = countOf(channels); i < 4; ++i) value[i] = i == 3 ? 1 : 0;
  return value;
}

glm::dvec4 readPixel(const std::uint8_t* bytes, Channels given, int type, bool isInteger) {
  if (isPackedShort(type)) return readPacked(bytes, type);
  const NumberType numberType = *numberTypeOf(type);
  glm::dvec4 value(0, 0, 0, 1);
  for (int i = 0; i < countOf(given); ++i)
    value[i] = numberAt(bytes + i * bytesIn(numberType), numberType, !isInteger);
  if (given == Channels::Alpha) return {0, 0, 0, value.r};
  return given == Channels::LuminanceAlpha ? glm::dvec4(value.r, 0, 0, value.g) : value;
}

void writeTexel(std::uint8_t* texel, TexelFormat format, glm::dvec4 value) {
  for (int i = 0; i < 4; ++i) {
    if (format == TexelFormat::Rgba32I) {
      const auto bits = static_cast<std::uint32_t>(
          std::abs(value[i]) < 0x1p53 ? static_cast<std::int64_t>(value[i]) : 0);
      std::memcpy(texel + 4 * i, &bits, 4);
    } else if (format == TexelFormat::Rgba32F) {
      const auto real = static_cast<float>(value[i]);
      std::memcpy(texel + 4 * i, &real, 4);
    } else {
      texel[i] = static_cast<std::uint8_t>(value[i] > 0 ? std::min(value[i], 1.0) * 255 + 0.5 : 0);
    }
  }
}

// Where a row begins, among all the bytes of an upload.
std::uint64_t rowStart(const PixelLayout& layout, int row, int image) {
  const Unpacking& unpacking = layout.unpacking;
  const std::uint64_t pixel = layout.bytesPerPixel();
  const std::uint64_t tight =
      pixel * (unpacking.rowLength > 0 ? unpacking.rowLength : layout.size.x);
  const std::uint64_t padded =
      (tight + unpacking.alignment - 1) / unpacking.alignment * unpacking.alignment;
  const std::uint64_t rows = unpacking.imageHeight > 0 ? unpacking.imageHeight : layout.size.y;
  return ((image + unpacking.skip.z) * rows + row + unpacking.skip.y) * padded +
         unpacking.skip.x * pixel;
}

}  // namespace

int PixelLayout::bytesPerPixel() const {
  const std::optional<Channels> channels = channelsOf(format);
  const std::optional<NumberType> numberType = numberTypeOf(type);
  if (channels && isPackedShort(type)) return 2;
  return channels && numberType ? countOf(*channels) * bytesIn(*numberType) : 0;
}

std::uint64_t PixelLayout::bytesNeeded() const {
  if (size.x == 0 || size.y == 0 || size.z == 0) return 0;
  return rowStart(*this, size.y - 1, size.z - 1) + std::uint64_t{1} * size.x * bytesPerPixel();
}

std::optional<Storage> storageOf(int internalFormat, int type, bool isWebGl2) {
  // DEPTH_COMPONENT, with 16, 24 and 32 bits; then those with a stencil, and STENCIL_INDEX8.
  for (const int each : {gl::depthComponent, 0x81A5, 0x81A6, 0x8CAC}) {
    if (each == internalFormat) return Storage{TexelFormat::Depth32F};
  }
  for (const int each : {gl::depthStencil, 0x88F0, 0x8CAD, 0x8D48}) {
    if (each == internalFormat) return Storage{TexelFormat::Depth32F, Channels::Rgba, true};
  }
  for (const auto& [format, glEnums, filteringNeeds] : sizedFormats) {
    for (int i = 0; i < 4 && internalFormat != 0; ++i) {
      if (glEnums.at(i) == internalFormat)
        return Storage{format, static_cast<Channels>(i + 1), false, filteringNeeds};
    }
  }
  const std::optional<Channels> channels = channelsOf(internalFormat);
  if (!channels) return std::nullopt;
  if (type == gl::floatType) return Storage{TexelFormat::Rgba32F, *channels, false, floatFiltering};
  if (numberTypeOf(type) != NumberType::HalfFloat) return Storage{TexelFormat::Rgba8, *channels};
  return Storage{TexelFormat::Rgba32F, *channels, false,
                 isWebGl2 ? nullptr : "OES_texture_half_float_linear"};
}

void unpackInto(Level& level, const Storage& storage, glm::ivec3 corner, const PixelLayout& layout,
                std::span<const std::uint8_t> bytes) {
  const std::size_t texelSize = bytesPerTexel(storage.format);
  if (1.0 * texelSize * level.size.x * level.size.y * level.size.z > mostTextureBytes) {
    level.unknown = tooLarge;
    return;
  }
  if (level.bytes.use_count() != 1)
    level.bytes = std::make_shared<Bytes>(level.bytes ? *level.bytes : Bytes());
  level.bytes->resize(texelSize * level.size.x * level.size.y * level.size.z);

  const Channels given = *channelsOf(layout.format);
  const std::size_t pixelSize = layout.bytesPerPixel();
  const bool isReady = given == Channels::Rgba && storage.channels == given &&
                       pixelSize == texelSize && !layout.unpacking.premultiplies;
  const glm::ivec3 size = layout.size;
  for (int z = 0; z < size.z; ++z) {
    for (int y = 0; y < size.y && size.x > 0; ++y) {
      const std::uint8_t* from =
          &bytes[rowStart(layout, layout.unpacking.flipsY ? size.y - 1 - y : y, z)];
      const std::size_t row = std::size_t{1} * (corner.z + z) * level.size.y + corner.y + y;
      std::uint8_t* to = &(*level.bytes)[texelSize * (row * level.size.x + corner.x)];
      if (isReady) std::memcpy(to, from, texelSize * size.x);
      for (int x = 0; x < size.x && !isReady; ++x) {
        glm::dvec4 value = readPixel(from + x * pixelSize, given, layout.type,
                                     storage.format == TexelFormat::Rgba32I);
        if (layout.unpacking.premultiplies) value *= glm::dvec4(glm::dvec3(value.a), 1);
        writeTexel(to + x * texelSize, storage.format, keptBy(storage.channels, value));
      }
    }
  }
}

}  // namespace glassbox::webgl
