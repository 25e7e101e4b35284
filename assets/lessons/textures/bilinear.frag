#version 300 es
precision highp float;
uniform vec3 a, b, c, d;  // four texels
in vec2 vUv;  // (s, t), between their centres
out vec4 fragColor;

// What texture() does under the LINEAR filter.
void main() {
  vec3 bottom = mix(a, b, vUv.s);
  vec3 top = mix(c, d, vUv.s);
  fragColor = vec4(mix(bottom, top, vUv.t), 1.0);
}
