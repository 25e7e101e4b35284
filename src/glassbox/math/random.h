#pragma once

#include <cstdint>
#include <string_view>

namespace glassbox {

// SplitMix64. The standard distributions differ between libraries, and a seed has to give the same
// scene in the browser and in the native tests.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  // Each name gets its own sequence of numbers, so that adding one thing does not reshuffle the
  // others.
  Random(std::uint64_t seed, std::string_view name) : state_(seed) {
    for (const char letter : name) {
      state_ = next() ^ static_cast<unsigned char>(letter);
    }
  }

  std::uint64_t next() {
    std::uint64_t bits = (state_ += 0x9E3779B97F4A7C15U);
    bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31U);
  }

  float between(float low, float high) {
    const float fraction = static_cast<float>(next() >> 40U) * 0x1p-24F;
    return low + (high - low) * fraction;
  }

 private:
  std::uint64_t state_;
};

}  // namespace glassbox
