#version 300 es
precision highp float;

in vec3 vNormal;  // world space
in vec3 vColor;
out vec4 fragColor;

const vec3 toLight = vec3(0.48, 0.64, 0.6);  // world space, length 1

void main() {
  // The inside of a surface is darker than the outside.
  vec3 n = normalize(vNormal);
  float light = gl_FrontFacing ? 0.65 + 0.4 * dot(n, toLight) : 0.3 - 0.2 * dot(n, toLight);
  fragColor = vec4(vColor * light, 1.0);
}
