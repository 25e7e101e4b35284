#include "glassbox/math/orbits.h"

#include <cstring>
#include <numbers>

namespace glassbox {
namespace {

// The compiler's own vector types: one wasm SIMD instruction an operation, and SSE or NEON
// natively.
using Floats = float __attribute__((vector_size(orbitLanes * sizeof(float))));
using Doubles = double __attribute__((vector_size(orbitLanes * sizeof(double))));

}  // namespace

void orbitOffsets(std::span<const float> distances, std::span<const float> phases,
                  std::span<const double> rates, double seconds, std::span<glm::vec2> offsets) {
  for (std::size_t i = 0; i < offsets.size(); i += orbitLanes) {
    Floats distance;
    Floats phase;
    Doubles turns;
    std::memcpy(&distance, &distances[i], sizeof distance);
    std::memcpy(&phase, &phases[i], sizeof phase);
    std::memcpy(&turns, &rates[i], sizeof turns);

    // Adding a number this large rounds away the fraction, which leaves the whole turns to drop.
    turns *= seconds;
    turns -= (turns + 0x1.8p52) - 0x1.8p52;
    Floats fraction = __builtin_convertvector(turns, Floats) + phase;
    fraction -= (fraction + 0x1.8p23F) - 0x1.8p23F;

    // Half of the angle is within a quarter turn of 0, where these Taylor series are as good as a
    // float. The double-angle formulas then give the whole.
    const Floats x = fraction * std::numbers::pi_v<float>;
    const Floats xx = x * x;
    const Floats sine =
        x * (1.0F - xx * (1 / 6.0F -
                          xx * (1 / 120.0F - xx * (1 / 5040.0F - xx * (1 / 362880.0F -
                                                                       xx * (1 / 39916800.0F))))));
    const Floats cosine =
        1.0F -
        xx * (1 / 2.0F -
              xx * (1 / 24.0F -
                    xx * (1 / 720.0F -
                          xx * (1 / 40320.0F - xx * (1 / 3628800.0F - xx * (1 / 479001600.0F))))));
    const Floats across = distance * (1.0F - 2.0F * sine * sine);
    const Floats up = distance * (2.0F * sine * cosine);

    const Floats firstTwo = __builtin_shufflevector(across, up, 0, 4, 1, 5);
    const Floats lastTwo = __builtin_shufflevector(across, up, 2, 6, 3, 7);
    std::memcpy(&offsets[i].x, &firstTwo, sizeof firstTwo);
    std::memcpy(&offsets[i + 2].x, &lastTwo, sizeof lastTwo);
  }
}

}  // namespace glassbox
