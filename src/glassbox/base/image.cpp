#include "glassbox/base/image.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace glassbox {
namespace {

constexpr std::size_t channels = 4;

std::size_t byteCount(glm::ivec2 size) { return channels * size.x * size.y; }

std::size_t offsetOf(const Image& image, int x, int y) {
  return channels * (static_cast<std::size_t>(y) * image.size.x + x);
}

// Resamples the rows and writes them out as columns, so two calls resample both ways.
Image resampleAndTranspose(const Image& image, int width) {
  Image result{{image.size.y, width}, {}};
  result.pixels.resize(byteCount(result.size));
  const float step = static_cast<float>(image.size.x) / static_cast<float>(width);
  const float reach = std::max(step, 1.0F);
  for (int y = 0; y < image.size.y; ++y) {
    for (int x = 0; x < width; ++x) {
      const float center = (static_cast<float>(x) + 0.5F) * step - 0.5F;
      const int first = std::max(0, static_cast<int>(std::ceil(center - reach)));
      const int last = std::min(image.size.x - 1, static_cast<int>(center + reach));
      glm::vec4 sum(0);
      float weights = 0;
      for (int source = first; source <= last; ++source) {
        const float weight = 1 - std::abs(static_cast<float>(source) - center) / reach;
        const std::uint8_t* pixel = &image.pixels[offsetOf(image, source, y)];
        sum += weight * glm::vec4(pixel[0], pixel[1], pixel[2], pixel[3]);
        weights += weight;
      }
      const glm::u8vec4 average(glm::round(sum / weights));
      std::copy_n(&average.r, channels, &result.pixels[offsetOf(result, y, x)]);
    }
  }
  return result;
}

// A breadth-first flood fill, outwards from all the pixels that can be seen.
Image withColorsBled(Image image) {
  const int width = image.size.x;
  const int count = width * image.size.y;
  std::uint8_t* const pixels = image.pixels.data();
  std::vector<std::uint8_t> colored(count);
  for (int at = 0; at < count; ++at) colored[at] = pixels[channels * at + 3];

  std::vector<int> next;
  const auto spreadFrom = [&](int at) {
    const int x = at % width;
    for (const int to :
         {x > 0 ? at - 1 : -1, x + 1 < width ? at + 1 : -1, at - width, at + width}) {
      if (to < 0 || to >= count || colored[to] != 0) continue;
      colored[to] = 1;
      std::copy_n(pixels + channels * at, 3, pixels + channels * to);
      next.push_back(to);
    }
  };
  for (int at = 0; at < count; ++at) {
    if (pixels[channels * at + 3] != 0) spreadFrom(at);
  }
  while (!next.empty()) {
    for (const int at : std::exchange(next, {})) spreadFrom(at);
  }
  return image;
}

}  // namespace

void flipRows(Image& image) {
  const auto row = [&image](int y) { return image.pixels.data() + offsetOf(image, 0, y); };
  for (int y = 0; y < image.size.y / 2; ++y) {
    std::swap_ranges(row(y), row(y + 1), row(image.size.y - 1 - y));
  }
}

Image resampled(const Image& image, glm::ivec2 size) {
  if (size == image.size) return image;
  return resampleAndTranspose(resampleAndTranspose(image, size.x), size.y);
}

Image asTexture(Image image) {
  std::uint8_t lowest = 255;
  std::uint8_t highest = 0;
  for (std::size_t alpha = 3; alpha < image.pixels.size(); alpha += channels) {
    lowest = std::min(lowest, image.pixels[alpha]);
    highest = std::max(highest, image.pixels[alpha]);
  }
  Image bled = lowest == 0 && highest > 0 ? withColorsBled(image) : Image();

  // After bleeding, or the filter would mix the colours of clear pixels into their neighbours.
  constexpr double longestSide = 4096;
  if (const double shrink = longestSide / std::max(image.size.x, image.size.y); shrink < 1) {
    image = resampled(image, glm::max(glm::ivec2(shrink * glm::dvec2(image.size) + 0.5), 1));
    if (!bled.pixels.empty()) bled = resampled(bled, image.size);
  }
  image.translucent = lowest < 255;
  if (!bled.pixels.empty()) image.bled = std::make_shared<Image>(std::move(bled));
  return image;
}

}  // namespace glassbox
