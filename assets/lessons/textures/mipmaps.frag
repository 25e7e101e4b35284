#version 300 es
precision highp float;
uniform sampler2D picture;  // 256 texels across
uniform float divider;
uniform bool tinted;
in vec2 vUv;
in vec4 clip;
out vec4 fragColor;

// A colour for each level, round the colour wheel.
vec3 tint(float level) {
  vec3 phase = vec3(0.0, 2.1, 4.2);
  return 0.72 + 0.28 * cos(0.68 * level - phase);
}

void main() {
  // texture() finds the level by itself, like so.
  vec2 texel = 256.0 * vUv;
  float span = max(length(dFdx(texel)),
                   length(dFdy(texel)));
  float level = clamp(log2(span), 0.0, 8.0);

  bool mipmapped = clip.x / clip.w > divider;
  if (!mipmapped) level = 0.0;
  vec3 color = textureLod(picture, vUv, level).rgb;
  if (tinted && mipmapped)
    color = (0.2 + 0.8 * color) * tint(round(level));
  fragColor = vec4(color, 1.0);
}
