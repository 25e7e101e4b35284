#pragma once

#include <cstdint>

// A GPU runs one instruction for many vertices or pixels at once, and so does the interpreter. Each
// has a lane of its own. Four lanes make a quad, which is one SIMD vector: for a fragment shader,
// the pixels (x, y), (x + 1, y), (x, y + 1) and (x + 1, y + 1).
namespace glassbox::glsl {

inline constexpr int quadsPerRun = 16;
inline constexpr int lanesPerRun = 4 * quadsPerRun;

// 32 bits, which hold a float, an int, a uint or a bool.
using Word = std::uint32_t;

// True has every bit set, so that a bool is also a mask.
inline constexpr Word trueWord = ~Word{0};

// The compiler's own vector types: wasm SIMD in a browser, and SSE or NEON natively.
using Words = Word __attribute__((vector_size(16)));
using Ints = std::int32_t __attribute__((vector_size(16)));
using Floats = float __attribute__((vector_size(16)));

// The same bits, as another type. Emscripten's baseline library has no std::bit_cast.
template <typename To, typename From>
To bitCast(From from) {
  return __builtin_bit_cast(To, from);
}

}  // namespace glassbox::glsl
