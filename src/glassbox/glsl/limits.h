#pragma once

#include <cstddef>

// Past these a shader is refused, so that no input can exhaust the time, the memory or the stack.
namespace glassbox::glsl {

inline constexpr std::size_t mostShaderBytes = 1U << 20U;

// All the text that a shader's macros take in and give out.
inline constexpr std::size_t mostMacroBytes = 2U << 20U;

// The height of the syntax tree, and the depth of macro calls in the arguments of others.
inline constexpr int deepestShaderNesting = 500;

}  // namespace glassbox::glsl
