#version 300 es
precision highp float;
in vec2 place;  // model space
out vec4 fragColor;

// Dark checks, to be seen through the discs.
void main() {
  vec2 square = floor(place * 4.0);
  float odd = mod(square.x + square.y, 2.0);
  fragColor = vec4(vec3(0.06, 0.08, 0.11) + 0.09 * odd, 1.0);
}
