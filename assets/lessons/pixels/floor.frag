#version 300 es
precision highp float;
in vec2 place;  // model space
out vec4 fragColor;

// Checks that fade into the background.
void main() {
  vec2 square = floor(place * 2.0);
  float odd = mod(square.x + square.y, 2.0);
  float fade = 1.0 - smoothstep(1.0, 5.0, length(place));
  vec3 background = vec3(16.0, 20.0, 28.0) / 255.0;
  fragColor = vec4(background + fade * (0.06 + 0.16 * odd), 1.0);
}
