#version 300 es
precision highp float;

in vec3 vNormal;  // world space
in vec2 vPlace;   // model space
out vec4 fragColor;

const vec3 toLight = vec3(0.48, 0.6, 0.64);  // world space, length 1

void main() {
  // Two panels and a knob.
  vec3 paint = vec3(0.44, 0.56, 0.77);
  if (abs(vPlace.x) < 0.33 && abs(abs(vPlace.y) - 0.23) < 0.18) paint = vec3(0.64, 0.74, 0.9);
  if (length((vPlace - vec2(0.41, 0.0)) * vec2(1.4, 2.0)) < 0.06) paint = vec3(1.0, 0.82, 0.4);

  float light = 0.65 + 0.45 * dot(normalize(vNormal), toLight);
  fragColor = vec4(paint * light, 1.0);
}
