#version 300 es
precision highp float;
uniform bool affine;
in vec2 vUv;
in vec3 timesW;
out vec4 fragColor;

void main() {
  vec2 uv = affine ? timesW.xy / timesW.z : vUv;
  vec2 square = floor(uv * vec2(6.0, 10.0));
  float odd = mod(square.x + square.y, 2.0);
  vec3 dark = vec3(0.17, 0.24, 0.38);
  vec3 light = vec3(0.62, 0.71, 0.84);
  fragColor = vec4(mix(dark, light, odd), 1.0);
}
