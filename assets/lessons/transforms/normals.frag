#version 300 es
precision highp float;

in vec3 vNormal;  // world space
uniform vec4 color;
out vec4 fragColor;

const vec3 toLight = vec3(0.48, 0.6, 0.64);  // world space, length 1

void main() {
  // Neither matrix keeps a normal's length.
  float facing = max(0.0, dot(normalize(vNormal), toLight));
  float sheen = 0.3 * pow(facing, 40.0);
  fragColor = vec4(color.rgb * (0.3 + 0.8 * facing) + sheen, 1.0);
}
