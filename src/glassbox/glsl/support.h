#pragma once

#include <string>
#include <string_view>

namespace glassbox::glsl {

// The extensions of WebGL 1 that change the language. GLSL ES 3.00 has all four built in.
inline constexpr std::string_view webGl1Extensions =
    "GL_OES_standard_derivatives GL_EXT_shader_texture_lod GL_EXT_frag_depth GL_EXT_draw_buffers";

// What the page's context can compile.
struct Support {
  // `enabled` counts only for WebGL 1, since WebGL 2 gives them all by translation.
  Support(bool isWebGl2 = true, std::string_view enabled = webGl1Extensions)
      : webGl2(isWebGl2), extensions(isWebGl2 ? webGl1Extensions : enabled) {}

  bool webGl2;
  // Those of `webGl1Extensions` that a shader may use, with spaces between them.
  std::string extensions;
};

}  // namespace glassbox::glsl
