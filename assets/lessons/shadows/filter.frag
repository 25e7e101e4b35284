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
  vec2 texel = 1.0 / vec2(textureSize(picture, 0));
  vec3 sum = vec3(0.0);
  for (int x = 0; x < 3; ++x) {
    for (int y = 0; y < 3; ++y) {
      vec2 offset = vec2(x - 1, y - 1) * texel;
      sum += kernel[x][y] * texture(picture, vUv + offset).rgb;
    }
  }
  vec3 plain = texture(picture, vUv).rgb;
  fragColor = vec4(vAcross < divider ? plain : sum / divisor, 1.0);
}
