#version 300 es
precision highp float;

uniform sampler2D picture;
uniform float zoom;

in vec2 vUv;
out vec4 fragColor;

// Texel (0, 0) is at the bottom left. Past an edge, this gives the last one.
vec3 texel(ivec2 at) {
  ivec2 last = textureSize(picture, 0) - 1;
  return texelFetch(picture, clamp(at, ivec2(0), last), 0).rgb;
}

// size counts the texels across and up.
vec3 filtered(vec2 uv, vec2 size) {
  // Replace this nearest filter.
  return texel(ivec2(floor(uv * size)));
}

void main() {
  vec2 uv = (vUv - 0.5) / zoom + 0.5;
  fragColor = vec4(filtered(uv, vec2(textureSize(picture, 0))), 1.0);
}
