#include "glassbox/exercise/picture.h"

#include <algorithm>

namespace glassbox::exercise {
namespace {

// So large a change among nine pixels is an edge.
constexpr int edgeContrast = 12;
constexpr int strayPixels = 2;
// An edge that moves by a fifteenth of a pixel changes this share of the pixels beside it. A few
// of those take a colour that no neighbour has, as where a sliver of a face comes into sight.
constexpr int edgePixelsPerFlip = 30;
constexpr int edgePixelsPerStray = 300;

template <typename Each>
void forNeighbours(glm::ivec2 pixel, glm::ivec2 size, int reach, Each each) {
  for (int y = -reach; y <= reach; ++y) {
    for (int x = -reach; x <= reach; ++x)
      each(glm::clamp(pixel + glm::ivec2(x, y), glm::ivec2(0), size - 1));
  }
}

// The colours of a pixel and its eight neighbours.
struct Range {
  Range(const Picture& picture, glm::ivec2 pixel) {
    forNeighbours(pixel, picture.size, 1, [&](glm::ivec2 near) {
      low = glm::min(low, picture.at(near));
      high = glm::max(high, picture.at(near));
    });
  }

  int contrast() const { return distance(low, high); }
  bool holds(glm::ivec3 color, int slack) const {
    return distance(color, glm::clamp(color, low, high)) <= slack;
  }

  glm::ivec3 low{255};
  glm::ivec3 high{0};
};

int edgePixelsIn(const Picture& picture) {
  int count = 0;
  for (int y = 0; y < picture.size.y; ++y) {
    for (int x = 0; x < picture.size.x; ++x)
      count += Range(picture, {x, y}).contrast() >= edgeContrast ? 1 : 0;
  }
  return count;
}

}  // namespace

bool Picture::isFlat() const {
  return std::all_of(colors.begin(), colors.end(),
                     [this](glm::u8vec3 each) { return each == colors[0]; });
}

int distance(glm::ivec3 a, glm::ivec3 b) {
  const glm::ivec3 apart = glm::abs(a - b);
  return std::max({apart.r, apart.g, apart.b});
}

std::vector<glm::ivec2> differences(const Picture& a, const Picture& b) {
  if (a.size != b.size) return {glm::ivec2(0)};
  std::vector<glm::ivec2> pixels;
  int flips = 0;
  for (glm::ivec2 pixel(0); pixel.y < a.size.y; ++pixel.y) {
    for (pixel.x = 0; pixel.x < a.size.x; ++pixel.x) {
      const int apart = distance(a.at(pixel), b.at(pixel));
      if (apart <= 1) continue;
      const Range nearA(a, pixel);
      const Range nearB(b, pixel);
      const int contrast = std::min(nearA.contrast(), nearB.contrast());
      // Where the colour changes fast, the least shift shows.
      if (apart <= 1 + contrast / 16) continue;
      pixels.push_back(pixel);
      const int slack = 2 + contrast / 4;
      const bool isFlip = contrast >= edgeContrast && nearA.holds(b.at(pixel), slack) &&
                          nearB.holds(a.at(pixel), slack);
      flips += isFlip ? 1 : 0;
    }
  }
  const int others = static_cast<int>(pixels.size()) - flips;
  const int edge = std::max(flips, others) > strayPixels ? edgePixelsIn(a) : 0;
  if (flips <= strayPixels + edge / edgePixelsPerFlip &&
      others <= strayPixels + edge / edgePixelsPerStray)
    pixels.clear();
  return pixels;
}

glm::ivec2 mostTelling(const Picture& a, const Picture& b, const std::vector<glm::ivec2>& pixels) {
  glm::ivec2 best(0);
  int most = -1;
  for (std::size_t i = 0; i < pixels.size() && a.size == b.size; i += 1 + pixels.size() / 4096) {
    int sum = 0;
    forNeighbours(pixels[i], a.size, 2,
                  [&](glm::ivec2 near) { sum += distance(a.at(near), b.at(near)); });
    if (sum > most) best = pixels[i];
    most = std::max(most, sum);
  }
  return best;
}

}  // namespace glassbox::exercise
