#version 300 es
precision highp float;

uniform sampler2D picture;  // what the pass drew
uniform mat3 kernel;
uniform float divisor;
uniform float divider;  // where the filter starts

in vec2 vUv;
in float vAcross;
out vec4 fragColor;

void main() {
  ivec2 size = textureSize(picture, 0);
  ivec2 here = ivec2(vUv * vec2(size));
  vec3 sum = vec3(0.0);
  for (int x = 0; x < 3; ++x) {
    for (int y = 0; y < 3; ++y) {
      ivec2 at = clamp(here + ivec2(x, y) - 1, ivec2(0), size - 1);
      sum += kernel[x][y] * texelFetch(picture, at, 0).rgb;
    }
  }
  vec3 plain = texture(picture, vUv).rgb;
  fragColor = vec4(vAcross < divider ? plain : sum / divisor, 1.0);
}
