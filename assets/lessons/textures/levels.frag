#version 300 es
precision highp float;
uniform sampler2D picture;
uniform bool tinted;
in vec2 place;  // one unit for each level
out vec4 fragColor;

// A colour for each level, round the colour wheel.
vec3 tint(float level) {
  vec3 phase = vec3(0.0, 2.1, 4.2);
  return 0.72 + 0.28 * cos(0.68 * level - phase);
}

void main() {
  int level = min(int(place.x), 8);
  vec2 uv = (fract(place) - 0.05) / 0.9;
  if (uv != fract(uv)) discard;
  vec2 size = vec2(textureSize(picture, level));
  vec3 color = texelFetch(picture, ivec2(uv * size), level).rgb;
  if (tinted) color = (0.2 + 0.8 * color) * tint(float(level));
  fragColor = vec4(color, 1.0);
}
